title: Recall
after: [precision]
rows: predicted
variables:
  fn: randint(2, 5)
  m: matrix(tp=20 - fn, fp=randint(7, 11), fn=fn, tn=randint(21, 29), labels=["Rain", "Dry"])
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(9, 14), tn=randint(41, 58), labels=["Spam", "Not spam"])
steps:
  - heading: Did it find them all?
    text: |
      Here is a new question about the weather app. When rain really comes, does the app warn you?

      Look only at the days when it **really** rained. How many did the app find?

      That share is the **recall**. It is the share of the actual positives that the model finds.

      $$\text{Recall} = \frac{\text{TP}}{\text{TP} + \text{FN}}$$

      Doctors call it **sensitivity**. It is the same number.

  - heading: An example
    text: |
      {{ m.labelled }}

      1. It really rained on TP + FN = {{ m.tp }} + {{ m.fn }} = {{ m.actual_positives }} days.
      2. The app found TP = {{ m.tp }} of them.
      3. Divide: {{ m.tp }}/{{ m.actual_positives }} = **{{ m.recall }}**.

      Each miss (FN) makes recall lower. With no misses, recall is 1. FP and TN are not in the formula, so they do not change it.

  - heading: The table turned round
    text: |
      Here are the same days in the other layout. The actual classes are now in the rows.

      {{ m.other_layout.labelled }}

      *Actual Rain* was a column, and now it is a row. The recall is still {{ m.tp }}/({{ m.tp }} + {{ m.fn }}) = {{ m.recall }}.

      So find the word *Actual* first. If you add the wrong way, you get the precision.

  - slip: |
      Precision and recall are easy to mix up. Both have TP as the numerator. Only the denominator is different.

      | Metric | Starts from | Denominator | Lowered by |
      |---|---|---|---|
      | Precision | what the model said | TP + FP | false alarms |
      | Recall | what is really so | TP + FN | misses |

      To remember: **p**recision starts from the **p**redicted positives. **Re**call starts from the **re**al positives. Neither one divides by *all* the cases.

      They are two different numbers. They need not be equal, and they need not add up to 1. A good model has both near 1.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: How many emails really are spam?
        answer: n.actual_positives
        hint: Add the two cells with actual "Spam".
      - text: How many of those does the model find?
        answer: n.tp
        hint: Find the cell with actual "Spam" and predicted "Spam".
      - text: What is the recall?
        answer: n.recall
        decimals: 2
        hint: Divide the {{ n.tp }} that it finds by all {{ n.actual_positives }}.
      - text: Now find the precision, to compare.
        answer: n.precision
        decimals: 2
        hint: Start from the emails for which the model *says* "Spam".

  - question: compute-recall
terms:
  recall: The share of the actual positives that the model finds.
  sensitivity: Another name for recall.
formulas:
  Recall: $\frac{\text{TP}}{\text{TP} + \text{FN}}$
