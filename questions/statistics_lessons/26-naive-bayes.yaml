title: Naive Bayes
after: [bayes-rule, decision-trees]
variables:
  a: pick([0.6, 0.7, 0.8])
  b: pick([0.2, 0.3])
  one: 0.4 * a * (1 - b)
  two: 0.6 * 0.1 * 0.5
  prior: pick([0.2, 0.3])
  p: '[pick([0.7, 0.8, 0.9]), pick([0.2, 0.4])]'
  q: '[pick([0.2, 0.3]), pick([0.6, 0.7])]'
  flu: prior * p[0] * (1 - p[1])
  cold: (1 - prior) * q[0] * (1 - q[1])
steps:
  - heading: Bayes' rule with several clues
    text: |
      An email has a link, and does not use your name. Is it spam?

      Bayes' rule needs the likelihood of both facts together. **Naive Bayes** takes a short cut. It supposes that *within each class* the features are independent, so that their probabilities multiply.

      Each class gets a *score*: its prior, times the likelihood of each fact. All of these are shares of the training data.

      The class with the highest score is the prediction. To turn a score into a probability, divide it by the sum of the scores.

  - heading: An example
    text: |
      {{ table(["Class", "Prior", "Has a link", "Uses your name"], ["Spam", 0.4, a, b], ["Not spam", 0.6, 0.1, 0.5]) }}

      The email does *not* use your name, so take that column from 1.

      1. Spam scores 0.4 × {{ a }} × {{ 1 - b }} = {{ one }}.
      2. Not spam scores 0.6 × 0.1 × 0.5 = {{ two }}.
      3. The probability of spam is {{ one }}/({{ one }} + {{ two }}) ≈ **{{ fixed(one / (one + two), 2) }}**.

  - slip: |
      Some people skip a feature that is absent. But **its absence is evidence too**: use 1 minus its probability. And do not leave out the prior.

      Beware of a count of 0. One zero makes the whole score 0, whatever the other clues say. **Smoothing** mends that, by adding 1 to every count.

      Say that a class has 80 words in all, and the model knows 20 different words. The total grows by 20, so a word never seen in that class gets (0 + 1)/(80 + 20) = 0.01.

  - heading: Your turn
    text: |
      A patient has a fever, and does not sneeze.

      {{ table(["Class", "Prior", "Has a fever", "Sneezes"], ["Flu", prior] + p, ["Cold", 1 - prior] + q) }}
    parts:
      - text: What is the score of "Flu"?
        answer: flu
        decimals: 3
        slips:
          - {name: absent-left-out, value: 'prior * p[0]', say: Not sneezing is evidence too.}
          - {name: absent-as-present, value: 'prior * p[0] * p[1]', say: That is for a patient who sneezes.}
        hint: Multiply the prior, the probability of a fever, and that of not sneezing.
        solution: '{{ prior }} × {{ p[0] }} × {{ 1 - p[1] }} = {{ answer }}'
      - text: What is the score of "Cold"?
        answer: cold
        decimals: 3
        hint: Do the same with the second row.
        solution: '{{ 1 - prior }} × {{ q[0] }} × {{ 1 - q[1] }} = {{ answer }}'
      - text: What probability does the model give to "Flu"?
        answer: flu / (flu + cold)
        proportion: true
        decimals: 2
        hint: Divide {{ flu }} by the sum of the two scores.
        solution: '{{ flu }}/{{ flu + cold }} ≈ {{ answer }}'

  - question: naive-bayes-from-counts
terms:
  naive Bayes: A model that uses Bayes' rule, and takes the features to be independent within each class.
  smoothing: Adding a little to every count, so that no probability is 0. Adding 1 is Laplace smoothing.
formulas:
  Naive Bayes score: $\text{prior} \times \text{the likelihood of each fact}$
