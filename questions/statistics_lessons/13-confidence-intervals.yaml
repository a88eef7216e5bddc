title: Confidence intervals
after: [sampling-error]
variables:
  m: randint(492, 508)
  root: pick([4, 5, 6])
  se: pick([2, 3])
  sd: root * se
  p: pick([0.2, 0.8])
  c: randint(61, 79)
  r: pick([4, 6, 8])
  error: pick([0.5, 1.5, 2.5])
  n: randint(17, 24)
  life: randint(81, 99)
  spread: randint(11, 19)
steps:
  - heading: An estimate, give or take
    text: |
      A sample mean is an estimate of μ. How far off might it be?

      When it is normal, it falls within 1.96 standard errors of μ in 95% of samples. So reach out that far on each side of it, and in 95% of samples you will catch μ. That range is a 95% **confidence interval**.

      The 1.96 is a **critical value**: it cuts off a chosen area, here 2.5% in each tail. To be surer, you must reach further.

      {{ table(["Confidence", "90%", "95%", "99%"], ["Critical value", 1.645, 1.96, 2.576]) }}

      The reach, critical value × SE, is the **margin of error**.

  - heading: An example
    text: |
      The masses of bags of rice are normal, with σ = {{ sd }} g. A random sample of {{ root^2 }} has mean {{ m }} g.

      1. SE = {{ sd }}/√{{ root^2 }} = {{ se }}.
      2. For 95%, the margin is 1.96 × {{ se }} = {{ 1.96 * se }}.
      3. The interval runs from the **lower bound** {{ m }} − {{ 1.96 * se }} = **{{ m - 1.96 * se }}** to the **upper bound** {{ m }} + {{ 1.96 * se }} = **{{ m + 1.96 * se }}**.

      For a margin of at most 1 g, you need n of at least (1.96 × {{ sd }}/1)². Round *up*: {{ ceil((1.96 * sd)^2) }} bags.

      A large sample's proportion p works in the same way, with SE = √(p(1 − p)/n). If {{ 400 * p }} of 400 people say yes, p = {{ p }} and SE = 0.02.

  - slip: |
      "So 95% of the bags lie in this interval." No: it is about the population's **mean**. Single bags vary far more. The 95% describes the method: of many intervals made in this way, about 95% hold μ.

      And keep the pieces apart. The margin is the SE *times the critical value*. The interval's width is *twice* the margin. The 5% is shared between *two* tails, so 95% takes 1.96, not 1.645.

  - heading: Your turn
    text: Pulse rates are normal, with σ = {{ r * error }}. A random sample of {{ r^2 }} people has mean {{ c }}. Make a 95% confidence interval, with the critical value 1.96.
    parts:
      - text: What is the standard error?
        answer: error
        decimals: 1
        hint: Divide σ by the square root of n.
        solution: '{{ r * error }}/{{ r }} = {{ answer }}'
      - text: What is the margin of error?
        answer: 1.96 * error
        decimals: 2
        hint: Multiply {{ error }} by the critical value.
        solution: 1.96 × {{ error }} = {{ answer }}
      - text: What is the lower bound?
        answer: c - 1.96 * error
        decimals: 2
        slips:
          - {name: other-bound, value: c + 1.96 * error, say: That is the upper bound.}
        hint: Take the margin away from the sample mean.
        solution: '{{ c }} − {{ 1.96 * error }} = {{ answer }}'

  - alone: true
    text: The lives of batteries are normal, with σ = {{ spread }} hours. A random sample of {{ n }} has mean {{ life }} hours. Find the upper bound of a 99% confidence interval for the mean life. The critical value is 2.576.
    answer: z_interval(mean=life, sd=spread, n=n, level=0.99).upper
    decimals: 2
    unit: hours
  - heading: One more
    question: meaning-of-an-interval
terms:
  confidence interval: A range made by a method that catches the true value in a stated share of samples.
  critical value: The value that cuts off a chosen area in the tail of a distribution.
  margin of error: How far a confidence interval reaches on each side of the estimate.
formulas:
  Confidence interval: $\text{estimate} \pm \text{critical value} \times \text{SE}$
  SE of a proportion: $\sqrt{\frac{p (1 - p)}{n}}$
