title: Precision
after: [rows-and-columns, accuracy]
rows: predicted
variables:
  fp: randint(4, 8)
  m: matrix(tp=20 - fp, fp=fp, fn=randint(2, 3), tn=randint(21, 29), labels=["Rain", "Dry"])
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(9, 14), tn=randint(41, 58), labels=["Spam", "Not spam"])
steps:
  - heading: Can I trust a "yes"?
    text: |
      The app says "Rain". Should you believe it?

      To find out, look only at the days when it **said** "Rain". How often was it right?

      That share is the **precision**. It is the share of the positive predictions that are right.

      $$\text{Precision} = \frac{\text{TP}}{\text{TP} + \text{FP}}$$

      The top of a fraction is its **numerator**. The bottom is its **denominator**. Here the denominator is TP + FP: all the predicted positives.

  - heading: An example
    text: |
      {{ m.labelled }}

      1. The app said "Rain" on TP + FP = {{ m.tp }} + {{ m.fp }} = {{ m.predicted_positives }} days.
      2. It was right on TP = {{ m.tp }} of them.
      3. Divide: {{ m.tp }}/{{ m.predicted_positives }} = **{{ m.precision }}**.

      So when this app says "Rain", it is right {{ percent(m.precision) }} of the time.

  - heading: The table turned round
    text: |
      Here are the same days in the other layout. The predictions are now in the columns.

      {{ m.other_layout.labelled }}

      *Predicted Rain* was a row, and now it is a column. The precision is still {{ m.tp }}/({{ m.tp }} + {{ m.fp }}) = {{ m.precision }}.

      So do not always add along the top row. Find the word *Predicted* first.

  - heading: What changes precision?
    text: |
      - Each false alarm (FP) makes precision lower.
      - If the model says "positive" and is right every time, precision is 1. It can never be more than 1.
      - FN and TN are not in the formula, so they do not change it.

      What if a model *never* says "positive"? Then TP + FP = 0, and we cannot divide by 0. We say that its precision is **undefined**. It has no value, not even 0.

  - slip: |
      Some people divide TP by FP alone. But a share is a part divided by the *whole*, and the whole is TP **+** FP. If your answer is more than 1, check the denominator.

      And do not divide by *all* the cases. Here the whole is only the cases for which the model said "positive".

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: For how many emails does the model say "Spam"?
        answer: n.predicted_positives
        hint: Add the two cells with predicted "Spam".
      - text: How many of those really are spam?
        answer: n.tp
        hint: Find the cell with predicted "Spam" and actual "Spam".
      - text: What is the precision?
        answer: n.precision
        decimals: 2
        hint: Divide the {{ n.tp }} right ones by all {{ n.predicted_positives }}.

  - question: compute-precision
terms:
  precision: The share of the positive predictions that are right.
  numerator: The top of a fraction.
  denominator: The bottom of a fraction.
  undefined: With no value, because we would have to divide by 0.
formulas:
  Precision: $\frac{\text{TP}}{\text{TP} + \text{FP}}$
