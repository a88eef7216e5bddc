title: The t test
after: [p-values]
variables:
  dfs: '[3, 4, 8, 9, 15, 16]'
  criticals: table(["df"] + dfs, ["Two-sided, 5%"] + [fixed(t_inv(0.975, each), 3) for each in dfs])
  se: pick([2, 3])
  t: pick([2.5, 3, 3.5])
  m: 40 + t * se
  r: pick([2, 4])
  error: pick([0.5, 1.5, 2])
  w: pick([1, 2, 4])
  mu: randint(20, 30)
  edge: t_inv(0.975, r^2 - 1)
  n: pick([5, 9, 10])
  got: uniform(51.1, 55.9, 0.1)
  s: uniform(3.1, 4.9, 0.1)
  test: t_test(mean=got, sd=s, n=n, mu=50)
steps:
  - heading: When σ is not known
    text: |
      You seldom know the population's σ. So you use the sample's s, and SE = s/√n. But s is only an estimate, which adds more doubt.

      The **t distribution** allows for that. It is like the normal curve, with fatter tails. Its shape depends on its **degrees of freedom**, or df. For one sample, df = n − 1: once the mean is fixed, the last value has no freedom left.

      {{ criticals }}

      As df grows, these critical values fall towards 1.96. The method needs a random sample, from a population that is roughly normal unless n is large.

  - heading: An example
    text: |
      A firm says that its deliveries take 40 minutes on average. A random sample of 9 has mean {{ m }} and s = {{ 3 * se }}. Test H₀: μ = 40, two-sided, at the 5% level.

      1. SE = {{ 3 * se }}/√9 = {{ se }}.
      2. t = ({{ m }} − 40)/{{ se }} = **{{ t }}**.
      3. df = 9 − 1 = 8, so the critical value is 2.306.
      4. t is further from 0 than that, so **reject** H₀.

      The same value makes a 95% confidence interval: {{ m }} plus or minus (±) 2.306 × {{ se }}. It runs from about {{ fixed(m - 2.306 * se, 1) }} to {{ fixed(m + 2.306 * se, 1) }}, and so leaves out 40.

      A one-sided test puts all the 5% in one tail, and has a smaller critical value.

  - slip: |
      Some people use 1.96 from the normal table. With a small sample, that rejects a true H₀ too often. If the standard deviation came **from the sample, use t**.

      And look under **n − 1**, not n. Each kind of test counts its degrees of freedom in its own way, so write them down before you open the table.

  - heading: Your turn
    text: |
      A random sample of {{ r^2 }} bulbs gives a mean of {{ mu + w * error }} watts, with s = {{ r * error }}. Take the values to be normal. Test H₀: μ = {{ mu }}, two-sided.

      {{ criticals }}
    parts:
      - text: What is t?
        answer: w
        decimals: 1
        hint: The SE is {{ r * error }}/√{{ r^2 }}. Divide the sample mean minus {{ mu }} by it.
        solution: SE = {{ error }}, and ({{ mu + w * error }} − {{ mu }})/{{ error }} = {{ w }}.
      - text: What is the critical value at the 5% level?
        answer: edge
        decimals: 3
        tolerance: 0.002  # The next entry of the table is close.
        slips:
          - {name: wrong-df, value: 't_inv(0.975, r^2)', say: 'That is for df = n. Use n − 1.'}
          - {name: z-for-t, value: 1.96, say: That is from the normal table.}
        hint: Look under df = n − 1.
        solution: df = {{ r^2 }} − 1 = {{ r^2 - 1 }}
      - text: Do you reject H₀?
        shuffle: false
        options:
          - {text: 'Yes', right: w > edge}
          - {text: 'No', right: w < edge}
        hint: Is {{ w }} further from 0 than {{ fixed(edge, 3) }}?
        solution: t = {{ w }} is {{ "beyond" if w > edge else "short of" }} {{ fixed(edge, 3) }}.

  - alone: true
    text: |
      A random sample of {{ n }} eggs has mean {{ fixed(got, 1) }} g, with s = {{ fixed(s, 1) }} g. Take the masses to be normal. Test H₀: μ = 50, two-sided.

      {{ criticals }}
    parts:
      - text: Find t.
        answer: test.statistic
        decimals: 2
      - text: What is the decision at the 5% level?
        answer: test.decision()
terms:
  t distribution: It takes the place of the normal curve when σ is estimated from the sample.
  degrees of freedom: How many values are free to vary, once the estimates are fixed. Also written df.
