title: The F1 score
after: [precision, recall]
rows: predicted
variables:
  low: pick([0.2, 0.3])
  r: rates(precision=0.9, recall=low)
  pair: sample([uniform(0.7, 0.9, 0.1), uniform(0.3, 0.5, 0.1)], 2)
  q: rates(precision=pair[0], recall=pair[1])
require: sum(pair) != 1
steps:
  - heading: Two numbers in one
    text: |
      A shy weather app says "Rain" only when the sky is black. It is nearly always right, so its precision is {{ r.precision }}. But it misses most of the rain, so its recall is only {{ r.recall }}.

      We want one metric that is high only when **both** are high. That is the **F1 score**. Write P for precision and R for recall:

      $$F_1 = \frac{2 \times P \times R}{P + R}$$

      This special kind of average is called the **harmonic mean** of P and R.

  - heading: An example
    text: |
      The shy app has P = {{ r.precision }} and R = {{ r.recall }}.

      1. Find the top: 2 × {{ r.precision }} × {{ r.recall }} = {{ 2 * r.precision * r.recall }}.
      2. Find the bottom: {{ r.precision }} + {{ r.recall }} = {{ r.precision + r.recall }}.
      3. Divide the top by the bottom. To 2 decimal places, F1 is **{{ fixed(r.f1, 2) }}**.

      F1 is always between P and R, and it stays nearer to the lower one. If either is close to 0, F1 is low too. A model cannot hide its weak side.

  - slip: |
      F1 is **not** the ordinary average, which is half the sum. For the shy app, that would be ({{ r.precision }} + {{ r.recall }})/2 = {{ (r.precision + r.recall) / 2 }}. That is much too kind. The two are the same only when P and R are equal.

      Do not forget the 2 on top. To check your answer, see that it lies between P and R.

  - heading: Your turn
    text: A model has a precision of {{ q.precision }} and a recall of {{ q.recall }}.
    parts:
      - text: Find the top, 2 × P × R.
        answer: 2 * q.precision * q.recall
        decimals: 2
        slips:
          - name: lost-two
            value: q.precision * q.recall
            say: leaving out the 2.
        hint: Multiply the two numbers. Then double the result.
        solution: 2 × {{ q.precision }} × {{ q.recall }} = {{ answer }}
      - text: Find the bottom, P + R.
        answer: q.precision + q.recall
        decimals: 1
        hint: Add the two numbers.
        solution: '{{ q.precision }} + {{ q.recall }} = {{ answer }}'
      - text: What is the F1 score?
        answer: q.f1
        decimals: 2
        hint: Divide the top by the bottom.

  - heading: From a table to F1
    text: |
      A long exam question often goes all the way from a table to F1. You know every step now.

      1. Name the four cells: TP, FP, FN and TN.
      2. Precision is TP/(TP + FP).
      3. Recall is TP/(TP + FN).
      4. Put those two answers into the formula for F1.

      Write down each answer as you go, because you will need it again.

  - question: case-study-from-table
terms:
  F1 score: One metric that is high only when precision and recall are both high.
  harmonic mean: The kind of average that F1 uses. It stays nearer to the lower number.
formulas:
  F1 score: $\frac{2 \times \text{precision} \times \text{recall}}{\text{precision} + \text{recall}}$
