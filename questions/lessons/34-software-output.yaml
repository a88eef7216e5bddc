title: Tables that programs print
after: [positive-class, one-against-the-rest]
variables:
  m: matrix(tp=randint(12, 16), fp=randint(6, 9), fn=randint(2, 4), tn=randint(31, 39), labels=["Rain", "Dry"], rows="predicted")
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(9, 14), tn=randint(41, 58), labels=["Spam", "Not spam"], rows="actual")
steps:
  - heading: A table from R
    text: |
      Programs print a confusion matrix with few labels, or none. You need not write code to read one. This is from **R**, a language for statistics.

      {{ m.r_table }}

      The first line is the command. The first name in its brackets goes in the **rows**, and the second in the columns. Here the predictions are in the rows, but the person who types it can choose either way.

      R puts the classes in **alphabetical order**. "Rain" is our positive class, but "Dry" comes first. So TP = {{ m.tp }} is at the *bottom right*.

      With more classes, read it in the same way. The diagonal is still correct.

  - heading: The same days in Python
    text: |
      **scikit-learn** is a tool for the language Python. It prints an *array*: rows of bare numbers in square brackets.

      {{ m.sklearn }}

      Its **rows are the actual classes**, and its columns are the predictions. Both follow the list of classes. `y_true` holds the actual classes, and `y_pred` the predictions.

      1. The first row is actual "Dry". So TN = {{ m.tn }}, and FP = {{ m.fp }}.
      2. The second row is actual "Rain". So FN = {{ m.fn }}, and TP = {{ m.tp }}.
      3. The recall is {{ m.tp }}/({{ m.tp }} + {{ m.fn }}), which is about **{{ fixed(m.recall, 2) }}**.

  - slip: |
      "TP is at the top left." In both of these tables, the top left is **TN**. If you take it for TP, your "recall" is really the specificity.

      And look at the top right. It was FN = {{ m.fn }} in R, but FP = {{ m.fp }} in scikit-learn.

      So ask three things before you use a formula:

      1. What is in the rows?
      2. In what order are the classes?
      3. Which class is positive?

      Then write TP, FP, FN and TN beside the numbers.

  - heading: Your turn
    text: |
      scikit-learn prints this. "Spam" is the positive class.

      {{ n.sklearn }}
    parts:
      - text: Which emails are in the first row?
        shuffle: false
        options: [Actual "Spam", Actual "Not spam", Predicted "Spam", Predicted "Not spam"]
        answer: Actual "Not spam"
        hint: The rows are the actual classes. Which class is first in the list?
        solution: The rows are the actual classes, and "Not spam" is first in the list.
      - text: How many true positives are there?
        answer: n.tp
        hint: The class "Spam" is second, both in the rows and in the columns.
      - text: How many false positives are there?
        answer: n.fp
        hint: Take the row for actual "Not spam", and the column for predicted "Spam".
      - text: What is the precision?
        answer: n.precision
        decimals: 2
        hint: Divide {{ n.tp }} by {{ n.tp }} + {{ n.fp }}.

  - question: r-table-rates
terms:
  scikit-learn: A tool for the language Python. Its tables have the actual classes in the rows.
