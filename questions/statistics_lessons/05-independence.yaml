title: Multiplying probabilities
after: [given-that]
variables:
  r: pick([3, 4, 6, 7])
  p: pick([0.1, 0.2, 0.3, 0.4])
  q: pick([0.1, 0.2, 0.3, 0.4])
require: p != q
steps:
  - heading: Multiply along the way
    text: |
      A drawer holds 10 socks, and {{ r }} are red. You take two at random, **without replacement**: the first is not put back. Will both be red?

      1. Call "the first is red" A. Then P(A) = {{ r }}/10.
      2. Call "the second is red" B. P(B | A) = {{ r - 1 }}/9, as once a red one has gone, {{ r - 1 }} of the 9 that are left are red.
      3. You need a share of a share, so multiply: {{ r }}/10 × {{ r - 1 }}/9 = {{ r * (r - 1) }}/90 ≈ **{{ fixed(r * (r - 1) / 90, 3) }}**.

      P(A and B) = P(A) × P(B | A)

  - heading: One of each
    text: |
      The other {{ 10 - r }} socks are blue. Will you get one red and one blue? That can happen in **two orders**.

      - Red, then blue: {{ r }}/10 × {{ 10 - r }}/9 = {{ r * (10 - r) }}/90.
      - Blue, then red: {{ 10 - r }}/10 × {{ r }}/9 = {{ r * (10 - r) }}/90.

      They cannot both happen, so add them: {{ 2 * r * (10 - r) }}/90 ≈ **{{ fixed(2 * r * (10 - r) / 90, 3) }}**.

  - heading: When the first tells you nothing
    text: |
      Two events are **independent** if knowing one does not change the probability of the other. Then P(B | A) is just P(B), so P(A and B) = P(A) × P(B).

      You set two alarms. Each fails with probability {{ p }}, independently. So each works with probability 1 − {{ p }} = {{ 1 - p }}.

      - Both fail: {{ p }} × {{ p }} = {{ p^2 }}.
      - Neither fails: {{ 1 - p }} × {{ 1 - p }} = {{ (1 - p)^2 }}.
      - At least one fails: 1 − {{ (1 - p)^2 }} = **{{ 1 - (1 - p)^2 }}**.

      For "at least one", find the probability of *none*, and take it from 1.

  - slip: |
      Some people multiply P(A) by P(B) every time. That is right **only for independent events**. The socks are not: once a red one has gone, red is less likely.

      And independent does not mean mutually exclusive. If two events cannot both happen, then seeing one tells you a lot: the other did not happen.

  - heading: Your turn
    text: A journey has three trains. Each is late with probability {{ q }}, independently of the others.
    parts:
      - text: What is the probability that the first train is not late?
        answer: 1 - q
        proportion: true
        decimals: 1
        hint: Take {{ q }} away from 1.
        solution: 1 − {{ q }} = {{ answer }}
      - text: What is the probability that none of the three is late?
        answer: (1 - q)^3
        proportion: true
        decimals: 3
        slips:
          - {name: not-all, value: 1 - q^3, say: 'That is the probability that they are not all late, which allows one or two to be.'}
        hint: The first is not late, and the second, and the third. Multiply.
        solution: '{{ 1 - q }} × {{ 1 - q }} × {{ 1 - q }} = {{ answer }}'
      - text: What is the probability that at least one is late?
        answer: 1 - (1 - q)^3
        proportion: true
        decimals: 3
        slips:
          - {name: added, value: 3 * q, say: Adding counts a journey with several late trains more than once.}
        hint: It is the opposite of "none is late".
        solution: 1 − {{ (1 - q)^3 }} = {{ answer }}

  - question: two-without-replacement
terms:
  independent: Said of events when knowing one does not change the probability of the other.
  without replacement: What is taken is not put back before the next is taken.
formulas:
  P(A and B): $P(A) \times P(B \mid A)$
