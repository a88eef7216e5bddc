title: Conditional probability
after: [probability-rules]
variables:
  a: randint(11, 16)
  c: 20 - a
  e: randint(12, 19)
  f: randint(21, 34)
  g: randint(4, 9)
  h: randint(41, 59)
steps:
  - heading: News changes the chances
    text: |
      On 100 days, you note the weather and whether your train is late.

      {{ table(["Of 100 days", "Late", "On time"], ["Rain", a, 40 - a], ["Dry", c, 60 - c]) }}

      Choose one of these days at random. The train was late on {{ a }} + {{ c }} = 20 of them, so P(late) = 20/100 = 0.2.

      Now you are told that it rained. The dry days no longer matter. The probability of "late" among the days that are left is a **conditional probability**.

      We write it P(late | rain). Read the bar as "**given**": what comes after it is what you know.

  - heading: An example
    text: |
      {{ table(["Of 100 days", "Late", "On time"], ["Rain", a, 40 - a], ["Dry", c, 60 - c]) }}

      1. Keep only what is given. It rained on {{ a }} + {{ 40 - a }} = 40 days.
      2. Of those, the train was late on {{ a }}.
      3. Divide: P(late | rain) = {{ a }}/40 = **{{ a / 40 }}**.

      Probabilities work as counts do. P(late and rain) is {{ a / 100 }}, and P(rain) is 0.4. Divide the probability of both by that of what is given: {{ a / 100 }}/0.4 = {{ a / 40 }}.

  - slip: |
      P(late | rain) is not P(rain | late). The second keeps only the 20 *late* days, so it is {{ a }}/20 = {{ a / 20 }}, and not {{ a / 40 }}.

      Both differ from P(late and rain), which is a share of *all* the days: {{ a }}/100.

      Ask "what do I already know?" **Divide by that group.**

  - heading: Your turn
    text: |
      One of these plants is chosen at random.

      {{ table(["Grown in", "Died", "Lived"], ["Shade", e, f], ["Sun", g, h]) }}
    parts:
      - text: You are told that it grew in shade. How many plants could it be?
        answer: e + f
        hint: Add the row for shade.
        solution: '{{ e }} + {{ f }} = {{ answer }}'
      - text: What is P(died | shade)?
        answer: e / (e + f)
        proportion: true
        decimals: 2
        slips:
          - {name: condition-reversed, value: e / (e + g), say: That divides by the plants that died. What is given is shade.}
          - {name: condition-ignored, value: e / (e + f + g + h), say: That is a share of all the plants. Keep only those in shade.}
        hint: Of those {{ e + f }}, what share died?
        solution: '{{ e }}/{{ e + f }} ≈ {{ answer }}'
      - text: What is P(shade | died)?
        answer: e / (e + g)
        proportion: true
        decimals: 2
        slips:
          - {name: condition-reversed, value: e / (e + f), say: That is P(died | shade) again. What is given now is that it died.}
          - {name: condition-ignored, value: e / (e + f + g + h), say: That is a share of all the plants. Keep only those that died.}
        hint: Now keep only the plants that died.
        solution: '{{ e + g }} died, and {{ e }}/{{ e + g }} ≈ {{ answer }}.'

  - question: conditional-from-two-way-table
terms:
  conditional probability: The probability of an event, given that another has happened.
formulas:
  P(A | B): $\frac{P(A \text{ and } B)}{P(B)}$
