# Moving the cutoff. Both tables of a question come from one set of scores.

- id: cutoff-comparison
  topic: cutoffs
  lesson: moving-the-cutoff
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "model"])
    cases: scores(story=s)
    upper: pick([0.5, 0.6])
    lower: pick([0.2, 0.3])
    high: cases.at(upper)
    low: cases.at(lower)
    falling: pick([true, false])
    before: high if falling else low
    after: low if falling else high
    start: upper if falling else lower
    end: lower if falling else upper
  require:
    - low.tp > high.tp > 0 and low.fp > high.fp > 0
    - low.fn > 0
  text: |
    {{ s.intro }} The {{ s.system }} gives each {{ s.case }} a score, and predicts "{{ s.positive }}" (the positive class) when the score is at least the cutoff. Both tables are for the same {{ cases.total }} {{ s.cases }}.

    Cutoff {{ start }}:

    {{ before }}

    Cutoff {{ end }}:

    {{ after }}
  parts:
    - text: Find the sensitivity at cutoff {{ start }}.
      answer: before.sensitivity
      lines: 1
    - text: Find the sensitivity at cutoff {{ end }}.
      answer: after.sensitivity
      lines: 1
    - text: What happens to the specificity when the cutoff moves from {{ start }} to {{ end }}?
      answer: change(before.specificity, after.specificity)
  hint: A lower cutoff predicts "{{ s.positive }}" for more {{ s.cases }}, both rightly and wrongly.

- id: which-cutoff-is-lower
  topic: cutoffs
  lesson: moving-the-cutoff
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "model"])
    cases: scores(story=s)
    high: cases.at(0.5)
    low: cases.at(0.2)
    first: pick([true, false])
  require: low.tp > high.tp and low.fp > high.fp and low.wrong != high.wrong
  text: |
    {{ s.intro }} The {{ s.system }} predicts "{{ s.positive }}" (the positive class) when its score is at least the cutoff. The same scores give one table at a cutoff of 0.5 and the other at 0.2.

    Table 1:

    {{ low if first else high }}

    Table 2:

    {{ high if first else low }}

    Which table belongs to the cutoff of 0.2, and how can you tell?
  options:
    - text: Table {{ 1 if first else 2 }}, as it has more positive predictions
      right: true
    - text: Table {{ 2 if first else 1 }}, as it has fewer positive predictions
      say: A lower cutoff is easier to reach, so it cannot give fewer positive predictions.
      slip: cutoff-reversed
    - text: Table {{ 2 if first else 1 }}, as it has {{ "more" if high.wrong < low.wrong else "fewer" }} correct predictions
      say: The number of correct predictions can go either way as the cutoff falls, so it cannot tell you.
    - text: Table {{ 1 if first else 2 }}, as it has {{ "more" if low.wrong < high.wrong else "fewer" }} correct predictions
      say: That is the table, but the number of correct predictions can go either way as the cutoff falls.
  hint: What happens to a case with a score of 0.3 under each cutoff?
  solution: |
    Every score that reaches 0.5 also reaches 0.2. Table {{ 1 if first else 2 }} has {{ low.predicted_positives }} positive predictions against {{ high.predicted_positives }}, so it has the lower cutoff.

- id: precision-and-recall-at-two-cutoffs
  topic: cutoffs
  lesson: moving-the-cutoff
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "common", "model"])
    cases: scores(story=s)
    cutoffs: sample([pick([0.3, 0.4]), pick([0.6, 0.7])], 2)
    before: cases.at(cutoffs[0])
    after: cases.at(cutoffs[1])
    third: pick(["accuracy", "accuracy", "prevalence"])
  text: |
    {{ s.intro }} The {{ s.system }} predicts "{{ s.positive }}" (the positive class) when its score is at least the cutoff. The same scores are used at two cutoffs.

    | Cutoff | TP | FP | FN | TN |
    |:-:|:-:|:-:|:-:|:-:|
    | {{ cutoffs[0] }} | {{ before.tp }} | {{ before.fp }} | {{ before.fn }} | {{ before.tn }} |
    | {{ cutoffs[1] }} | {{ after.tp }} | {{ after.fp }} | {{ after.fn }} | {{ after.tn }} |

    The cutoff moves from {{ cutoffs[0] }} to {{ cutoffs[1] }}. On these data, what happens to each metric?
  parts:
    - text: Recall
      answer: change(before.recall, after.recall)
    - text: Precision
      answer: change(before.precision, after.precision)
    - text: "{{ capital(third) }}"
      answer: change(before[third], after[third])
  hint: Recall can move only one way. Work the others out at both cutoffs.

