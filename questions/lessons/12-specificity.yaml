title: Specificity
after: [recall]
rows: predicted
variables:
  fp: randint(6, 9)
  m: matrix(tp=randint(12, 16), fp=fp, fn=1, tn=50 - fp, labels=["Rain", "Dry"])
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(9, 14), tn=randint(41, 58), labels=["Spam", "Not spam"])
steps:
  - heading: What about the dry days?
    text: |
      A nervous weather app says "Rain" every day. It misses no rain, so its recall is 1. But it is useless. Recall never looks at the dry days.

      So look only at the days that were **really** dry. These are the **actual negatives**. On how many of them did the app say "Dry"?

      That share is the **specificity**. It is the share of the actual negatives that the model calls negative.

      $$\text{Specificity} = \frac{\text{TN}}{\text{TN} + \text{FP}}$$

      The nervous app never says "Dry", so its specificity is 0.

  - heading: An example
    text: |
      Here is a better app. "Rain" is the positive class.

      {{ m.labelled }}

      1. It was really dry on TN + FP = {{ m.tn }} + {{ m.fp }} = {{ m.actual_negatives }} days.
      2. The app said "Dry" on TN = {{ m.tn }} of them.
      3. Divide: {{ m.tn }}/{{ m.actual_negatives }} = **{{ m.specificity }}**.

      If you get a story and no table, draw the table first. "It said Rain on {{ m.predicted_positives }} days, and was right on {{ m.tp }}" tells you that FP = {{ m.predicted_positives }} − {{ m.tp }} = {{ m.fp }}.

  - heading: Two metrics that go together
    text: |
      Doctors judge a test by its sensitivity (recall) and its specificity. "Ill" is the positive class.

      | Metric | Looks only at | When it is high, there are few |
      |---|---|---|
      | Sensitivity | ill people | misses (FN) |
      | Specificity | well people | false alarms (FP) |

      To **screen** is to test many people who seem well, to find the few who are ill. It must not miss them, so it needs high **sensitivity**.

      To **confirm** is to make sure, before a risky treatment. It must not give false alarms, so it needs high **specificity**.

  - slip: |
      "Specificity is about negatives, so I add TN and FN." But a false negative is really a *positive* case: a rainy day that was missed.

      A dry day can only be a true negative or a false **positive**. So the denominator is TN + FP.

      The two long names are easy to mix up, too. Se**n**sitivity is lowered by false **n**egatives. S**p**ecificity is lowered by false **p**ositives.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: How many emails really are not spam?
        answer: n.actual_negatives
        hint: Add the two cells with actual "Not spam".
      - text: For how many of those does the model say "Not spam"?
        answer: n.tn
        hint: Find the cell with actual "Not spam" and predicted "Not spam".
      - text: What is the specificity?
        answer: n.specificity
        decimals: 2
        hint: Divide the {{ n.tn }} that it gets right by all {{ n.actual_negatives }}.

  - question: compute-specificity
  - heading: One more
    question: screen-or-confirm
terms:
  specificity: The share of the actual negatives that the model calls negative.
  screen: To test many people who seem well, to find the few who are ill.
formulas:
  Specificity: $\frac{\text{TN}}{\text{TN} + \text{FP}}$
