title: Correlation
after: [quartiles]
variables:
  dx: '[-2, -1, 0, 1, 2]'
  dy: pick([[-3, -2, 1, 0, 4], [-4, 0, -1, 3, 2], [-2, -3, 0, 4, 1]])
  my: randint(11, 16)
  xy: dot(dx, dy)
  yy: dot(dy, dy)
  ey: pick([[4, 1, -1, 0, -4], [2, 3, 0, -1, -4], [3, 0, 2, -3, -2], [1, 4, -1, -1, -3]])
  mean_y: randint(7, 12)
  y: '[mean_y + each for each in ey]'
steps:
  - heading: Do they rise together?
    text: |
      Do students who revise longer score more? Call the hours x and the score y. A **scatter plot** draws one point for each student.

      The **correlation**, or Pearson's r, says how closely the points follow a straight line.

      - Near 1: close to a line that slopes up.
      - Near −1: close to a line that slopes down.
      - Near 0: no straight-line pattern. There may still be a curve.

      To find it, multiply each point's two deviations. The product is positive when x and y are both above their means, or both below.

      r has no unit, so hours or minutes give the same r. One outlier can move it a lot.

  - heading: An example
    text: |
      The mean of x is 3, and the mean of y is {{ my }}.

      {{ table(["x", 1, 2, 3, 4, 5], ["y"] + [my + each for each in dy], ["Deviation of x"] + dx, ["Deviation of y"] + dy, ["Product"] + [a * b for a, b in zip(dx, dy)]) }}

      1. Add the products. We call that Sxy: here {{ xy }}.
      2. Add the squared deviations of x, and those of y: Sxx = 10 and Syy = {{ yy }}.
      3. r = Sxy/√(Sxx × Syy) = {{ xy }}/√{{ 10 * yy }} ≈ **{{ fixed(xy / sqrt(10 * yy), 2) }}**.

  - slip: |
      "They are correlated, so one causes the other." Not so: a **third thing** may drive both. Hot days bring both ice cream and sunburn.

      In the arithmetic, keep every **minus sign**. And finish the job: Sxy/(n − 1) is only the *covariance*, and Sxy/Sxx is not r either. Divide by the root of *both* sums. The result is always between −1 and 1.

  - heading: Your turn
    text: |
      The table gives five cars' ages, x, and prices, y. The means are 3 and {{ mean_y }}.

      {{ table(["x", 1, 2, 3, 4, 5], ["y"] + y) }}
    parts:
      - text: What is Sxy, the sum of the products of the deviations?
        answer: dot(dx, ey)
        slips:
          - {name: sign-lost, value: '-dot(dx, ey)', say: 'The price falls as the age rises, so the sum is negative.'}
        hint: The deviations of x are {{ dx }}. Those of y are {{ ey }}.
        solution: The products are {{ [a * b for a, b in zip(dx, ey)] }}.
      - text: What is Syy, the sum of the squared deviations of y?
        answer: dot(ey, ey)
        hint: Square each of {{ ey }}, and add.
        solution: '{{ join([each^2 for each in ey], " + ") }} = {{ answer }}'
      - text: Sxx is 10. What is r?
        answer: cor([1, 2, 3, 4, 5], y)
        decimals: 2
        hint: Divide {{ dot(dx, ey) }} by the square root of 10 × {{ dot(ey, ey) }}.

  - question: correlation-from-data
terms:
  scatter plot: A picture with one point for each pair of values, x and y.
  correlation: A number r, from −1 to 1, that says how closely points follow a straight line.
formulas:
  Correlation, r: $\frac{\sum (x - \bar{x})(y - \bar{y})}{\sqrt{\sum (x - \bar{x})^2 \sum (y - \bar{y})^2}}$
