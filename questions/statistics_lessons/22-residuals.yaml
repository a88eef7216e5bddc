title: How well does the line fit?
after: [fitted-line]
variables:
  a: randint(8, 14)
  b: randint(2, 4)
  miss: randint(2, 5)
  sse: pick([38, 72, 102])
  c: randint(11, 19)
  d: pick([1.5, 2.5])
  x: randint(4, 8, 2)
  e: pick([-4, -3, -2, 2, 3, 4])
  left: randint(60, 140, 20)
steps:
  - heading: What is left over
    text: |
      The line ŷ = {{ a }} + {{ b }}x predicts {{ a + 5 * b }} at x = 5. One point there has y = {{ a + 5 * b - miss }}.

      Its **residual** is the observed y minus the predicted: {{ a + 5 * b - miss }} − {{ a + 5 * b }} = **−{{ miss }}**. It is negative, so the point lies *below* the line.

      Plot the residuals against x. A level, shapeless band is a good sign. Look out for:

      - a *curve*: a straight line is the wrong shape;
      - a *fan*: the spread of the errors changes with x;
      - one point far from the rest: an outlier. If its x is far out too, it can pull the whole line towards itself.

  - heading: The share that is explained
    text: |
      Without the line, you would predict the mean of y for every point. Those squared misses add up to **SST**, the total sum of squares. Say that it is 200.

      With the line, the squared residuals add up to **SSE**. Say that it is {{ sse }}.

      1. The share that is left unexplained is {{ sse }}/200 = {{ sse / 200 }}.
      2. The share that the line explains is **R²** = 1 − {{ sse / 200 }} = **{{ 1 - sse / 200 }}**.

      For a least-squares line, R² is the square of the correlation. And r has the sign of the slope, so here r = +√{{ 1 - sse / 200 }} = {{ sqrt(1 - sse / 200) }}.

  - slip: |
      Some people subtract the wrong way, or stop at the prediction. A residual is **observed minus predicted**: above the line is positive.

      And keep three numbers apart. A correlation of 0.6 explains 0.6² = 36% of the variation, not 60%. And SSE/SST is the 64% that is *not* explained.

  - heading: Your turn
    text: A least-squares line is ŷ = {{ c }} + {{ d }}x, with SSE = {{ left }} and SST = 400. One point has x = {{ x }} and y = {{ c + d * x + e }}.
    parts:
      - text: What does the line predict for that point?
        answer: c + d * x
        decimals: 0
        hint: Put x = {{ x }} into the line.
        solution: '{{ c }} + {{ d }} × {{ x }} = {{ answer }}'
      - text: What is the point's residual?
        answer: e
        slips:
          - {name: residual-reversed, value: -e, say: That is predicted minus observed.}
        hint: Take {{ c + d * x }} away from the observed y.
        solution: '{{ c + d * x + e }} − {{ c + d * x }} = {{ answer }}'
      - text: What is R²?
        answer: 1 - left / 400
        proportion: true
        decimals: 2
        slips:
          - {name: unexplained, value: left / 400, say: That is the share that is not explained.}
        hint: Divide SSE by SST, and take that from 1.
        solution: 1 − {{ left }}/400 = {{ answer }}

  - question: r-squared-from-sums
terms:
  residual: An observed y minus its predicted value.
  SSE: The sum of the squared residuals.
  SST: The sum of the squared deviations of y from its mean.
  R²: The share of the variation in y that a model explains.
formulas:
  R²: $1 - \frac{\text{SSE}}{\text{SST}}$
