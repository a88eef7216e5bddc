title: Random variables
after: [mean-and-spread, independence]
variables:
  p: sample(pick([[0.2, 0.3, 0.5], [0.1, 0.3, 0.6]]), 3)
  mu: p[1] + 2 * p[2]
  square: p[1] + 4 * p[2]
  q: sample(pick([[0.1, 0.2, 0.7], [0.1, 0.4, 0.5]]), 3)
  m: dot([1, 2, 3], q)
  sq: dot([1, 4, 9], q)
steps:
  - heading: A number that depends on chance
    text: |
      A shop sells 0, 1 or 2 pianos in a week. That number is a **random variable**, X. Its **distribution** gives each value's probability. These add up to 1.

      {{ table(["Value", 0, 1, 2], ["Probability"] + p) }}

      Over very many weeks, what is the mean? Multiply each value by its probability, and add. This is the **expected value**, E(X), also written μ ("mu").

      E(X) = 0 × {{ p[0] }} + 1 × {{ p[1] }} + 2 × {{ p[2] }} = **{{ mu }}**

      It need not be a value that X can take.

  - heading: Its spread
    text: |
      The variance of X is its expected squared deviation from μ. There is a quick way to find it.

      1. Square each value, and weight it: E(X²) = 0 × {{ p[0] }} + 1 × {{ p[1] }} + 4 × {{ p[2] }} = {{ square }}.
      2. Take away the square of the mean: {{ square }} − {{ mu }}² = **{{ square - mu^2 }}**.

      Its square root is the standard deviation, σ ("sigma"). Three rules help:

      - Adding a constant to X leaves the variance as it is.
      - Multiplying X by 3 multiplies the variance by 3² = 9.
      - If X and Y are independent, both X + Y and X − Y have the *sum* of their variances.

  - slip: |
      Some people take the plain mean of the values. But a likely value must count for more: **weight each by its probability**.

      And standard deviations do not add. If independent X and Y have 3 and 4, then X + Y has variance 9 + 16 = 25. Its standard deviation is 5, not 7.

  - heading: Your turn
    text: |
      X is the number of nights that a guest stays.

      {{ table(["Value", 1, 2, 3], ["Probability"] + q) }}
    parts:
      - text: What is E(X)?
        answer: m
        decimals: 1
        slips:
          - {name: plain-mean, value: 2, say: That is the plain mean of the values.}
        hint: Multiply each value by its probability, and add.
        solution: 1 × {{ q[0] }} + 2 × {{ q[1] }} + 3 × {{ q[2] }} = {{ answer }}
      - text: What is E(X²)?
        answer: sq
        decimals: 1
        hint: Do the same with 1, 4 and 9. Do not square the probabilities.
        solution: 1 × {{ q[0] }} + 4 × {{ q[1] }} + 9 × {{ q[2] }} = {{ answer }}
      - text: What is the variance of X?
        answer: sq - m^2
        decimals: 2
        hint: Take the square of {{ m }} away from {{ sq }}.
        solution: '{{ sq }} − {{ m }}² = {{ answer }}'

  - question: mean-and-variance-of-a-table
terms:
  random variable: A number whose value depends on chance.
  distribution: The values that a random variable can take, and how likely they are.
  expected value: The mean of a random variable in the long run, E(X) or μ.
formulas:
  E(X): $\sum x \, P(X = x)$
  Variance of X, σ²: $E(X^2) - \mu^2$
