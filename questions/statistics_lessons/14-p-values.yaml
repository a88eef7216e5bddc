title: The idea of a test
after: [confidence-intervals, poisson]
variables:
  zs: '[0.5, 1, 1.5, 2, 2.5]'
  root: pick([4, 5, 6])
  se: pick([2, 4])
  z: pick([2, 2.5])
  tail: fixed(1 - normal_cdf(z), 4)
  mu: randint(200, 250, 10)
  r: pick([3, 5])
  error: pick([2, 4])
  w: pick(zs)
  p: 2 * (1 - normal_cdf(w))
steps:
  - heading: Could it be just chance?
    text: |
      A machine should pour 500 ml. A sample's mean is {{ 500 + z * se }} ml. Is the machine off, or is that just chance?

      The **null hypothesis**, H₀, says that nothing is going on: μ = 500. The **alternative**, H₁, is what you suspect. It is **two-sided** if either direction counts (μ ≠ 500), and **one-sided** if only one does (μ > 500). Choose it before you see the data.

      Suppose that H₀ is true. The **p-value** is the probability of a result at least as extreme as yours.

      If it is below a chosen **significance level**, often 5%, you *reject* H₀, and call the result *significant*. Otherwise you do not reject it.

  - heading: An example
    text: |
      The amounts are normal, with σ = {{ root * se }} ml, and n = {{ root^2 }}. Test against μ ≠ 500.

      1. SE = {{ root * se }}/√{{ root^2 }} = {{ se }}.
      2. Measure the distance from H₀ in standard errors. This is the **test statistic**: z = ({{ 500 + z * se }} − 500)/{{ se }} = {{ z }}.
      3. The area beyond {{ z }} is {{ tail }}. Two-sided, both tails count: 2 × {{ tail }} ≈ **{{ fixed(2 * tail, 3) }}**. (One-sided, for μ > 500, it would be {{ tail }}.)
      4. That is below 0.05, so reject H₀. Or just note that z is beyond the critical value, 1.96.

      For a proportion, use H₀'s own p in the SE. For a binomial or Poisson count, a one-sided p-value adds the probabilities of your count and of all those more extreme.

  - slip: |
      "The p-value is the probability that H₀ is true." No: it is worked out by **supposing** that H₀ is true. It is about the data, given H₀.

      A large p-value does not prove H₀. And a tiny one does not show a *large* effect: with enough data, even a trivial effect can be significant.

      Last, count the tails. Two-sided takes **both**. One-sided takes only the one to which H₁ points.

  - heading: Your turn
    text: |
      Bars of soap should weigh {{ mu }} g. Their masses are normal, with σ = {{ r * error }} g. A random sample of {{ r^2 }} has mean {{ mu + w * error }} g. The test is two-sided.

      {{ table(["z"] + zs, ["Area to the right"] + [fixed(1 - normal_cdf(each), 4) for each in zs]) }}
    parts:
      - text: What is the test statistic, z?
        answer: w
        decimals: 1
        hint: The SE is {{ r * error }}/√{{ r^2 }}. Divide the sample mean minus {{ mu }} by it.
        solution: SE = {{ error }}, and ({{ mu + w * error }} − {{ mu }})/{{ error }} = {{ w }}.
      - text: What is the p-value?
        answer: p
        proportion: true
        decimals: 3
        slips:
          - {name: one-tail, value: p / 2, say: That is one tail only.}
        hint: Find the area beyond {{ w }}, and count both tails.
        solution: 2 × {{ fixed(p / 2, 4) }} ≈ {{ answer }}
      - text: Do you reject H₀ at the 5% level?
        shuffle: false
        options:
          - {text: 'Yes', right: p < 0.05}
          - {text: 'No', right: p > 0.05}
        hint: Is {{ fixed(p, 3) }} below 0.05?
        solution: The p-value is {{ "below" if p < 0.05 else "above" }} 0.05.

  - question: meaning-of-a-p-value
terms:
  null hypothesis: The claim that is tested, H₀. It usually says that nothing is going on.
  two-sided: Said of a test in which a difference in either direction counts.
  test statistic: A number that measures how far the data lie from H₀.
  p-value: The probability, if H₀ is true, of a result at least as extreme as the one seen.
  significance level: The p-value below which you reject H₀.
formulas:
  Test statistic, z or t: $\frac{\text{estimate} - \text{value under } H_0}{\text{SE}}$
