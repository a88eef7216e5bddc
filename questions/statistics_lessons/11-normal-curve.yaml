title: The normal curve
after: [random-variables]
variables:
  zs: '[0.5, 1, 1.5, 2, 2.5]'
  areas: table(["z"] + zs, ["Area to the left"] + [fixed(normal_cdf(each), 4) for each in zs])
  mu: randint(160, 175, 5)
  sd: pick([6, 8])
  z: pick([0.5, 1.5])
  m: randint(55, 65)
  s: pick([4, 6])
  w: pick([1, 2, 2.5])
  loaf: randint(800, 820, 5)
  by: pick([8, 10, 12])
  v: pick(zs)
steps:
  - heading: Probability as an area
    text: |
      Many measurements pile up near their mean, and thin out evenly on both sides. The **normal distribution** describes them with a bell-shaped curve. Its mean μ places it, and its standard deviation σ sets its width.

      A probability is an **area** under the curve. The whole area is 1. About 68% of it lies within one σ of the mean, and about 95% within two. Each thin end is a **tail**.

      A value's **z-score** is how many standard deviations it lies above the mean:

      $$z = \frac{x - \mu}{\sigma}$$

      A table or a calculator gives the area to the *left* of z, written Φ(z). These lessons print the entries that you need. For the drill, bring your own.

  - heading: A picture
    text: |
      Heights are normal, with μ = {{ mu }} and σ = {{ sd }}. What share are over {{ mu + z * sd }} cm?

      {{ density_curve("normal", mu, sd, above=mu + z * sd, axis="Height (cm)") }}

  - heading: An example
    text: |
      {{ areas }}

      1. z = ({{ mu + z * sd }} − {{ mu }})/{{ sd }} = {{ z }}.
      2. The area to its left is {{ fixed(normal_cdf(z), 4) }}.
      3. "Over" is the area to its right: 1 − {{ fixed(normal_cdf(z), 4) }} = **{{ fixed(1 - normal_cdf(z), 4) }}**.

      The curve is symmetric, so the area to the left of −{{ z }} is {{ fixed(1 - normal_cdf(z), 4) }} too. For the area between two values, subtract one left area from the other.

      You can also go backwards. A full table has 10% to the left of z ≈ −1.28. So the shortest 10% are below about {{ mu }} − 1.28 × {{ sd }} ≈ {{ fixed(mu - 1.28 * sd, 1) }} cm.

  - slip: |
      Some people copy the table's number, whatever was asked. That gives the **other tail**. Sketch the curve, and shade what you want. Should it be more than a half, or less?

      And divide by the standard deviation. If you are given the variance, take its square root first.

  - heading: Your turn
    text: |
      The masses of eggs are normal, with mean {{ m }} g and standard deviation {{ s }} g.

      {{ areas }}
    parts:
      - text: What is the z-score of an egg of {{ m + w * s }} g?
        answer: w
        decimals: 1
        hint: Take away the mean, and divide by the standard deviation.
        solution: ({{ m + w * s }} − {{ m }})/{{ s }} = {{ w }}
      - text: What is the probability that an egg is lighter than that?
        answer: normal_cdf(w)
        proportion: true
        decimals: 4
        hint: Lighter is to the left. Look under z = {{ w }}.
        solution: Lighter is to the left, and the area to the left of z = {{ w }} is {{ answer }}.
      - text: What is the probability that an egg is heavier than that?
        answer: 1 - normal_cdf(w)
        proportion: true
        decimals: 4
        hint: The whole area is 1.
        solution: 1 − {{ fixed(normal_cdf(w), 4) }} = {{ answer }}

  - alone: true
    text: |
      The masses of loaves are normal, with mean {{ loaf }} g and standard deviation {{ by }} g.

      {{ areas }}

      Find the probability that a loaf is lighter than {{ loaf - v * by }} g.
    answer: normal_cdf(-v)
    proportion: true
    decimals: 4
    slips:
      - {name: other-tail, value: normal_cdf(v), say: 'That is the probability of a heavier loaf.'}
    hint: Find z. The area to the left of −z equals the area to the right of z.
    solution: z = ({{ loaf - v * by }} − {{ loaf }})/{{ by }} = −{{ v }}. By symmetry, the area is 1 − {{ fixed(normal_cdf(v), 4) }} = {{ answer }}.
terms:
  normal distribution: A symmetric, bell-shaped distribution, set by its mean and standard deviation.
  z-score: How many standard deviations a value lies above the mean.
  tail: One thin end of a distribution.
formulas:
  z-score: $\frac{x - \mu}{\sigma}$