- id: what-moves
  topic: cutoffs
  lesson: moving-the-cutoff
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    lowered: pick([true, false])
    up: '"rises" if lowered else "falls"'
    down: '"falls" if lowered else "rises"'
  text: |
    {{ s.intro }} A result counts as positive when its score is at least the cutoff. The cutoff is {{ "lowered" if lowered else "raised" }}, and this changes the result for some {{ s.cases }} with {{ s.condition }} and for some without.

    What happens to the sensitivity and the specificity?
  options:
    - text: Sensitivity {{ up }} and specificity {{ down }}.
      right: true
    - text: Sensitivity {{ down }} and specificity {{ up }}.
      say: That is what {{ "raising" if lowered else "lowering" }} the cutoff does.
      slip: cutoff-reversed
    - text: Sensitivity and specificity both rise.
      say: A cutoff trades one for the other. Only a better test improves both.
    - text: Sensitivity and specificity both fall.
      say: The results that change all move the same way, which is right for one class and wrong for the other.
    - text: Sensitivity and specificity stay the same.
      say: They do not depend on the prevalence, but they do depend on the cutoff.
  hint: Does the new cutoff give more positive results, or fewer?
  solution: |
    There are now {{ "more" if lowered else "fewer" }} positive results in both classes. TP {{ up }}, so the sensitivity {{ up }}. FP {{ up }} too, so the specificity {{ down }}.

- id: what-cannot-happen
  topic: cutoffs
  lesson: moving-the-cutoff
  level: hard
  tags: [university]
  variables:
    lowered: pick([true, false])
    way: pick(["fall", "rise"])
    with_positives: lowered == (way == "fall")
    gain: '"gain" if lowered else "lose"'
    loss: '"lose" if lowered else "gain"'
  text: |
    A model predicts positive when a score is at least the cutoff. The scores stay the same, and the cutoff is {{ "lowered" if lowered else "raised" }}.

    Which of these **cannot {{ way }}**, whatever the data?
  multiple: true
  options:
    - text: '{{ pick(["Sensitivity", "The number of true positives"]) }}'
      right: with_positives
      say: The true positives can {{ gain }} cases, and then the sensitivity {{ way }}s.
    - text: '{{ pick(["The false positive rate", "The number of false positives"]) }}'
      right: with_positives
      say: The false positives can {{ gain }} cases, and then their rate {{ way }}s.
    - text: '{{ pick(["Specificity", "The number of true negatives"]) }}'
      right: not with_positives
      say: The true negatives can {{ loss }} cases, and then the specificity {{ way }}s.
    - text: '{{ pick(["The false negative rate", "The number of false negatives"]) }}'
      right: not with_positives
      say: The false negatives can {{ loss }} cases, and then their rate {{ way }}s.
    - text: '{{ pick(["Precision", "Accuracy", "The F1 score"]) }}'
      say: A metric that mixes the two actual classes depends on which cases change sides.
  hint: Cases can change their prediction in only one direction, and they keep their actual class.
  solution: |
    TP and FP can only {{ gain }} cases, and TN and FN can only {{ loss }} them. Rates within an actual class follow their counts. Precision, accuracy and F1 can go either way.

