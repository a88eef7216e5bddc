title: Changing the positive class
after: [f1, npv]
rows: predicted
variables:
  fn: randint(6, 8)
  fp: randint(2, 4)
  m: matrix(tp=20 - fn, fp=fp, fn=fn, tn=50 - fp, labels=["Rain", "Dry"])
  other: m.swapped
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(9, 14), tn=randint(41, 58), labels=["Spam", "Not spam"])
  real: n.swapped
steps:
  - heading: We choose what to look for
    text: |
      A farmer hopes for rain. For her, "Rain" is the positive class.

      {{ m.labelled }}

      Her recall is the share of the rainy days that the app finds: {{ m.tp }}/{{ m.actual_positives }} = {{ m.recall }}. Her specificity is {{ m.tn }}/{{ m.actual_negatives }} = {{ m.specificity }}.

      A house painter uses the same app. But he is looking for dry days. For him, **"Dry"** is the positive class. What changes?

  - heading: An example
    text: |
      Here are the same {{ m.total }} days for the painter, with "Dry" first.

      {{ other.labelled }}

      No day has changed. But every cell has a new name.

      1. The {{ other.tp }} days with *predicted Dry, actual Dry* were TN. Now they are **TP**.
      2. The {{ other.fn }} days with *predicted Rain, actual Dry* were FP. Now they are **FN**.
      3. His recall is {{ other.tp }}/{{ other.actual_positives }} = **{{ other.recall }}**. That was the farmer's specificity!

  - heading: What changes places?
    text: |
      When the other class is made positive, these pairs change places:

      - TP and TN
      - FP and FN
      - recall and specificity
      - precision and NPV

      A right prediction is still right. So **accuracy stays the same**.

      The F1 score can change, because it is made from precision and recall.

  - slip: |
      It is easy to take the class that *sounds* positive, or the one that comes first in the table. Then you get the specificity when you want the recall. Always read which class the question calls positive.

      And do not mix this up with reading a table the wrong way round:

      | If you | Then your "recall" is really the |
      |---|---|
      | take the other class as positive | specificity |
      | take the rows for the columns | precision |

  - heading: Your turn
    text: |
      You want to find your real letters. So **"Not spam"** is the positive class.

      {{ n }}
    parts:
      - text: How many true positives are there?
        answer: real.tp
        hint: Find the cell in which both labels are the positive class, "Not spam".
      - text: How many false negatives are there?
        answer: real.fn
        hint: The negative class is now "Spam". Where does the model say it wrongly?
      - text: What is the recall?
        answer: real.recall
        decimals: 2
        hint: Use TP/(TP + FN), with the two counts that you have just found.

  - question: change-positive-class
  - heading: One more
    question: metric-after-class-change
