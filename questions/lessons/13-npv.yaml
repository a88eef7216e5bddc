title: Can I trust a "no"?
after: [precision, specificity]
rows: predicted
variables:
  fn: randint(2, 4)
  m: matrix(tp=randint(12, 16), fp=randint(8, 11), fn=fn, tn=50 - fn, labels=["Rain", "Dry"])
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(10, 14), tn=randint(41, 58), labels=["Spam", "Not spam"], rows="actual")
steps:
  - heading: The app says "Dry"
    text: |
      Can you leave your umbrella at home? Look only at the days when the app **said** "Dry". These are the **predicted negatives**. How often was it right?

      That share is the **negative predictive value**, or **NPV**.

      $$\text{NPV} = \frac{\text{TN}}{\text{TN} + \text{FN}}$$

      Precision asks the same thing about a "yes". So doctors call precision the **positive predictive value**, or **PPV**.

      If a model never says "negative", then TN + FN = 0, and its NPV is undefined.

  - heading: An example
    text: |
      "Rain" is the positive class.

      {{ m.labelled }}

      1. The app said "Dry" on TN + FN = {{ m.tn }} + {{ m.fn }} = {{ m.predicted_negatives }} days.
      2. It was right on TN = {{ m.tn }} of them.
      3. Divide: {{ m.tn }}/{{ m.predicted_negatives }} = **{{ m.npv }}**.

      In words: of the days when the app says "Dry", {{ percent(m.npv) }} really are dry.

  - heading: Four groups, four metrics
    text: |
      A table has two rows and two columns. Each of these four is a group of cases. And each group has a metric: the share of it that the model got right.

      | Of the | The share that is right is | Formula |
      |---|---|---|
      | actual positives | sensitivity (recall) | TP/(TP + FN) |
      | actual negatives | specificity | TN/(TN + FP) |
      | predicted positives | PPV (precision) | TP/(TP + FP) |
      | predicted negatives | NPV | TN/(TN + FN) |

      So you need not learn four formulas. Find the group, and add its two cells. That is the denominator. Its *true* cell is the numerator.

  - slip: |
      NPV and specificity are easy to mix up. Both have TN as the numerator. But a **predict**ive value starts from what was **predict**ed.

      You make the same slip if you take the rows of a table for its columns. Then FP and FN change places, and so:

      - You want the NPV, but you get the specificity. Or the other way round.
      - You want the PPV, but you get the sensitivity. Or the other way round.

      So find the word *Predicted* before you add anything.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: Which two cells give the NPV?
        shuffle: false
        options: [The row "Spam", The row "Not spam", The column "Spam", The column "Not spam"]
        answer: The column "Not spam"
        hint: The NPV starts from the predicted negatives. Where is the word "Predicted"?
        solution: The predictions are in the columns, and the negative class is "Not spam".
      - text: How many predicted negatives are there?
        answer: n.predicted_negatives
        hint: Add the two cells with predicted "Not spam".
      - text: What is the NPV?
        answer: n.npv
        decimals: 2
        hint: Divide the {{ n.tn }} right ones by all {{ n.predicted_negatives }}.

  - question: case-study-of-a-test
terms:
  predicted negatives: All the cases that the model calls negative, TN + FN.
  negative predictive value (NPV): The share of the negative predictions that are right.
  positive predictive value (PPV): Another name for precision.
formulas:
  NPV: $\frac{\text{TN}}{\text{TN} + \text{FN}}$