- id: which-way-to-move
  topic: cutoffs
  lesson: moving-the-cutoff
  level: medium
  tags: [university]
  variables:
    misses: pick([true, false])
    s: story(tag=["university", "model", "costly-miss" if misses else "costly-alarm"])
    o: outcome("fn" if misses else "fp", story=s)
    move: '"Lower" if misses else "Raise"'
    wrong_move: '"Raise" if misses else "Lower"'
  text: |
    {{ s.intro }} {{ s.stakes }} The {{ s.system }} predicts "{{ s.positive }}" (the positive class) when its score is at least the cutoff.

    How should the cutoff be moved to make the costlier mistake rarer, and at what price?
  options:
    - text: "{{ move }} it, and accept more {{ o.other_class.title }}s"
      right: true
    - text: "{{ wrong_move }} it, and accept more {{ o.title }}s"
      say: That accepts more of the costlier mistake, which is when {{ o.event }}.
      slip: swapped-costs
    - text: "{{ wrong_move }} it, and accept more {{ o.other_class.title }}s"
      say: That move cannot give more {{ o.other_class.title }}s. It gives more of the costlier mistake.
      slip: cutoff-reversed
    - text: "{{ move }} it, and accept more {{ o.title }}s"
      say: That is the move, but {{ o.title }}s are what it makes rarer.
      slip: cutoff-reversed
  hint: Should the {{ s.system }} become more ready or less ready to predict "{{ s.positive }}"?
  solution: |
    The costlier mistake is the {{ o.title }}. A {{ "lower" if misses else "higher" }} cutoff gives {{ "more" if misses else "fewer" }} positive predictions, which trades {{ o.title }}s for {{ o.other_class.title }}s.

- id: matrix-from-scores
  topic: cutoffs
  lesson: moving-the-cutoff
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "common", "model"])
    cutoff: pick([0.4, 0.5, 0.6])
    high: sample([0.25, 0.35, 0.4, 0.5, 0.6, 0.7, 0.75, 0.85, 0.9, 0.95], pick([4, 5]))
    low: sample([0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.45, 0.5, 0.6, 0.65], 5)
    cases: scores(positives=high, negatives=low, story=s)
    m: cases.at(cutoff)
  require:
    - cutoff in high + low
    - m.tp > m.fn and m.tn > m.fp
  text: |
    {{ s.intro }} The {{ s.system }} gives these scores to {{ cases.total }} {{ s.cases }}.

    {{ cases.cases }}

    It predicts "{{ s.positive }}" (the positive class) when the score is at least {{ cutoff }}. Complete the confusion matrix.
  fill: m
  marks: 2
  hint: Draw a line under the last score that is {{ cutoff }} or more. A score of exactly {{ cutoff }} counts as positive.
  solution: |
    The {{ m.predicted_positives }} scores that reach {{ cutoff }} give TP = {{ m.tp }} and FP = {{ m.fp }}. The rest give FN = {{ m.fn }} and TN = {{ m.tn }}.

    {{ m.labelled }}

# Overlapping curves

- id: shaded-region
  topic: cutoffs
  lesson: overlapping-curves
  level: medium
  tags: [university, medical]
  variables:
    start: randint(10, 40, 10)
    left: "[start, start + 60]"
    right: "[start + 30, start + 90]"
    cutoff: start + pick([44, 45, 46])
    high: pick([true, false])
    region: pick(["P", "Q"])
    o: outcome("fn" if high == (region == "P") else "fp")
  text: |
    The curves show the level of a marker in people with and without a disease. The test is positive when the level is at or {{ "above" if high else "below" }} the cutoff.

    {{ overlap(right if high else left, left if high else right, cutoff, ["Disease", "No disease"], "Marker level") }}

    Each shaded region is the tail of one curve. Which results does region {{ region }} stand for?
  options:
    - text: "{{ capital(o.title) }}s"
      right: true
    - text: "{{ capital(o.other_class.title) }}s"
      say: Those are the other shaded region. Check which side of the cutoff is positive.
      slip: other-outcome
    - text: True positives
      say: Those are the main part of the "Disease" curve, on the positive side of the cutoff.
      slip: other-outcome
    - text: True negatives
      say: Those are the main part of the "No disease" curve, on the negative side of the cutoff.
      slip: other-outcome
  hint: Which curve's tail is it, and what does the test say on that side?
  solution: |
    Region {{ region }} is the tail of the "{{ "Disease" if o.truth else "No disease" }}" curve on the side where the test is {{ "positive" if o.said else "negative" }}. These are the **{{ o.title }}s**.

