title: Comparing several means
after: [two-samples, chi-square]
variables:
  m: randint(20, 30)
  d: pick([2, 3])
  within: pick([24, 48, 60])
  f: 5 * d^2 / (within / 12)
  k: randint(3, 5)
  size: randint(6, 8)
  noise: pick([4, 8, 10])
  ratio: pick([1.5, 2.5, 4.5, 6.5])
  ss: '[randint(30, 95), randint(110, 170)]'
  test: anova(ss=ss, n=[6, 6, 6, 6])
steps:
  - heading: Between the groups, and within them
    text: |
      Three feeds are each given to five lambs. H₀ says that all three give the same mean growth. Testing every pair would raise the chance of a false alarm. **ANOVA**, the analysis of variance, makes one test.

      It splits the variation into two **sums of squares**:

      - *Between* the groups: square each group mean's distance from the overall mean, multiply by the group's size, and add.
      - *Within* the groups: square each value's distance from its own group's mean, and add. Software prints it in the row below the groups' own.

      Divide each by its degrees of freedom to get a **mean square**. Then F is the mean square between, over that within. If H₀ is true, F is usually not far above 1. The groups should be independent and roughly normal, with like spreads.

  - heading: An example
    text: |
      The means are {{ m - d }}, {{ m }} and {{ m + d }}, so the sum between is 5 × ({{ d^2 }} + 0 + {{ d^2 }}) = {{ 10 * d^2 }}. The sum within is {{ within }}. With k groups and N values, the df are k − 1 and N − k.

      {{ table(["Source", "Sum of squares", "df", "Mean square"], ["Between", 10 * d^2, "3 − 1 = 2", 5 * d^2], ["Within", within, "15 − 3 = 12", within / 12]) }}

      F = {{ 5 * d^2 }}/{{ within / 12 }} = **{{ f }}**. A table gives the 5% critical value for 2 and 12 df as 3.885. F is above it, so reject H₀.

      The feeds explain {{ 10 * d^2 }}/{{ 10 * d^2 + within }} of the total sum of squares.

  - slip: |
      Some people divide one sum of squares by the other. Divide each by its **degrees of freedom first**, and put *between* on top. In the sum between, do not leave out the groups' sizes.

      And a large F is evidence only that the means are **not all equal**. It does not say that every pair differs, or which do.

  - heading: Your turn
    text: There are {{ k }} groups, with {{ size }} values in each. The sum of squares between the groups is {{ ratio * noise * (k - 1) }}, and that within them is {{ noise * k * (size - 1) }}.
    parts:
      - text: How many degrees of freedom are there within the groups?
        answer: k * size - k
        hint: Take the number of groups away from the number of values in all.
        solution: '{{ k * size }} − {{ k }} = {{ answer }}'
      - text: What is the mean square within?
        answer: noise
        hint: Divide the sum of squares within by {{ k * size - k }}.
        solution: '{{ noise * k * (size - 1) }}/{{ k * size - k }} = {{ answer }}'
      - text: What is F?
        answer: ratio
        decimals: 1
        hint: First divide the sum between by its {{ k - 1 }} degrees of freedom. Then divide by {{ noise }}.
        solution: '{{ ratio * noise * (k - 1) }}/{{ k - 1 }} = {{ ratio * noise }}, and {{ ratio * noise }}/{{ noise }} = {{ answer }}.'

  - alone: true
    text: Four paints are each tried on six doors. For their drying times, the sum of squares between the paints is {{ ss[0] }}, and that within is {{ ss[1] }}.
    parts:
      - text: Find F.
        answer: test.statistic
        decimals: 2
      - text: H₀ says that the means are equal. The 5% critical value is {{ fixed(test.critical, 3) }}. What is the decision?
        answer: test.decision()
terms:
  ANOVA: The analysis of variance. It tests whether several groups have the same mean.
  mean square: A sum of squares divided by its degrees of freedom.
formulas:
  F: $\frac{\text{mean square between}}{\text{mean square within}}$
