title: Balanced accuracy
after: [rare-classes, specificity]
rows: predicted
variables:
  tp: randint(4, 8, 2)
  tn: pick([882, 931])
  m: matrix(tp=tp, fp=980 - tn, fn=20 - tp, tn=tn, labels=["Ill", "Well"])
  tp2: randint(8, 14, 2)
  fp2: randint(8, 20, 4)
  n: matrix(tp=tp2, fp=fp2, fn=20 - tp2, tn=200 - fp2, labels=["Spam", "Not spam"])
steps:
  - heading: One vote for each class
    text: |
      Of 1000 people, only 20 are ill. The lazy model says "Well" for everyone, and its accuracy is 98%.

      Accuracy gives each *case* one vote, so the big class decides it. We can give each *class* one vote instead. Find the share that is right in each actual class, and take the average of the two.

      Those two shares are the sensitivity and the specificity. Their average is the **balanced accuracy**.

      $$\text{Balanced accuracy} = \frac{\text{sensitivity} + \text{specificity}}{2}$$

      The lazy model gets (0 + 1)/2 = 0.5. So does a model that tosses a coin. A perfect model gets 1.

  - heading: An example
    text: |
      "Ill" is the positive class.

      {{ m.labelled }}

      1. The sensitivity is {{ m.tp }}/{{ m.actual_positives }} = {{ m.sensitivity }}.
      2. The specificity is {{ m.tn }}/{{ m.actual_negatives }} = {{ m.specificity }}.
      3. Add them, and divide by 2: ({{ m.sensitivity }} + {{ m.specificity }})/2 = **{{ m.balanced_accuracy }}**.

      The plain accuracy is {{ m.accuracy }}. It hides that this test misses most of the ill people. The balanced accuracy does not.

  - slip: |
      Some people add the counts first: ({{ m.tp }} + {{ m.tn }})/({{ m.actual_positives }} + {{ m.actual_negatives }}). But that is the plain accuracy again. **Divide first**, inside each class. Then take the average.

      And use the two *actual* classes. Precision is no part of balanced accuracy.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: What is the sensitivity?
        answer: n.sensitivity
        decimals: 2
        hint: Of the emails that really are spam, what share does the model get right?
      - text: What is the specificity?
        answer: n.specificity
        decimals: 2
        hint: Of the emails that really are not spam, what share does the model get right?
      - text: What is the balanced accuracy?
        answer: n.balanced_accuracy
        decimals: 2
        hint: Add {{ n.sensitivity }} and {{ n.specificity }}. Then divide by 2.

  - question: compute-balanced-accuracy
terms:
  balanced accuracy: The average of sensitivity and specificity. Each class counts the same, however small it is.
formulas:
  Balanced accuracy: $\frac{\text{sensitivity} + \text{specificity}}{2}$
