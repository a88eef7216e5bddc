title: Gradient descent
after: [losses]
variables:
  low: randint(1, 3)
  w: low + pick([4, 5])
  g: 2 * (w - low)
  next: w - 0.1 * g
  a: randint(2, 3)
  b: randint(2, 8, 2)
  start: randint(2, 5)
  first: 2 * a * start + b
  moved: start - 0.1 * first
steps:
  - heading: Walking downhill
    text: |
      A model has a number to tune, its *weight* w. Each w gives a loss, L. Picture L as a valley: you want its lowest point.

      The **gradient** is the slope of the loss where you stand. If it is positive, the loss rises with w, so make w smaller. If it is negative, make w larger.

      **Gradient descent** repeats one step:

      new w = w − learning rate × gradient

      The **learning rate** sets the size of the steps. Too small, and you crawl. Too large, and you jump across the valley, perhaps further each time.

      One rule from calculus is enough here: aw² + bw + c has gradient 2aw + b.

  - heading: An example
    text: |
      L = w² − {{ 2 * low }}w + 10, so the gradient is 2w − {{ 2 * low }}. Start at w = {{ w }}, with a learning rate of 0.1.

      1. The gradient is 2 × {{ w }} − {{ 2 * low }} = {{ g }}.
      2. Step: {{ w }} − 0.1 × {{ g }} = **{{ next }}**.
      3. The gradient there is 2 × {{ next }} − {{ 2 * low }} = {{ 2 * (next - low) }}.
      4. Step again: {{ next }} − 0.1 × {{ 2 * (next - low) }} = **{{ next - 0.2 * (next - low) }}**.

      The steps shrink as w nears {{ low }}, where the gradient is 0.

      A line ŷ = wx + b can be fitted in this way, with the MSE as its loss. The gradient for w, written ∂L/∂w, is then the mean of 2(ŷ − y)x over the points.

  - slip: |
      Some people *add* the step. But the gradient points **uphill**, so subtract it. If the gradient is negative, subtracting makes w larger, as it should.

      And find the gradient **afresh** at each new w. The old one belongs to the place that you have left.

  - heading: Your turn
    text: The loss is L = {{ a }}w² + {{ b }}w + 9. Start at w = {{ start }}, with a learning rate of 0.1.
    parts:
      - text: What is the gradient at the start?
        answer: first
        hint: The gradient is {{ 2 * a }}w + {{ b }}.
        solution: '{{ 2 * a }} × {{ start }} + {{ b }} = {{ answer }}'
      - text: What is w after one step?
        answer: moved
        decimals: 1
        slips:
          - {name: uphill, value: start + 0.1 * first, say: That goes uphill. Subtract the step.}
        hint: Take 0.1 times the gradient away from {{ start }}.
        solution: '{{ start }} − 0.1 × {{ first }} = {{ answer }}'
      - text: What is w after a second step?
        answer: moved - 0.1 * (2 * a * moved + b)
        decimals: 2
        slips:
          - {name: old-gradient, value: moved - 0.1 * first, say: That uses the first gradient again.}
        hint: First find the gradient at w = {{ moved }}.
        solution: The gradient is now {{ 2 * a * moved + b }}, and {{ moved }} − 0.1 × {{ 2 * a * moved + b }} = {{ answer }}.

  - question: two-gradient-steps
terms:
  gradient: The slope of the loss, as one weight changes.
  gradient descent: Lowering a loss by repeated steps against its gradient.
  learning rate: The number by which the gradient is multiplied to give a step.
formulas:
  New w: $w - \text{learning rate} \times \text{gradient}$
