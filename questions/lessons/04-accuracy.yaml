title: Accuracy
after: [the-table, rows-and-columns]
rows: predicted
variables:
  tp: randint(11, 16)
  fp: randint(5, 7)
  fn: randint(2, 4)
  m: matrix(tp=tp, fp=fp, fn=fn, tn=50 - tp - fp - fn, labels=["Rain", "Dry"])
  tp2: randint(41, 59, 2)
  fp2: randint(5, 11, 2)
  fn2: randint(13, 21, 2)
  n: matrix(tp=tp2, fp=fp2, fn=fn2, tn=200 - tp2 - fp2 - fn2, labels=["Spam", "Not spam"])
steps:
  - heading: One number for a model
    text: |
      How good is a model? A number that answers this is called a **metric**. The simplest metric is accuracy.

      **Accuracy** is the share of all the predictions that are correct.

      A **share** is a part divided by the whole. If you get 8 out of 10 in a test, your share is 8/10 = 0.8. Multiply by 100 to get a **percentage**: 80%.

      A share is always from 0 to 1. You may use a calculator in all these lessons.

      A question may ask for "2 **decimal places**". That means two digits after the point. Look at the next digit, and round up if it is 5 or more. So 0.846 becomes 0.85, and 0.843 becomes 0.84.

  - heading: An example
    text: |
      {{ m.labelled }}

      1. A prediction is correct where the two labels of its cell agree. These are the *true* outcomes: TP + TN = {{ m.tp }} + {{ m.tn }} = {{ m.correct }}.
      2. Add all four cells to count all the predictions: {{ m.total }}.
      3. Divide: {{ m.correct }}/{{ m.total }} = {{ m.accuracy }}. The accuracy is **{{ percent(m.accuracy) }}**.

      $$\text{Accuracy} = \frac{\text{TP} + \text{TN}}{\text{TP} + \text{FP} + \text{FN} + \text{TN}}$$

  - heading: The other side
    text: |
      The **error rate** is the share of the predictions that are wrong. It counts both kinds of mistake.

      The weather app has FP + FN = {{ m.fp }} + {{ m.fn }} = {{ m.wrong }} wrong predictions. Its error rate is {{ m.wrong }}/{{ m.total }} = {{ m.error_rate }}.

      Each prediction is right or wrong. So accuracy and the error rate always add up to 1. Here, {{ m.accuracy }} + {{ m.error_rate }} = 1.

  - slip: |
      Many people count only TP as correct, and forget TN. But to say "Dry" on a dry day is correct too. Add **both** cells that start with T.

      Also check what the question wants. Accuracy counts the right predictions, and the error rate counts the wrong ones.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: How many predictions are correct?
        answer: n.correct
        hint: Add the two cells whose labels agree.
      - text: How many predictions are there in all?
        answer: n.total
        hint: Add all four cells.
      - text: What is the accuracy?
        answer: n.accuracy
        percent: true
        hint: Divide {{ n.correct }} by {{ n.total }}. Then multiply by 100.
      - text: What is the error rate?
        answer: n.error_rate
        percent: true
        hint: The accuracy and the error rate add up to 100%.

  - question: compute-accuracy
  - heading: One more
    question: accuracy-from-counts
terms:
  metric: A number that tells how good a model is.
  share: A part divided by the whole, from 0 to 1. Times 100, it is a percentage.
  accuracy: The share of all the predictions that are correct.
  error rate: The share of all the predictions that are wrong.
formulas:
  Accuracy: $\frac{\text{TP} + \text{TN}}{\text{TP} + \text{FP} + \text{FN} + \text{TN}}$
  Error rate: $\frac{\text{FP} + \text{FN}}{\text{TP} + \text{FP} + \text{FN} + \text{TN}}$ = 1 − accuracy
