title: Reports that programs print
after: [software-output, class-averages, balanced-accuracy, kappa, working-back]
variables:
  m: matrix(tp=randint(12, 14), fp=randint(8, 9), fn=randint(4, 5), tn=randint(51, 59), labels=["Rain", "Dry"], rows="predicted")
  recall: fixed(m.recall, 2)
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(10, 14), tn=randint(41, 58), labels=["Spam", "Not spam"], rows="actual")
  shown: fixed(n.recall, 2)
require:
  # Programs round a tie to the even digit, and the lesson's own figures must match theirs.
  - all([x * 1000 % 10 != 5 for x in [m.recall, m.specificity, m.precision, n.recall, n.specificity]])
steps:
  - heading: One line for each class
    text: |
      A program can work out the metrics for you. Your job is to find the right number.

      In scikit-learn's **report**, each class has a line. That line takes **that class as positive**, against the rest. It gives the precision, the recall, the F1 score and the support.

      Below those lines are the accuracy, and the macro and weighted averages.

      A class with a low recall is often missed. A class with a low precision is often predicted wrongly.

  - heading: An example
    text: |
      Here is the report on the weather app. Our positive class is "Rain".

      {{ m.sklearn_report }}

      1. The "Rain" line gives the precision, {{ fixed(m.precision, 2) }}, and the recall, {{ recall }}.
      2. The specificity is the share of the dry days that are found. That is the **recall on the "Dry" line**: {{ fixed(m.specificity, 2) }}.
      3. TP is recall × support: {{ recall }} × {{ m.actual_positives }} = {{ recall * m.actual_positives }}. The report rounds its numbers, so take the nearest whole number: **{{ m.tp }}**.

  - heading: The same days in R
    text: |
      **caret** is a tool for R. Its report is long. These are the lines to look for.

      ```
                Reference
      Prediction Rain Dry
            Rain   {{ m.tp }}   {{ m.fp }}
            Dry     {{ m.fn }}  {{ m.tn }}

           Sensitivity : {{ fixed(m.sensitivity, 4) }}
           Specificity : {{ fixed(m.specificity, 4) }}
        Pos Pred Value : {{ fixed(m.ppv, 4) }}
        Neg Pred Value : {{ fixed(m.npv, 4) }}
      'Positive' Class : Rain
      ```

      *Reference* means actual. *Pos Pred Value* is the PPV, or precision, and *Neg Pred Value* is the NPV. F1 is not there, so find it from the precision and the sensitivity. You can skip any line that you do not know.

  - slip: |
      It is easy to read the first line that says "recall". But in scikit-learn's report that line was for "Dry". It gave {{ fixed(m.specificity, 2) }}, which is our specificity.

      A program does not know what you are looking for. Unless you tell it, caret takes the *first* class as positive.

      So in scikit-learn, find the line of your positive class. In caret, read the **last line first**.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n.sklearn_report }}
    parts:
      - text: What is the sensitivity?
        answer: n.recall
        decimals: 2
        hint: Sensitivity is recall. Read it on the line of the positive class.
        solution: It is the recall on the line "Spam".
      - text: What is the specificity?
        answer: n.specificity
        decimals: 2
        hint: It is the recall of the negative class.
        solution: It is the recall on the line "Not spam".
      - text: How many true positives are there? Give the nearest whole number.
        answer: round(shown * n.actual_positives)
        hint: On the line "Spam", multiply the recall by the support.
        solution: '{{ shown }} × {{ n.actual_positives }} = {{ shown * n.actual_positives }}, so TP = {{ n.tp }}.'

  - question: caret-report
terms:
  caret: A tool for the language R. Its report has the predictions in the rows, and calls the actual class "Reference".