- id: cutoff-on-curves
  topic: cutoffs
  lesson: overlapping-curves
  level: medium
  tags: [university, medical]
  variables:
    start: randint(10, 40, 10)
    left: "[start, start + 60]"
    right: "[start + 36, start + 96]"
    cutoffs: "[start + 24, start + 36, start + 48, start + 60, start + 72]"
    high: pick([true, false])
    k: metric(["sensitivity", "specificity"])
    other: k.other_class.clinical_title
    best: '"Q" if high == (k.name == "sensitivity") else "S"'
    short: '"The " + k.clinical_title + " is below 100% there."'
    wasteful: '"The " + k.clinical_title + " is 100% there, but another such cutoff has a higher " + other + "."'
  text: |
    The curves show the level of a marker in people with and without a disease. Nobody's level lies beyond the ends of their curve. The test is positive when the level is at or {{ "above" if high else "below" }} the cutoff.

    {{ overlap(right if high else left, left if high else right, cutoffs, ["Disease", "No disease"], "Marker level") }}

    Which cutoff gives a {{ k.clinical_title }} of 100%, with the highest {{ other }} that this allows?
  shuffle: false
  options:
    - text: P
      say: '{{ wasteful if best == "Q" else short }}'
    - text: Q
      right: best == "Q"
      say: That is the cutoff for a {{ other }} of 100%.
      slip: other-class
    - text: R
      say: That cutoff balances the two mistakes, and makes some of each.
    - text: S
      right: best == "S"
      say: That is the cutoff for a {{ other }} of 100%.
      slip: other-class
    - text: T
      say: '{{ wasteful if best == "S" else short }}'
  hint: The whole of one curve must lie on its correct side of the cutoff.
  solution: |
    The whole "{{ "Disease" if k.name == "sensitivity" else "No disease" }}" curve must lie on the {{ "positive" if k.name == "sensitivity" else "negative" }} side. Cutoff {{ best }} is just where that curve ends, so it misclassifies the fewest of the other class.

- id: moving-cutoff-on-curves
  topic: cutoffs
  lesson: overlapping-curves
  level: hard
  tags: [medical]
  variables:
    start: randint(10, 40, 10)
    left: "[start, start + 60]"
    right: "[start + 26, start + 86]"
    high: pick([true, false])
    move: sample(["P", "Q"], 2)
    more_positives: high == (move[1] == "P")
    up: '"More" if more_positives else "Fewer"'
    down: '"Fewer" if more_positives else "More"'
  text: |
    The curves show the level of a marker in people with and without a disease. The test is positive when the level is at or {{ "above" if high else "below" }} the cutoff.

    {{ overlap(right if high else left, left if high else right, [start + 37, start + 49], ["Disease", "No disease"], "Marker level") }}

    The cutoff is moved from {{ move[0] }} to {{ move[1] }}. How do the mistakes change?
  options:
    - text: "{{ up }} false positives, and {{ lower(down) }} false negatives"
      right: true
    - text: "{{ down }} false positives, and {{ lower(up) }} false negatives"
      say: That follows from the opposite move. Check which side of the cutoff is positive.
      slip: cutoff-reversed
    - text: More false positives, and more false negatives
      say: Everyone between the two lines moves the same way, so one kind of mistake gets rarer.
    - text: Fewer false positives, and fewer false negatives
      say: The curves overlap, so a cutoff can only trade one mistake for the other.
    - text: The same number of each kind of mistake
      say: Both curves have people between the two lines, and their results change.
  hint: What result did the people between the two lines get before, and what do they get now?
  solution: |
    Those between P and Q now test {{ "positive" if more_positives else "negative" }}. Among the healthy that means {{ lower(up) }} false positives, and among the ill {{ lower(down) }} false negatives.

# ROC curves

- id: roc-axes
  topic: cutoffs
  lesson: roc
  level: easy
  tags: [university, medical]
  variables:
    vertical: pick([true, false])
    rates: pick([true, false])
  text: What does the {{ "vertical" if vertical else "horizontal" }} axis of the usual ROC plot show, running from 0 to 1?
  options:
    - text: '{{ "True positive rate" if rates else "Sensitivity" }}'
      right: vertical
      say: That is on the vertical axis.
    - text: '{{ "False positive rate" if rates else "1 − specificity" }}'
      right: not vertical
      say: That is on the horizontal axis.
    - text: '{{ "True negative rate" if rates else "Specificity" }}'
      say: The horizontal axis shows one minus this, so that the ideal is at the top left.
    - text: '{{ "Positive predictive value" if rates else "Precision" }}'
      say: That is a share of the positive predictions. An ROC plot has one rate from each actual class.
  hint: A perfect test is at the top left corner, (0, 1).
  solution: |
    An ROC plot has the true positive rate (sensitivity) going up, and the false positive rate (1 − specificity) going across.

