title: Probability, and when to add
after: [quartiles]
variables:
  a: randint(41, 55)
  b: randint(26, 39)
  both: randint(11, 19)
  either: a + b - both
  p: uniform(0.3, 0.55, 0.05)
  q: uniform(0.2, 0.4, 0.05)
  pq: pick([0.05, 0.1, 0.15])
require: [p != 0.5, p != q]
steps:
  - heading: A share of the chances
    text: |
      Of 100 students, {{ a }} own a bicycle. Choose one **at random**, so that each has the same chance.

      "The student owns a bicycle" is an **event**: something that may or may not happen. Call it A. Its **probability** is the share of the choices in which it happens. We write that P(A):

      P(A) = {{ a }}/100 = {{ fixed(a / 100, 2) }}

      That is the same as {{ a }}%. A probability runs from 0, for something impossible, to 1, for something certain.

      Either A happens or it does not. So P(not A) = 1 − {{ fixed(a / 100, 2) }} = {{ fixed(1 - a / 100, 2) }}.

  - heading: An example with "or"
    text: |
      Of the same 100, {{ b }} own a car. Call that event B. And {{ both }} own both, so P(A and B) = {{ fixed(both / 100, 2) }}.

      In probability, "A or B" means *at least one* of them. How many students is that?

      1. Add the two groups: {{ a }} + {{ b }} = {{ a + b }}.
      2. That counts the {{ both }} who own both twice. Take them away once: {{ either }}.
      3. So P(A or B) = {{ either }}/100 = **{{ fixed(either / 100, 2) }}**.

      The same works with probabilities, and is called the *addition rule*:

      P(A or B) = P(A) + P(B) − P(A and B)

      "Neither" is the opposite of "at least one": 1 − {{ fixed(either / 100, 2) }} = {{ fixed(1 - either / 100, 2) }}.

  - slip: |
      Some people just add the two probabilities. That counts the overlap **twice**, and can even give more than 1.

      Adding alone is right when the events cannot both happen, as with a 1 and a 6 on one roll of a die. Such events are **mutually exclusive**: P(A and B) = 0.

  - heading: Your turn
    text: On a day in March, it rains with probability {{ p }}. It is windy with probability {{ q }}. It is both with probability {{ pq }}.
    parts:
      - text: What is the probability that it does not rain?
        answer: 1 - p
        proportion: true
        decimals: 2
        hint: Take the probability of rain away from 1.
        solution: 1 − {{ p }} = {{ answer }}
      - text: What is the probability of rain or wind?
        answer: p + q - pq
        proportion: true
        decimals: 2
        slips:
          - {name: overlap-twice, value: p + q, say: That counts the days with both twice.}
        hint: Add the two, and take away the overlap.
        solution: '{{ p }} + {{ q }} − {{ pq }} = {{ answer }}'
      - text: What is the probability of neither?
        answer: 1 - (p + q - pq)
        proportion: true
        decimals: 2
        slips:
          - {name: not-both, value: 1 - pq, say: 'That is the probability of not having both, which includes having just one.'}
        hint: It is the opposite of "rain or wind".
        solution: 1 − {{ p + q - pq }} = {{ answer }}

  - question: either-or-neither
terms:
  event: Something that may or may not happen.
  probability: How likely an event is, from 0 to 1.
  mutually exclusive: Said of events that cannot happen together.
formulas:
  P(A or B): $P(A) + P(B) - P(A \text{ and } B)$
