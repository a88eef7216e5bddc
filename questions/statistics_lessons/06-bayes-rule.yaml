title: Bayes' rule
after: [independence]
variables:
  old: pick([0.1, 0.2])
  high: pick([0.06, 0.08, 0.09])
  low: pick([0.02, 0.03])
  one: old * high
  two: (1 - old) * low
  junk: pick([0.2, 0.3, 0.4])
  hit: pick([0.5, 0.6, 0.7, 0.8])
  other: pick([0.1, 0.2])
  total: junk * hit + (1 - junk) * other
steps:
  - heading: From an effect back to its cause
    text: |
      An old machine makes {{ percent(old) }} of a factory's cups, and a new one makes the rest. The old one chips {{ percent(high) }} of its cups. The new one chips {{ percent(low) }}.

      You pick up a cup at random. Before you look, P(old) = {{ old }}. That is the **prior**.

      The cup is chipped. P(chipped | old) = {{ high }} says how well the old machine explains what you see. That is a **likelihood**.

      What you want is the reverse: P(old | chipped). That is the **posterior**. **Bayes' rule** finds it: of all the ways to get a chipped cup, what share comes from the old machine?

  - heading: An example
    text: |
      1. For each cause, multiply its prior by its likelihood. That is the share of *all* cups that come from it and are chipped.

      {{ table(["Machine", "Prior", "Likelihood", "Product"], ["Old", old, high, one], ["New", 1 - old, low, two]) }}

      2. Add the products: P(chipped) = {{ one }} + {{ two }} = {{ one + two }}.
      3. Divide: P(old | chipped) = {{ one }}/{{ one + two }} ≈ **{{ fixed(one / (one + two), 2) }}**.

      In counts: of 1,000 cups, {{ 1000 * (one + two) }} are chipped, and {{ 1000 * one }} of those come from the old machine. With three causes, there are three products to add.

  - slip: |
      "The old machine chips {{ percent(high) }} and the new one only {{ percent(low) }}, so this cup must be from the old one." That **forgets the prior**. The new machine makes far more cups.

      For the same reason, P(chipped) is not the plain average of the two rates. Multiply each rate by its machine's share before you add.

  - heading: Your turn
    text: Of your emails, {{ percent(junk) }} are junk. There is a link in {{ percent(hit) }} of the junk, and in {{ percent(other) }} of the others. One email is chosen at random.
    parts:
      - text: What is the probability that it is junk and has a link?
        answer: junk * hit
        proportion: true
        decimals: 2
        hint: Multiply the prior, {{ junk }}, by the likelihood.
        solution: '{{ junk }} × {{ hit }} = {{ answer }}'
      - text: What is the probability that it has a link?
        answer: total
        proportion: true
        decimals: 2
        slips:
          - {name: rates-added, value: hit + other, say: Multiply each rate by its share of the emails before you add.}
          - {name: plain-mean, value: (hit + other) / 2, say: That is the plain average of the two rates. The two groups differ in size.}
        hint: Find the product for the other {{ percent(1 - junk) }} too, and add the two.
        solution: '{{ junk * hit }} + {{ 1 - junk }} × {{ other }} = {{ answer }}'
      - text: It has a link. What is the probability that it is junk?
        answer: junk * hit / total
        proportion: true
        decimals: 2
        slips:
          - {name: condition-reversed, value: hit, say: 'That is P(link | junk). You want the reverse.'}
          - {name: prior-left-out, value: hit / (hit + other), say: That forgets the prior. Most emails are not junk.}
        hint: Divide the product for junk by {{ total }}.
        solution: '{{ junk * hit }}/{{ total }} ≈ {{ answer }}'

  - question: bayes-three-sources
terms:
  prior: The probability of a cause before you see the evidence.
  likelihood: The probability of the evidence, given a cause.
  posterior: The probability of a cause, given the evidence.
formulas:
  Posterior: $\frac{\text{prior} \times \text{likelihood}}{\text{sum of these products for all causes}}$
