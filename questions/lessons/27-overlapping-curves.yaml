title: A cutoff on two curves
after: [moving-the-cutoff]
variables:
  a: randint(10, 40, 10)
  b: randint(10, 40, 10)
  region: pick(["P", "Q"])
  way: pick(["left", "right"])
steps:
  - heading: Two hills
    text: |
      A blood test measures a **marker**: something whose level changes with an illness. The level is the test's score.

      Well people have levels from {{ a }} to {{ a + 60 }}. Ill people have levels from {{ a + 30 }} to {{ a + 90 }}.

      We draw each class as a curve, like a hill. It is tall where many people have that level. Its two thin ends are its **tails**.

      The two curves *overlap*: from {{ a + 30 }} to {{ a + 60 }}, a person could be ill or well. So wherever we put the cutoff, a tail lies on the wrong side of it. Those people are the test's mistakes.

  - heading: An example
    text: |
      The test is positive at or **above** the cutoff, which is on the right. Who is in the shaded regions, P and Q?

      {{ overlap([a + 30, a + 90], [a, a + 60], a + 45, ["Ill", "Well"], "Marker level") }}

      1. P is a tail of "Ill", on the negative side. These are the **false negatives**.
      2. Q is a tail of "Well", on the positive side. These are the **false positives**.

  - heading: Sliding the line
    text: |
      Here is another test. This time P and Q are two places for the cutoff.

      {{ overlap([a + 42, a + 102], [a, a + 60], [a + 42, a + 60], ["Ill", "Well"], "Marker level") }}

      At P, all of "Ill" is on the positive side. The **sensitivity** is 100%. To go further left would only add false alarms.

      At Q, all of "Well" is on the negative side. The **specificity** is 100%. To go further right would only add misses.

  - slip: |
      "The tail on the left is always the false negatives." No. For some illnesses the marker is *low*, and the test is positive **below** the cutoff. Then the two sides change places.

      So do not learn the picture by heart. Ask two things:

      1. Which curve is it? That gives the actual class.
      2. Which side of the cutoff is it on? That gives the prediction.

      When a cutoff moves, only the people between the old line and the new one get a new result.

  - heading: Your turn
    text: |
      This test is positive at or **below** the cutoff.

      {{ overlap([b, b + 60], [b + 30, b + 90], b + 45, ["Ill", "Well"], "Marker level") }}
    parts:
      - text: Region {{ region }} is the tail of which curve?
        shuffle: false
        options:
          - text: Ill
            right: region == "Q"
          - text: Well
            right: region == "P"
        hint: Which curve ends at the thin end of this region?
        solution: The "{{ "Well" if region == "P" else "Ill" }}" curve has its peak on the other side, and its tail crosses the cutoff.
      - text: So who is in region {{ region }}?
        shuffle: false
        options:
          - text: False positives
            right: region == "P"
          - text: False negatives
            right: region == "Q"
        hint: Here the test says "positive" on the left of the cutoff.
        solution: They are {{ "well, but they test positive" if region == "P" else "ill, but they test negative" }}.
      - text: The cutoff moves to the {{ way }}. Which mistake gets rarer?
        shuffle: false
        options:
          - text: False positives
            right: way == "left"
          - text: False negatives
            right: way == "right"
        hint: The positive side is on the left. Does it grow or shrink?
        solution: The positive side {{ "grows, so fewer ill people are missed" if way == "right" else "shrinks, so there are fewer false alarms" }}.

  - question: cutoff-on-curves
terms:
  marker: Something that a test measures, and whose level changes with an illness.
  tail: The thin end of a curve, where there are few cases.