- id: roc-coordinates
  topic: cutoffs
  lesson: roc
  level: medium
  tags: [university]
  variables:
    s: story(tag="common")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    These results are one point on the usual ROC plot, whose axes both run from 0 to 1.
  lines: 1
  parts:
    - text: Find its horizontal coordinate.
      answer: m.fpr
      solution: |
        The horizontal axis shows the false positive rate.

        {{ m.fpr.working }}
    - text: Find its vertical coordinate.
      answer: m.sensitivity
      solution: |
        The vertical axis shows the true positive rate, or sensitivity.

        {{ m.sensitivity.working }}
  hint: The false positive rate goes across, and the sensitivity goes up.

- id: place-on-roc
  topic: cutoffs
  lesson: roc
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag=["medical", "common"])
    m: matrix(story=s, sensitivity=uniform(0.65, 0.9), specificity=uniform(0.6, 0.9))
    points: "[[m.fpr, m.sensitivity], [m.fnr, m.specificity], [m.specificity, m.sensitivity], [m.specificity, m.fnr]]"
    order: sample([0, 1, 2, 3], 4)
    letter: '"P" if order[0] == 0 else "Q" if order[1] == 0 else "R" if order[2] == 0 else "S"'
    why:
      - ""
      - That is the point with the other class as positive.
      - That has the specificity across. The axis shows 1 − specificity.
      - That is one minus each of the two rates.
  require: abs(m.sensitivity - m.specificity) > 0.1
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    {{ roc(points[order[0]], points[order[1]], points[order[2]], points[order[3]]) }}

    Which point on the ROC plot shows these results?
  shuffle: false
  options:
    - text: Point P
      right: order[0] == 0
      say: "{{ why[order[0]] }}"
    - text: Point Q
      right: order[1] == 0
      say: "{{ why[order[1]] }}"
    - text: Point R
      right: order[2] == 0
      say: "{{ why[order[2]] }}"
    - text: Point S
      right: order[3] == 0
      say: "{{ why[order[3]] }}"
  hint: Find one rate from each actual class.
  solution: |
    The false positive rate is {{ m.fp }}/{{ m.actual_negatives }} ≈ {{ fixed(m.fpr, 2) }}, and the true positive rate is {{ m.tp }}/{{ m.actual_positives }} ≈ {{ fixed(m.sensitivity, 2) }}. That is point {{ letter }}.

    {{ m.labelled }}

- id: cutoffs-on-roc
  topic: cutoffs
  lesson: roc
  level: medium
  tags: [university, medical]
  variables:
    cases: scores(total=400, prevalence=0.5, sensitivity=uniform(0.74, 0.82), specificity=uniform(0.74, 0.82))
    cutoffs: [0.8, 0.55, 0.3, 0.12]
    order: sample([0, 1, 2, 3], 4)
    highest: '"P" if order[0] == 0 else "Q" if order[1] == 0 else "R" if order[2] == 0 else "S"'
    lowest: '"P" if order[0] == 3 else "Q" if order[1] == 3 else "R" if order[2] == 3 else "S"'
    why:
      - That has the highest cutoff, with the fewest positive results and the most misses.
      - That is a middling cutoff. Look at the two ends of the curve.
      - That is a middling cutoff. Look at the two ends of the curve.
      - That has the lowest cutoff, with the most positive results and the most false alarms.
    asks:
      - what: is the cutoff highest
        place: 0
      - what: is the cutoff lowest
        place: 3
      - what: is the specificity highest
        place: 0
      - what: are there the fewest false negatives
        place: 3
    ask: pick(asks)
  text: |
    A test is positive when its score is at least the cutoff. Four cutoffs are marked on its ROC curve.

    {{ roc(cases, cases.at(cutoffs[order[0]]), cases.at(cutoffs[order[1]]), cases.at(cutoffs[order[2]]), cases.at(cutoffs[order[3]])) }}

    At which of the four points {{ ask.what }}?
  shuffle: false
  options:
    - text: Point P
      right: order[0] == ask.place
      say: "{{ why[order[0]] }}"
    - text: Point Q
      right: order[1] == ask.place
      say: "{{ why[order[1]] }}"
    - text: Point R
      right: order[2] == ask.place
      say: "{{ why[order[2]] }}"
    - text: Point S
      right: order[3] == ask.place
      say: "{{ why[order[3]] }}"
  hint: At (0, 0) no result is positive, and at (1, 1) every result is.
  solution: |
    As the cutoff falls, the point moves up and to the right, so misses get fewer and specificity falls. The highest cutoff is at {{ highest }}, and the lowest at {{ lowest }}.

