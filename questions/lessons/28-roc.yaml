title: The ROC curve
after: [moving-the-cutoff]
rows: predicted
variables:
  days: scores(total=200, prevalence=0.5, sensitivity=uniform(0.76, 0.84), specificity=uniform(0.76, 0.84))
  high: days.at(0.7)
  middle: days.at(0.5)
  low: days.at(0.25)
  tp: randint(12, 17)
  fp: randint(3, 9)
  n: matrix(tp=tp, fp=fp, fn=20 - tp, tn=50 - fp, labels=["Spam", "Not spam"])
  lowered: pick([true, false])
require:
  - 0 < high.fp < middle.fp - 5 and middle.fp < low.fp - 5
  - high.tp + 5 < middle.tp < low.tp - 5 and low.fn > 0
steps:
  - heading: Every cutoff in one picture
    text: |
      Each cutoff gives a new table. To compare them, we draw each table as one point.

      - Go **across** by its false positive rate, which is 1 − specificity. This is the *horizontal* axis.
      - Go **up** by its true positive rate, which is the sensitivity. This is the *vertical* axis.

      These two numbers are the point's *coordinates*. We write them as (across, up).

      Do this for every cutoff, and join the points. That is the **ROC curve**. The letters stand for "receiver operating characteristic", an old name from radar.

  - heading: An example
    text: |
      A weather app gives scores to 100 rainy days and 100 dry days. "Rain" is the positive class. We try three cutoffs.

      | Cutoff | FP | TP | Point |
      |:-:|:-:|:-:|---|
      | 0.7 | {{ high.fp }} | {{ high.tp }} | P = ({{ high.fpr }}, {{ high.sensitivity }}) |
      | 0.5 | {{ middle.fp }} | {{ middle.tp }} | Q = ({{ middle.fpr }}, {{ middle.sensitivity }}) |
      | 0.25 | {{ low.fp }} | {{ low.tp }} | R = ({{ low.fpr }}, {{ low.sensitivity }}) |

      Take the cutoff 0.5.

      1. Of the 100 dry days, {{ middle.fp }} give a false alarm. Go across by {{ middle.fp }}/100 = **{{ middle.fpr }}**.
      2. Of the 100 rainy days, {{ middle.tp }} are found. Go up by {{ middle.tp }}/100 = **{{ middle.sensitivity }}**.

  - heading: The curve
    text: |
      {{ roc(days, high, middle, low) }}

      As the cutoff falls, the point moves **up and to the right**, from P to Q to R.

  - heading: Places to know
    text: |
      - **Bottom left**, (0, 0). The cutoff is so high that the model never says "positive". It gives no false alarms, but it finds nothing.
      - **Top right**, (1, 1). The cutoff is so low that the model always says "positive". It misses nothing, but its specificity is 0.
      - **Top left**, (0, 1). No false alarms, and no misses. This is a perfect model.

      The diagonal line from (0, 0) to (1, 1) is what guessing gives. A guesser says "positive" just as often in both classes.

      A new cutoff only slides you along the curve. To lift the curve towards the top left, you need a better model.

  - slip: |
      Many people go across by the specificity. But that axis shows **1 − specificity**. A specificity of {{ middle.specificity }} is drawn at {{ middle.fpr }}. So a high specificity is on the *left*.

      And the cutoff is on neither axis. The *highest* cutoff gives the *lowest* point.

  - heading: Your turn
    text: |
      "Spam" is the positive class. Find this table's point on an ROC plot.

      {{ n }}
    parts:
      - text: How far across is it?
        answer: n.fpr
        decimals: 2
        hint: This is the false positive rate. Divide FP by all the emails that are not spam.
      - text: How far up is it?
        answer: n.sensitivity
        decimals: 2
        hint: This is the true positive rate. Divide TP by all the spam emails.
      - text: The cutoff is made much {{ "lower" if lowered else "higher" }}. Which way does the point move?
        shuffle: false
        options:
          - text: Up and to the right
            right: lowered
          - text: Down and to the left
            right: not lowered
          - Up and to the left
        hint: Will the model say "Spam" more often, or less often? TP and FP move the same way.
        solution: The model says "Spam" {{ "more" if lowered else "less" }} often, so both rates {{ "rise" if lowered else "fall" }}.

  - question: cutoffs-on-roc
terms:
  ROC curve: A line with one point for each cutoff. The false positive rate goes across, and the true positive rate goes up.
