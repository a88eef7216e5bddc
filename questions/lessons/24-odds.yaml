title: The chance after a test
after: [likelihood-ratios]
variables:
  ratio: pick([6, 12, 16])
  odds: 0.25 * ratio
  before: pick([0.6, 0.75, 0.8])
  ratio2: pick([2, 5, 6])
  prior: before / (1 - before)
  later: prior * ratio2
steps:
  - heading: Another way to say a chance
    text: |
      A doctor thinks that a patient has a 20% chance of flu. Then a test comes back positive. What is the chance now? The likelihood ratio tells us, but it works on *odds*.

      Think of 100 such patients: 20 are ill, and 80 are well.

      - The probability compares the ill with *everyone*: 20/100 = 0.2.
      - The **odds** compare the ill with the *well*: 20/80 = 0.25. We also say "1 to 4".

      You can go from one to the other, and back:

      $$\text{odds} = \frac{\text{probability}}{1 - \text{probability}}$$

      $$\text{probability} = \frac{\text{odds}}{1 + \text{odds}}$$

  - heading: An example
    text: |
      **odds after the test = odds before it × likelihood ratio**

      The chance before the test is 20%. The result is positive, and LR+ is {{ ratio }}.

      1. Turn the probability into odds: 0.2/0.8 = 0.25.
      2. Multiply by the ratio: 0.25 × {{ ratio }} = {{ odds }}.
      3. Turn the odds back into a probability: {{ odds }}/(1 + {{ odds }}) = {{ odds / (1 + odds) }}.

      The chance of flu has gone from 20% to **{{ percent(odds / (1 + odds)) }}**.

      For a negative result, take the same steps with LR−. A ratio below 1 lowers the odds. A ratio of 1 leaves them as they were.

  - slip: |
      It is tempting to multiply the probability itself: 20% × {{ ratio }} = {{ 20 * ratio }}%. But no chance can be more than 100%. A likelihood ratio multiplies **odds**.

      And do not stop too early. Odds of {{ odds }} are not a probability. If the question asks for a chance, turn them back.

  - heading: Your turn
    text: A patient's chance of an illness is {{ percent(before) }} before a test. The result is positive, and LR+ is {{ ratio2 }}.
    parts:
      - text: What are the odds before the test?
        answer: prior
        decimals: 1
        hint: Divide the chance of being ill, {{ before }}, by the chance of being well.
        solution: '{{ before }}/{{ 1 - before }} = {{ prior }}'
      - text: What are the odds after the test?
        answer: later
        decimals: 1
        slips:
          - name: probability-for-odds
            value: before * ratio2
            say: multiplying the probability, and not the odds.
        hint: Multiply the odds before, {{ prior }}, by the likelihood ratio.
        solution: '{{ prior }} × {{ ratio2 }} = {{ later }}'
      - text: What is the probability after the test?
        answer: later / (1 + later)
        percent: true
        slips:
          - name: complement
            value: 1 / (1 + later)
            say: finding the chance of being well.
        hint: Divide the odds, {{ later }}, by 1 + {{ later }}.
        solution: '{{ later }}/(1 + {{ later }}) gives {{ answer }}.'

  - question: post-test-probability
terms:
  odds: The chance that something is so, divided by the chance that it is not.
formulas:
  Odds: $\frac{\text{probability}}{1 - \text{probability}}$
  Odds after a test: $\text{odds before} \times \text{likelihood ratio}$
  Probability, from odds: $\frac{\text{odds}}{1 + \text{odds}}$