- id: rank-roc-curves
  topic: cutoffs
  lesson: auc
  level: easy
  tags: [university, medical]
  variables:
    good: scores(total=200, prevalence=0.5, sensitivity=uniform(0.86, 0.92), specificity=0.88)
    fair: scores(total=200, prevalence=0.5, sensitivity=uniform(0.72, 0.78), specificity=0.75)
    poor: scores(total=200, prevalence=0.5, sensitivity=uniform(0.56, 0.62), specificity=0.6)
    n: sample(["P", "Q", "R"], 3)
  text: |
    Three tests for one condition have these ROC curves.

    {{ roc(good, fair, poor, names=n) }}

    Which order runs from the largest area under the curve (AUC) to the smallest?
  options:
    - text: "{{ n[0] }}, {{ n[1] }}, {{ n[2] }}"
      right: true
    - text: "{{ n[2] }}, {{ n[1] }}, {{ n[0] }}"
      say: That is smallest first. The curve nearest the diagonal has the least area under it.
    - text: "{{ n[1] }}, {{ n[0] }}, {{ n[2] }}"
      say: Curve {{ n[0] }} lies above curve {{ n[1] }}.
    - text: "{{ n[0] }}, {{ n[2] }}, {{ n[1] }}"
      say: Curve {{ n[1] }} lies above curve {{ n[2] }}.
    - text: "{{ n[1] }}, {{ n[2] }}, {{ n[0] }}"
      say: Curve {{ n[0] }} lies above both of the others.
    - text: "{{ n[2] }}, {{ n[0] }}, {{ n[1] }}"
      say: Curve {{ n[2] }} lies below both of the others.
  hint: At one false positive rate, which curve is highest?
  solution: |
    Curve {{ n[0] }} comes nearest to the top left corner, and {{ n[2] }} lies nearest to the diagonal. A curve that is higher throughout has more area under it.

- id: auc-of-extremes
  topic: cutoffs
  lesson: auc
  level: easy
  tags: [university, medical]
  variables:
    models:
      - does: gives every positive case a higher score than every negative case
        auc: 1
      - does: gives scores at random, with no regard to the class
        auc: 0.5
      - does: gives every case the very same score
        auc: 0.5
      - does: gives every positive case a lower score than every negative case
        auc: 0
    model: pick(models)
    prevalence: pick([0.1, 0.2, 0.3, 0.7, 0.8, 0.9])
  text: |
    In a large set of cases, {{ percent(prevalence) }} are positive. A higher score is meant to point to the positive class, and a model {{ model.does }}.

    Which value is nearest to its area under the ROC curve (AUC)?
  options:
    - text: "0.0"
      right: model.auc == 0
      say: An AUC of 0 needs every positive case to score below every negative one.
    - text: "0.5"
      right: model.auc == 0.5
      say: An AUC of 0.5 belongs to scores that tell nothing about the class.
    - text: "1.0"
      right: model.auc == 1
      say: An AUC of 1 needs every positive case to score above every negative one.
    - text: "{{ prevalence }}"
      say: That is the prevalence. The AUC does not depend on the sizes of the classes.
  hint: The AUC is the chance that a random positive case outscores a random negative one, with a tie counted as half.
  solution: |
    Take one positive and one negative case at random. The chance that they are in the right order, with a tie counted as half, is **{{ model.auc }}**.

- id: auc-from-scores
  topic: cutoffs
  lesson: auc
  level: hard
  tags: [university]
  variables:
    high: sample([0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], 3)
    low: sample([0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7], pick([3, 4]))
    cases: scores(positives=high, negatives=low)
  require: 0.5 < cases.auc < 1
  text: |
    A model gives these scores, where a higher score points to the positive class.

    {{ cases.cases }}

    Find the area under its ROC curve (AUC). If a positive and a negative case tie, count that pair as half right.
  answer: cases.auc
  marks: 2
  hint: Pair each positive case with each negative one. In what share of the pairs does the positive score higher?
