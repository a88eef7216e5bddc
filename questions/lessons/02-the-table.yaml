title: The confusion matrix
after: [four-outcomes]
rows: predicted
variables:
  m: matrix(tp=randint(6, 9), fp=randint(4, 5), fn=randint(2, 3), tn=randint(11, 16), labels=["Rain", "Dry"])
  n: matrix(tp=randint(21, 29), fp=randint(2, 5), fn=randint(6, 9), tn=randint(41, 58), labels=["Spam", "Not spam"])
steps:
  - heading: Counting the outcomes
    text: |
      One day tells us little about a weather app. So we check it on {{ m.total }} days, and count each outcome. "Rain" is the positive class.

      {{ m }}

      This table is a **confusion matrix**. *Matrix* means a table of numbers. It shows how often the model confuses, or mixes up, the two classes.

      Each box is a **cell**. A **row** goes across, and a **column** goes down. The word on the left, *Predicted*, names the rows. The word on top, *Actual*, names the columns.

  - heading: Reading a cell
    text: |
      {{ m.labelled }}

      Every cell has two labels: one for its row, and one for its column.

      Find the {{ m.fp }}. Its row says *predicted Rain*. Its column says *actual Dry*. The app said positive and was wrong. So there are {{ m.fp }} false positives (FP).

      Each day is in exactly one cell. So the four cells add up to the number of predictions: {{ m.tp }} + {{ m.fp }} + {{ m.fn }} + {{ m.tn }} = {{ m.total }}.

  - heading: From a story to the table
    text: |
      Sometimes you get a story, and must find the four cells yourself.

      > Of the {{ m.actual_positives }} rainy days, the app said "Rain" on {{ m.tp }}. Of the {{ m.actual_negatives }} dry days, it said "Dry" on {{ m.tn }}.

      Take one sentence at a time.

      1. It was right on {{ m.tp }} rainy days, so **TP = {{ m.tp }}**.
      2. It missed the other rainy days, so **FN** = {{ m.actual_positives }} − {{ m.tp }} = **{{ m.fn }}**.
      3. It was right on {{ m.tn }} dry days, so **TN = {{ m.tn }}**.
      4. The other dry days were false alarms, so **FP** = {{ m.actual_negatives }} − {{ m.tn }} = **{{ m.fp }}**.

  - slip: |
      It is easy to copy the {{ m.actual_positives }} from "of the {{ m.actual_positives }} rainy days" into a cell. But that number is *two* cells together: the rainy days that were found, and those that were missed.

      When you finish, add up your four cells. You should get the number of all the cases.

  - heading: Your turn
    text: |
      A model looks for spam, and "Spam" is the positive class.

      Of the {{ n.actual_positives }} spam emails, it says "Spam" for {{ n.tp }}. Of the {{ n.actual_negatives }} other emails, it says "Not spam" for {{ n.tn }}.
    parts:
      - text: How many true positives (TP) are there?
        answer: n.tp
        slips:
          - value: n.actual_positives
            say: That is all the spam emails. It is two cells together, those that the model finds and those that it misses.
        hint: These emails are spam, and the model says "Spam".
        solution: The model says "Spam" for {{ n.tp }} of the spam emails.
      - text: How many spam emails does it miss? These are the false negatives (FN).
        answer: n.fn
        slips:
          - value: n.actual_positives
            say: That is all the spam emails. It is two cells together, those that the model finds and those that it misses.
        hint: Start with all the spam emails. Take away those that it finds.
        solution: FN = {{ n.actual_positives }} − {{ n.tp }} = {{ n.fn }}
      - text: How many false alarms (FP) are there?
        answer: n.fp
        slips:
          - value: n.actual_negatives
            say: That is all the other emails. It is two cells together, those that the model gets right and its false alarms.
        hint: Start with the emails that are not spam. Take away those that it gets right.
        solution: FP = {{ n.actual_negatives }} − {{ n.tn }} = {{ n.fp }}
      - text: Now fill in the table, one cell at a time.
        fill: n
        hint: Read both labels of the cell. TP = {{ n.tp }}, FP = {{ n.fp }}, FN = {{ n.fn }} and TN = {{ n.tn }}.

  - question: matrix-from-story
terms:
  confusion matrix: A table that counts how often each of the four outcomes happened.
  cell: One box of the table. A row of cells goes across, and a column goes down.
formulas:
  All cases: $\text{TP} + \text{FP} + \text{FN} + \text{TN}$
