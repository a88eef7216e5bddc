title: Rows and columns
after: [the-table]
variables:
  m: matrix(tp=randint(6, 9), fp=randint(4, 5), fn=randint(2, 3), tn=randint(11, 16), labels=["Rain", "Dry"], rows="predicted")
  n: matrix(tp=randint(21, 29), fp=randint(2, 5), fn=randint(6, 9), tn=randint(41, 58), labels=["Spam", "Not spam"], rows="actual")
steps:
  - heading: Two totals
    text: |
      Here is the weather app again. "Rain" is the positive class.

      {{ m.labelled }}

      How often did the app **say** "Rain"? Add the cells with *predicted Rain*:
      TP + FP = {{ m.tp }} + {{ m.fp }} = {{ m.predicted_positives }}. These are the **predicted positives**.

      How often did it **really** rain? Add the cells with *actual Rain*:
      TP + FN = {{ m.tp }} + {{ m.fn }} = {{ m.actual_positives }}. These are the **actual positives**. The other days are the **actual negatives**.

  - heading: The same table, turned round
    text: |
      Some books put the predictions in the rows. Other books put them in the columns. Both **layouts** are correct. Here are the same {{ m.total }} days in the other layout.

      {{ m.other_layout.labelled }}

      FP and FN have changed places. But FP is still *predicted Rain, actual Dry*, and it is still {{ m.fp }}.

  - slip: |
      "FP is always at the top right." It is not! If you learn the places by heart, you will mix up FP and FN when the layout changes.

      Even the order of the classes can change, so TP is not always at the top left.

      So do this with every new table:

      1. Find the word *Predicted*. Is it on the rows or on the columns?
      2. Read both labels of each cell.
      3. Write TP, FP, FN or TN beside it.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: Where are the predictions in this table?
        shuffle: false
        options: [In the rows, In the columns]
        answer: In the columns
        hint: The word above the table names the columns.
        solution: The word "Predicted" stands above the columns.
      - text: How many false positives are there?
        answer: n.fp
        hint: Find the cell with predicted "Spam" and actual "Not spam".
      - text: For how many emails does the model *say* "Spam"?
        answer: n.predicted_positives
        hint: Add the two cells with predicted "Spam".
      - text: How many emails *really are* spam?
        answer: n.actual_positives
        hint: Add the two cells with actual "Spam".

  - question: read-one-cell
  - heading: One more
    question: correct-cells-by-place
terms:
  layout: Which way round a table is. The predictions may be in the rows or in the columns.
  predicted positives: All the cases that the model calls positive, rightly or wrongly.
  actual positives: All the cases that really are positive, found or missed.
  actual negatives: All the cases that really are negative.
formulas:
  Predicted positives: $\text{TP} + \text{FP}$
  Actual positives: $\text{TP} + \text{FN}$
