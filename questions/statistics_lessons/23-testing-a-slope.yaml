title: Testing a slope
after: [residuals, t-tests]
variables:
  a: uniform(10.5, 19.5, 1)
  se: pick([0.2, 0.4])
  t: pick([3, 4, 5])
  c: uniform(20.5, 29.5, 1)
  error: pick([0.2, 0.4, 0.6])
  w: pick([0.5, 1.5, 2.5, 3.5])
  n: randint(12, 27, 5)
  edge: t_inv(0.975, n - 2)
steps:
  - heading: Could the true slope be 0?
    text: |
      Another sample would give another line. So a slope has a standard error, and you can test H₀: the population's slope is 0. Software prints a table like this, for the crop of 20 trees against their age:

      {{ table(["Term", "Estimate", "Std. Error", "t value"], ["(Intercept)", a, 2.5, a / 2.5], ["age", t * se, se, t]) }}

      The first row is the intercept. The row that is named after x is the slope. R, a statistics program, adds a column `Pr(>|t|)`, which is the two-sided p-value.

  - heading: An example
    text: |
      1. Read the line from the estimates: ŷ = {{ a }} + {{ t * se }}x.
      2. Divide the slope by its standard error: t = {{ t * se }}/{{ se }} = **{{ t }}**.
      3. A line uses up two estimates, so df = n − 2 = 18. The two-sided 5% critical value is 2.101.
      4. t is further from 0 than that. There is evidence that the slope is not 0.

      Below the table, R prints the *residual standard error*, √(SSE/(n − 2)). That is the typical size of a residual. Divide it by √Sxx to get the slope's standard error.

      The test takes the errors to be independent and roughly normal, with an even spread. In R, `summary(lm(y ~ x))` prints it all.

  - slip: |
      Some people divide by the residual standard error, or read the intercept's row. Stay **in the slope's own row**, and put the estimate on top. And the residual standard error comes from SSE, not SST.

      A t near 0 does not show that the slope *is* 0. It shows only that there is too little evidence against that.

  - heading: Your turn
    text: |
      A line predicts sales from the number of staff, in {{ n }} shops.

      {{ table(["Term", "Estimate", "Std. Error"], ["(Intercept)", c, 3.1], ["staff", w * error, error]) }}
    parts:
      - text: What is t for the slope?
        answer: w
        decimals: 1
        hint: In the row for staff, divide the estimate by its standard error.
        solution: '{{ w * error }}/{{ error }} = {{ answer }}'
      - text: How many degrees of freedom does it have?
        answer: n - 2
        slips:
          - {name: wrong-df, value: n - 1, say: 'A line uses up two estimates, not one.'}
        hint: Take 2 away from the number of points.
        solution: '{{ n }} − 2 = {{ answer }}'
      - text: The 5% critical value is {{ fixed(edge, 3) }}. Is there evidence that the slope is not 0?
        shuffle: false
        options:
          - {text: 'Yes', right: w > edge}
          - {text: 'No', right: w < edge}
        hint: Is {{ w }} further from 0 than the critical value?
        solution: t = {{ w }} is {{ "beyond" if w > edge else "short of" }} {{ fixed(edge, 3) }}.

  - question: read-regression-output
