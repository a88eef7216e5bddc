title: The fitted line
after: [correlation]
variables:
  b: pick([1.5, 2.5, 3.5])
  my: randint(28, 36)
  a: my - 6 * b
  slope: pick([1.2, 1.4, 1.6, 1.8])
  mx: randint(5, 8)
  mean_y: randint(21, 29)
  start: mean_y - slope * mx
  at: mx + pick([-2, 2, 3])
steps:
  - heading: A line that predicts
    text: |
      How long does a delivery of x km take? A straight line through a scatter plot gives a prediction of y, written ŷ ("y hat"):

      ŷ = a + bx

      The **slope**, b, is the change in ŷ when x rises by 1. The **intercept**, a, is ŷ at x = 0.

      The **least-squares line** makes the sum of the squared misses in y as small as it can be. Fitting it is called **regression**.

      Its slope is Sxy/Sxx, with the sums that gave r. That equals r × (SD of y)/(SD of x). And it always passes through the two means.

  - heading: An example
    text: |
      Deliveries of 2 to 10 km have a mean distance of 6 km, and a mean time of {{ my }} minutes. Sxx = 40 and Sxy = {{ 40 * b }}.

      1. The slope is b = {{ 40 * b }}/40 = **{{ b }}**.
      2. The line passes through the means, so a = {{ my }} − {{ b }} × 6 = **{{ a }}**.
      3. For 8 km, it predicts {{ a }} + {{ b }} × 8 = **{{ a + 8 * b }}** minutes.

      So deliveries that are 1 km longer take {{ b }} minutes more, *on average*.

      Do not trust it for 200 km. A prediction far outside the data is **extrapolation**, and the pattern may not hold there.

  - slip: |
      Some people exchange x and y. The thing that you *predict* is y, and the slope divides by the spread of **x**. The slope is not r, either: it has units.

      For the intercept, **subtract** b times the mean of x. To predict, multiply x by the slope, and remember to **add the intercept**.

  - heading: Your turn
    text: Some seedlings are x weeks old and y cm tall. The mean of x is {{ mx }}, and the mean of y is {{ mean_y }}. Sxx = 50 and Sxy = {{ 50 * slope }}.
    parts:
      - text: What is the slope?
        answer: slope
        decimals: 1
        hint: Divide Sxy by Sxx.
        solution: '{{ 50 * slope }}/50 = {{ answer }}'
      - text: What is the intercept?
        answer: start
        decimals: 1
        slips:
          - {name: added-for-intercept, value: mean_y + slope * mx, say: 'Subtract from the mean of y, and do not add.'}
        hint: Take {{ slope }} times the mean of x away from the mean of y.
        solution: '{{ mean_y }} − {{ slope }} × {{ mx }} = {{ answer }}'
      - text: What height does the line predict at {{ at }} weeks?
        answer: start + slope * at
        decimals: 1
        unit: cm
        slips:
          - {name: intercept-left-out, value: slope * at, say: Add the intercept as well.}
        hint: Put x = {{ at }} into {{ start }} + {{ slope }}x.
        solution: '{{ start }} + {{ slope }} × {{ at }} = {{ answer }}'

  - question: line-from-summary
terms:
  slope: The change in the predicted y when x rises by 1.
  intercept: The predicted y at x = 0.
  least-squares line: The line with the smallest sum of squared misses in y.
  regression: Fitting a rule that predicts one number from others.
  extrapolation: A prediction far outside the range of the data.
formulas:
  Slope, b: $r \times \frac{s_y}{s_x}$
  Intercept, a: $\bar{y} - b \bar{x}$
