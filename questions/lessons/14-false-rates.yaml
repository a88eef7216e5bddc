title: How often does each mistake happen?
after: [specificity, npv]
rows: predicted
variables:
  fn: randint(4, 6)
  fp: randint(10, 18, 2)
  m: matrix(tp=20 - fn, fp=fp, fn=fn, tn=200 - fp, labels=["Rain", "Dry"])
  n: matrix(tp=randint(15, 19), fp=randint(11, 15), fn=randint(6, 9), tn=randint(81, 98), labels=["Spam", "Not spam"])
steps:
  - heading: A count is not enough
    text: |
      A weather app gives {{ m.fp }} false alarms. Is that bad? It depends on how many dry days there were. Only a dry day can give a false alarm.

      So we turn the count into a share, which is also called a *rate*. The **false positive rate** (FPR) is the share of the actual negatives that the model gets wrong.

      $$\text{FPR} = \frac{\text{FP}}{\text{TN} + \text{FP}}$$

      Only a rainy day can be missed. So the **false negative rate** (FNR) is the share of the actual positives that the model gets wrong.

      $$\text{FNR} = \frac{\text{FN}}{\text{TP} + \text{FN}}$$

  - heading: An example
    text: |
      "Rain" is the positive class.

      {{ m.labelled }}

      1. Of the {{ m.actual_negatives }} dry days, it gets {{ m.fp }} wrong. FPR = {{ m.fp }}/{{ m.actual_negatives }} = **{{ m.fpr }}**.
      2. Of the {{ m.actual_positives }} rainy days, it gets {{ m.fn }} wrong. FNR = {{ m.fn }}/{{ m.actual_positives }} = **{{ m.fnr }}**.

      There are more false alarms than misses. Yet the app does worse on rainy days. A big class can have more mistakes, and still a lower *rate* of mistakes.

  - heading: Right and wrong add up to 1
    text: |
      The app is wrong on {{ percent(m.fpr) }} of the dry days, so it is right on the other {{ percent(m.specificity) }}. That is its specificity. So **FPR = 1 − specificity**.

      Other metrics come in such pairs, and many have a second name.

      | The share that is right | 1 minus that share |
      |---|---|
      | Sensitivity, or **true positive rate** | False negative rate |
      | Specificity, or **true negative rate** | False positive rate |
      | Precision, or PPV | **False discovery rate** |
      | Accuracy | Error rate, or **misclassification rate** |

      To *misclassify* a case is to put it in the wrong class.

  - slip: |
      "The false *positive* rate must be a share of the *positives*." No. A false positive is really a negative case, so divide by the **actual negatives**.

      If you divide FP by the predicted positives, you get the false discovery rate. Here that is {{ m.fp }}/{{ m.predicted_positives }}, or about {{ fixed(m.fdr, 2) }}. The FPR is only {{ m.fpr }}.

      Ask: which cases *could* have given this mistake? They are the denominator.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: How many emails could have given a false positive?
        answer: n.actual_negatives
        hint: Only an email that is really not spam can give a false alarm.
      - text: What is the false positive rate?
        answer: n.fpr
        decimals: 2
        hint: Divide the false alarms by those {{ n.actual_negatives }} emails.
      - text: What is the false negative rate?
        answer: n.fnr
        decimals: 2
        hint: Divide the misses by all the emails that really are spam.

  - question: false-positive-and-negative-rates
terms:
  false positive rate (FPR): The share of the actual negatives that the model calls positive.
  false negative rate (FNR): The share of the actual positives that the model misses.
  true positive rate: Another name for sensitivity, or recall.
  true negative rate: Another name for specificity.
  false discovery rate: The share of the positive predictions that are wrong.
  misclassification rate: Another name for the error rate.
formulas:
  False positive rate: $\frac{\text{FP}}{\text{TN} + \text{FP}}$ = 1 − specificity
  False negative rate: $\frac{\text{FN}}{\text{TP} + \text{FN}}$ = 1 − sensitivity
