title: How much a sample mean varies
after: [normal-curve]
variables:
  mu: randint(140, 160, 5)
  root: pick([4, 5, 6])
  se: pick([2, 3])
  sd: root * se
  m: randint(30, 45)
  r: pick([6, 8, 10])
  error: pick([0.5, 1.5])
  z: pick([1, 2, 3])
steps:
  - heading: Another sample, another mean
    text: |
      An orchard's apples have mean μ = {{ mu }} g and standard deviation σ = {{ sd }} g. You weigh a **random sample** of {{ root^2 }}: each is chosen by chance, independently of the others.

      Your sample's mean will miss μ a little. A friend's will miss it differently. So a sample mean is itself a random variable.

      It varies less than one apple does, because heavy and light apples partly cancel. Its standard deviation is called the **standard error**, or SE.

      $$\text{SE} = \frac{\sigma}{\sqrt{n}}$$

      If you do not know σ, estimate it by the sample's own s.

  - heading: An example
    text: |
      The mean of a large random sample is close to normal, even when single values are not. That is the **central limit theorem**. If single values are normal, so is the mean of any number of them.

      Take these apples to be normal. How often is the mean of {{ root^2 }} over {{ mu + 2 * se }} g?

      1. √{{ root^2 }} = {{ root }}, so SE = {{ sd }}/{{ root }} = **{{ se }}** g.
      2. z = ({{ mu + 2 * se }} − {{ mu }})/{{ se }} = 2.
      3. The area to the right of 2 is about **0.023**.

      The *total* of the {{ root^2 }} apples varies more than one apple. Variances add, so its standard deviation is σ × √n = {{ sd * root }} g.

  - slip: |
      Some people use σ for a question about a mean. But σ is the spread of *single* values. Others divide by n. Divide by **the square root of n**.

      So twice the data does not halve the standard error. That takes **four times** the data.

  - heading: Your turn
    text: Calls to a bank last {{ m }} seconds on average, with standard deviation {{ r * error }} seconds. You take a random sample of {{ r^2 }} calls.
    parts:
      - text: What is the standard error of their mean?
        answer: error
        decimals: 1
        slips:
          - {name: n-for-root-n, value: error / r, say: 'That divides by n, and not by its square root.'}
        hint: Divide the standard deviation by √{{ r^2 }}.
        solution: '{{ r * error }}/{{ r }} = {{ answer }}'
      - text: What is the z-score of a sample mean of {{ m + z * error }} seconds?
        answer: z
        decimals: 1
        hint: It is a mean, so divide its distance from {{ m }} by the standard error.
        solution: ({{ m + z * error }} − {{ m }})/{{ error }} = {{ z }}
      - text: How many calls would give half that standard error?
        answer: 4 * r^2
        slips:
          - {name: doubled, value: 2 * r^2, say: That divides the standard error only by √2.}
        hint: √n must double, from {{ r }} to {{ 2 * r }}.
        solution: '{{ 2 * r }}² = {{ answer }}'

  - question: standard-error-of-a-mean
terms:
  random sample: A sample whose members are chosen by chance, independently.
  standard error: The standard deviation of an estimate, from sample to sample. Also written SE.
  central limit theorem: The mean of a large random sample is close to normal.
formulas:
  SE of a mean: $\frac{\sigma}{\sqrt{n}}$
