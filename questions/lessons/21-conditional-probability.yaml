title: What do we already know?
after: [npv]
rows: predicted
variables:
  tp: randint(17, 19)
  positives: pick([50, 100])
  m: matrix(tp=tp, fp=positives - tp, fn=20 - tp, tn=980 - positives + tp, labels=["Ill", "Well"])
  n: matrix(tp=randint(31, 38), fp=randint(41, 58), fn=randint(4, 7), tn=randint(301, 348), labels=["Ill", "Well"])
steps:
  - heading: A chance inside a group
    text: |
      Nearly all cats have four legs. But most animals with four legs are not cats. A chance depends on what you already know.

      A **probability**, or chance, is a share. If 3 of 10 people are ill, and you pick one from a hat, the probability of "ill" is 0.3. We write P(ill) = 0.3.

      Often we already know something, and so we look only at one group. The chance inside that group is a **conditional probability**. We write it with a bar:

      P(test positive | ill)

      Read the bar as "given". This is the chance of a positive test, *given* that the person is ill. What comes **after** the bar is known. That group is the denominator.

  - heading: An example
    text: |
      A test is tried on 1000 people. "Ill" is the positive class.

      {{ m.labelled }}

      A doctor asks: "If someone is ill, will the test find it?" We know that the person is ill. So P(test positive | ill) = {{ m.tp }}/{{ m.actual_positives }} = **{{ m.sensitivity }}**.

      A patient asks: "My test is positive. Am I ill?" We know only the result. So P(ill | test positive) = {{ m.tp }}/{{ m.predicted_positives }} = **{{ m.ppv }}**.

  - heading: You know these already
    text: |
      | We know | Probability | Its name |
      |---|---|---|
      | The person is ill | P(test positive \| ill) | Sensitivity |
      | The person is well | P(test negative \| well) | Specificity |
      | The test is positive | P(ill \| test positive) | PPV |
      | The test is negative | P(well \| test negative) | NPV |

      Exams often do not name the metric. Look for words such as "of those who" or "my result is". They tell you what is known.

      They may also say "disease" for ill, and "no disease" for well.

  - slip: |
      "The test finds {{ percent(m.sensitivity) }} of ill people. My test is positive. So the chance that I am ill is {{ percent(m.sensitivity) }}."

      No: it is only {{ percent(m.ppv) }}. This slip turns the two sides of the bar round. It is like saying that most animals with four legs are cats.

      Before you divide, ask: what do we already know about this person?

  - heading: Your turn
    text: |
      "Ill" is the positive class. One of these people has a positive test, and asks: "What is the chance that I am ill?"

      {{ n }}
    parts:
      - text: Which probability is that?
        shuffle: false
        options:
          - P(test positive | ill)
          - P(ill | test positive)
        answer: P(ill | test positive)
        hint: What the person already knows goes after the bar.
        solution: The person knows the result, so "test positive" goes after the bar.
      - text: How many people are in the group after the bar?
        answer: n.predicted_positives
        hint: Add the two cells with predicted "Ill".
      - text: So what is the chance?
        answer: n.ppv
        decimals: 2
        hint: Of those {{ n.predicted_positives }} people, what share really are ill?

  - question: conditional-probability
  - heading: One more
    question: metric-behind-a-question
terms:
  probability: A chance, written as a share from 0 to 1.
  conditional probability: A chance inside one group. P(A | B) is the chance of A, given that we know B.
