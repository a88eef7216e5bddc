title: Moving the cutoff
after: [false-rates, costly-errors, rare-classes]
variables:
  s: sorted(sample([n / 20 for n in integers(1, 19)], 10), reverse=true)
  rainy: '[s[0], s[1], s[3], s[4], s[6]]'
  dry: '[s[2], s[5], s[7], s[8], s[9]]'
  days: scores(positives=rainy, negatives=dry)
  high: days.at(s[3])
  low: days.at(s[6])
  t: sorted(sample([n / 20 for n in integers(1, 19)], 10), reverse=true)
  spam: '[t[0], t[1], t[2], t[4], t[6]]'
  others: '[t[3], t[5], t[7], t[8], t[9]]'
  emails: scores(positives=spam, negatives=others)
  moved: pick([t[1], t[7]])
  before: emails.at(t[4])
  after: emails.at(moved)
steps:
  - heading: How sure is sure enough?
    text: |
      Inside, a weather app does not think "Rain" or "Dry". It gives each day a **score**. The higher the score, the more it expects rain.

      To get a prediction, we choose a **cutoff**, also called a *threshold*. The app says "Rain" if the score is **at least** the cutoff. So a score that equals the cutoff counts as positive.

      A new cutoff gives new predictions from the same scores, and so a new confusion matrix.

  - heading: From scores to a table
    text: |
      Here are ten days. "Rain" is the positive class.

      | Actual | Scores |
      |---|---|
      | Rain | {{ rainy }} |
      | Dry | {{ dry }} |

      Take a cutoff of {{ s[3] }}.

      1. Three rainy days reach it, so **TP = 3**. The other two give **FN = 2**.
      2. One dry day reaches it, so **FP = 1**. The other four give **TN = 4**.

  - heading: Another cutoff
    text: |
      Now lower the cutoff to {{ s[6] }}. The scores stay the same, but more of them reach it: two more rainy days, and one more dry day.

      | Cutoff | TP | FP | FN | TN | Sensitivity | Specificity |
      |:-:|:-:|:-:|:-:|:-:|:-:|:-:|
      | {{ s[3] }} | {{ high.tp }} | {{ high.fp }} | {{ high.fn }} | {{ high.tn }} | {{ high.sensitivity }} | {{ high.specificity }} |
      | {{ s[6] }} | {{ low.tp }} | {{ low.fp }} | {{ low.fn }} | {{ low.tn }} | {{ low.sensitivity }} | {{ low.specificity }} |

      A **lower** cutoff can only turn a "no" into a "yes". So:

      - TP, FP, the sensitivity and the false positive rate rise, or stay the same.
      - TN, FN, the specificity and the false negative rate fall, or stay the same.

      A **higher** cutoff does the opposite. So lower the cutoff if misses are costlier, and raise it if false alarms are. You trade one mistake for the other.

  - slip: |
      "Raise the cutoff, and you raise the sensitivity." No. A higher cutoff is harder to reach, so the model says "positive" *less* often. Always ask first: will there be more positive predictions, or fewer?

      "Then a higher cutoff always raises the precision." Often, but not always. For our ten days, it is {{ days.at(s[4]).tp }}/{{ days.at(s[4]).predicted_positives }} at a cutoff of {{ s[4] }}, but only {{ high.tp }}/{{ high.predicted_positives }} at {{ s[3] }}.

      Precision, NPV, accuracy and F1 can go either way. You must work them out.

      The prevalence never moves. A cutoff cannot change the weather.

  - heading: Your turn
    text: |
      A model says "Spam", the positive class, if the score is at least the cutoff. The cutoff is **{{ t[4] }}**.

      | Actual | Scores |
      |---|---|
      | Spam | {{ spam }} |
      | Not spam | {{ others }} |
    parts:
      - text: How many true positives are there?
        answer: before.tp
        hint: Count the spam emails that reach the cutoff. A score of exactly {{ t[4] }} counts.
        solution: The spam scores that reach {{ t[4] }} are {{ spam[:4] }}.
      - text: How many false positives are there?
        answer: before.fp
        hint: Count the other emails that reach the cutoff.
        solution: Of the other scores, only {{ others[0] }} reaches {{ t[4] }}.
      - text: The cutoff moves to {{ moved }}. What happens to the sensitivity?
        answer: change(before.sensitivity, after.sensitivity)
        hint: Do more spam emails reach the new cutoff, or fewer?
        solution: TP goes from {{ before.tp }} to {{ after.tp }}, out of the same 5 spam emails.
      - text: After that move to {{ moved }}, what happens to the specificity?
        answer: change(before.specificity, after.specificity)
        hint: Are there more false alarms now, or fewer? Each one lowers the specificity.
        solution: TN goes from {{ before.tn }} to {{ after.tn }}, out of the same 5 other emails.

  - question: precision-and-recall-at-two-cutoffs
terms:
  score: A number that a model gives to one case. Higher usually means more likely to be positive.
  cutoff: The score from which the model says positive. Also called the threshold.
