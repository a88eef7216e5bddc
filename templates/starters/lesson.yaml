# A lesson: one idea, in about five minutes. Its id is the name of this file.
title: Speed
after: []                     # the ids of the lessons that it builds on
variables:                    # drawn once, and shared by all the steps
  hours: randint(2, 4)
  km: hours * randint(12, 18)
  hours2: randint(2, 5)
  km2: hours2 * randint(40, 90, 5)
  hours3: randint(3, 6)
  km3: hours3 * randint(3, 6)
steps:
  - heading: The idea
    text: |
      **Speed** is how far something goes in one hour.

      A cyclist rides {{ km }} km in {{ hours }} hours. Share the distance among the hours:
      {{ km }} ÷ {{ hours }} = {{ km / hours }} km/h.

  - slip: Do not multiply. The same trip in more hours is a *lower* speed.

  - heading: Your turn        # Each part is marked at once, with another try.
    text: A train goes {{ km2 }} km in {{ hours2 }} hours.
    parts:
      - text: Which number do you divide?
        options: [The distance, The time]
        answer: The distance
      - text: What is its speed?
        answer: km2 / hours2
        unit: km/h
        hint: Share the distance among the hours.

  # A question from a file in this folder would be:  - question: its-id
  - alone: true
    text: You walk {{ km3 }} km in {{ hours3 }} hours. What is your speed?
    answer: km3 / hours3
    unit: km/h
terms:                        # for the summary and the glossary
  speed: How far something goes in one hour.
formulas:                     # for the summary and the formula sheet
  Speed: $\frac{\text{distance}}{\text{time}}$
