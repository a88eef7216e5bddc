title: The F-beta score
after: [f1, costly-errors]
variables:
  r: rates(precision=pick([0.3, 0.4, 0.5]), recall=pick([0.8, 0.9]))
  pair: sample([pick([0.8, 0.9]), pick([0.3, 0.4, 0.5])], 2)
  q: rates(precision=pair[0], recall=pair[1])
  beta: pick([2, 3])
steps:
  - heading: When one side matters more
    text: |
      F1 cares equally about precision (P) and recall (R). But for a fire alarm, a miss is costlier than a false alarm. We want a metric that cares more about recall, and still does not forget precision.

      That is the **F-beta score**. Beta, or β, is a number that you choose.

      - β **above 1**, such as 2, gives more *weight* to **recall**: it makes recall count for more. Choose it when misses are costlier.
      - β **below 1**, such as 0.5, gives more weight to **precision**. Choose it when false alarms are costlier.
      - β = 1 gives the F1 score.

  - heading: An example
    text: |
      $$F_\beta = \frac{(1 + \beta^2) \times P \times R}{\beta^2 \times P + R}$$

      A fire alarm has P = {{ r.precision }} and R = {{ r.recall }}. We choose β = 2.

      1. Square β, which means multiply it by itself: β² = 2 × 2 = 4.
      2. Find the top: (1 + 4) × {{ r.precision }} × {{ r.recall }} = {{ 5 * r.precision * r.recall }}.
      3. Find the bottom: 4 × {{ r.precision }} + {{ r.recall }} = {{ 4 * r.precision + r.recall }}.
      4. Divide the top by the bottom. To 2 decimal places, it is **{{ fixed(r.fbeta(2), 2) }}**.

      Its F1 score is {{ fixed(r.f1, 2) }}. So β = 2 has pulled the score towards the recall, {{ r.recall }}. With β = 0.5, β² is 0.25, and the score is {{ fixed(r.fbeta(0.5), 2) }}: nearer to the precision.

      If you get a table, find P and R first.

  - slip: |
      "A big β is for recall, so β² goes with R." It sounds right, but it is not. In the bottom, β² multiplies **P**.

      And do not forget to square β, both in the top and in the bottom.

      To check your answer, compare it with F1. If β is above 1, it must lie between F1 and the recall. If β is below 1, it must lie between F1 and the precision.

  - heading: Your turn
    text: |
      A model has a precision of {{ q.precision }} and a recall of {{ q.recall }}. Use β = {{ beta }}.
    parts:
      - text: Find β².
        answer: beta^2
        hint: Multiply β by itself.
        solution: '{{ beta }} × {{ beta }} = {{ answer }}'
      - text: Find the top, (1 + β²) × P × R.
        answer: (1 + beta^2) * q.precision * q.recall
        decimals: 2
        slips:
          - name: beta
            value: (1 + beta) * q.precision * q.recall
            say: using β in place of β².
        hint: First find 1 + {{ beta^2 }}. Then multiply by P and by R.
        solution: (1 + {{ beta^2 }}) × {{ q.precision }} × {{ q.recall }} = {{ answer }}
      - text: Find the bottom, β² × P + R.
        answer: beta^2 * q.precision + q.recall
        decimals: 1
        slips:
          - name: beta
            value: q.precision + beta^2 * q.recall
            say: multiplying R by β², and not P.
        hint: Multiply only the precision by {{ beta^2 }}. Then add the recall.
        solution: '{{ beta^2 }} × {{ q.precision }} + {{ q.recall }} = {{ answer }}'
      - text: What is the F-beta score?
        answer: q.fbeta(beta)
        decimals: 2
        hint: Divide the top by the bottom.

  - question: fbeta-from-rates
  - heading: One more
    question: which-way-beta-leans
terms:
  F-beta score: Like F1, but β above 1 gives more weight to recall, and β below 1 to precision.
formulas:
  F-beta score: $\frac{(1 + \beta^2) \times P \times R}{\beta^2 \times P + R}$, with P for precision and R for recall
