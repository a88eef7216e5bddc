title: The area under the curve
after: [roc]
variables:
  good: scores(total=200, prevalence=0.5, sensitivity=uniform(0.86, 0.92), specificity=0.88)
  poor: scores(total=200, prevalence=0.5, sensitivity=uniform(0.62, 0.68), specificity=0.65)
  s: sorted(sample([n / 10 for n in integers(1, 9)], 4), reverse=true)
  t: sorted(sample([n / 10 for n in integers(1, 9)], 6), reverse=true)
  spam: '[t[pick([0, 2])], t[pick([3, 4])]]'
  others: '[t[1], t[3], t[4], t[5]]'
  wins: '[count([p > n for n in others]) + count([p == n for n in others]) / 2 for p in spam]'
  emails: scores(positives=spam, negatives=others)
require: emails.auc > 0.5
steps:
  - heading: Which app is better?
    text: |
      Weather app P is better than app Q. Its ROC curve has more *area* below it.

      {{ roc(good, poor) }}

  - heading: One number for a whole curve
    text: |
      The **area under the curve** (AUC) is the share of the square that lies below the ROC curve. App P has about {{ fixed(good.auc, 2) }}, and app Q has about {{ fixed(poor.auc, 2) }}.

      It has a second meaning. Pick one rainy day and one dry day. The AUC is the chance that the rainy day has the higher score. A *tie*, where the two scores are equal, counts as half.

      | AUC | The scores |
      |:-:|---|
      | 1 | put every positive case above every negative one |
      | 0.5 | tell nothing: they are random, or all the same |
      | 0 | put every positive case below every negative one |

  - heading: An example
    text: |
      So we can find the AUC with no drawing. Pair each positive case with each negative one, and count the pairs that are in the right order.

      | Actual | Scores |
      |---|---|
      | Rain | {{ s[0] }}, {{ s[2] }} |
      | Dry | {{ s[1] }}, {{ s[2] }}, {{ s[3] }} |

      1. There are 2 rainy days and 3 dry days. That makes 2 × 3 = 6 pairs.
      2. The rainy {{ s[0] }} beats all three dry days. That counts 3.
      3. The rainy {{ s[2] }} loses to {{ s[1] }}, ties with {{ s[2] }}, and beats {{ s[3] }}. That counts 0 + 0.5 + 1 = 1.5.
      4. Add, and divide by the pairs: (3 + 1.5)/6 = **0.75**.

  - slip: |
      "The AUC is 0.75, so 75% of the predictions are right." No, that would be the accuracy. Accuracy needs one cutoff. The AUC uses none: it looks only at the *order* of the scores.

      "A useless model has an AUC of 0." No, it has **0.5**, because luck puts half of the pairs in the right order. That is so however rare the positive class is.

  - heading: Your turn
    text: |
      "Spam" is the positive class. A tie counts as half.

      | Actual | Scores |
      |---|---|
      | Spam | {{ spam }} |
      | Not spam | {{ others }} |
    parts:
      - text: How many pairs of one spam email and one other email are there?
        answer: len(spam) * len(others)
        hint: Multiply the sizes of the two classes.
        solution: 2 × 4 = 8
      - text: How many pairs are in the right order? Add a half for a tie.
        answer: sum(wins)
        decimals: 1
        hint: The spam score {{ spam[0] }} beats {{ wins[0] }} of the others. Now do the same for {{ spam[1] }}.
        solution: The {{ spam[0] }} beats {{ wins[0] }}. The {{ spam[1] }} beats {{ wins[1] - 0.5 }}, and ties with 1. So {{ wins[0] }} + {{ wins[1] - 0.5 }} + 0.5 = {{ answer }}.
      - text: What is the AUC?
        answer: emails.auc
        decimals: 2
        hint: Divide {{ sum(wins) }} by the number of pairs.

  - question: auc-from-scores
terms:
  area under the curve (AUC): The chance that a positive case has a higher score than a negative one. It is 1 for a perfect model, and 0.5 for guessing.
formulas:
  AUC: $\frac{\text{pairs in the right order} + \text{half the ties}}{\text{all the pairs}}$
