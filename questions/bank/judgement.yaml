# Which mistake matters

- id: costlier-error
  topic: judgement
  lesson: costly-errors
  level: easy
  tags: [school, university]
  variables:
    worse: pick(["fn", "fp"])
    s: story(tag=["school", "costly-miss" if worse == "fn" else "costly-alarm"])
    o: outcome(worse, story=s)
  text: |
    {{ s.intro }} {{ s.stakes }}

    With "{{ s.positive }}" as the positive class, which outcome is the most costly?
  options:
    - text: A {{ o.title }}
      right: true
    - text: A {{ o.other_class.title }}
      say: That is the cheaper mistake. It is when {{ o.other_class.event }}.
      slip: swapped-costs
    - text: A true positive
      say: That is a correct prediction. The costs come from the mistakes.
    - text: A true negative
      say: That is a correct prediction. The costs come from the mistakes.
  hint: Describe the worse mistake in everyday words. What was predicted in it?
  solution: |
    The worse mistake is when {{ o.event }}. The prediction is "{{ o.predicted }}" and it is wrong, so this is a **{{ o.title }}**.

- id: explain-costlier-error
  topic: judgement
  lesson: costly-errors
  level: medium
  tags: [school, university]
  variables:
    worse: pick(["fn", "fp"])
    s: story(tag=["school", "costly-miss" if worse == "fn" else "costly-alarm"])
    o: outcome(worse, story=s)
  asks: metric for the costs
  text: |
    {{ s.intro }} {{ s.stakes }} The positive class is "{{ s.positive }}".

    Is precision or recall the more important here? Give a reason that names the costlier kind of mistake.
  marks: 2
  rubric:
    - '{{ "Recall" if worse == "fn" else "Precision" }} is the more important.'
    - The costlier mistake is the {{ o.title }}, named or described. It is when {{ o.event }}.
  hint: One of the two formulas contains FP, and the other contains FN.
  solution: |
    Recall is TP / (TP + FN) and precision is TP / (TP + FP). Keeping {{ o.symbol }} low keeps {{ "recall" if worse == "fn" else "precision" }} high.

- id: metric-to-favour
  topic: judgement
  lesson: costly-errors
  level: medium
  tags: [school, university]
  variables:
    k: metric(["recall", "precision"])
    s: story(tag=["school", "costly-miss" if k.name == "recall" else "costly-alarm"])
    o: outcome(lower(k.rest), story=s)
  asks: metric for the costs
  text: |
    {{ s.intro }} {{ s.stakes }}

    With "{{ s.positive }}" as the positive class, which of these metrics best shows whether the costlier mistake is being avoided?
  options:
    - text: "{{ capital(k.title) }}"
      right: true
    - text: "{{ capital(k.reverse.title) }}"
      say: That responds to {{ o.other_class.title }}s, the cheaper mistake here.
      slip: swapped-costs
    - text: Accuracy
      say: Accuracy counts both mistakes alike, though one costs far more.
      slip: accuracy-instead
    - text: F1 score
      say: F1 gives the two mistakes equal weight, though one costs far more.
  hint: Name the costlier mistake, then find the formula that holds it and not the other.
  solution: |
    The costlier mistake is the {{ o.title }}, when {{ o.event }}. **{{ capital(k.title) }}**, TP / (TP + {{ k.rest }}), falls with these and ignores the other kind.

- id: metric-for-a-goal
  topic: judgement
  lesson: costly-errors
  level: easy
  tags: [school]
  variables:
    goals:
      - aim: An airport scanner must miss as few weapons as possible, even if many harmless bags are opened. "Weapon" is the positive class.
        best: recall
      - aim: A model that looks for lost hikers in drone photos must overlook nobody, and a wasted look costs little. "Hiker" is the positive class.
        best: recall
      - aim: A camera issues speeding fines. Fining an innocent driver is far worse than letting a speeder go. "Speeding" is the positive class.
        best: precision
      - aim: A photo app deletes pictures that it takes for duplicates. It may leave some, but must not delete a unique one. "Duplicate" is the positive class.
        best: precision
      - aim: A library uses a model to tag the few books that are poetry. It should find most of them, and most of its tags should be right. "Poetry" is the positive class.
        best: F1 score
      - aim: A news site uses a model to label the rare articles that are about chess. It wants both few misses and few wrong labels. "Chess" is the positive class.
        best: F1 score
    # One for each goal. They stand apart, as built exams hold the goal that was drawn.
    costs:
      - The costly mistake is to let a weapon through, which is a false negative.
      - The costly mistake is to overlook a hiker, which is a false negative.
      - The costly mistake is to fine an innocent driver, which is a false positive.
      - The costly mistake is to delete a unique picture, which is a false positive.
      - Both mistakes are costly here. A poetry book with no tag is a false negative, and a wrong tag is a false positive.
      - Both mistakes are costly here. A chess article with no label is a false negative, and a wrong label is a false positive.
    g: pick(goals)
  asks: metric for the costs
  text: "{{ g.aim }} By which one metric is it best judged?"
  options:
    - text: Recall
      right: g.best == "recall"
      say: Recall ignores false positives, and they matter here.
    - text: Precision
      right: g.best == "precision"
      say: Precision ignores false negatives, and they matter here.
    - text: F1 score
      right: g.best == "F1 score"
      say: F1 weighs both mistakes equally, and here one matters far more.
    - text: Accuracy
      say: Accuracy counts the true negatives too, and they can swamp the mistakes that matter here.
      slip: accuracy-instead
  hint: Is it the false negatives, the false positives, or both that must be few?
  solution: |
    {{ [cost for goal, cost in zip(goals, costs) if goal.aim == g.aim][0] }}

    Recall guards against false negatives, precision against false positives, and the F1 score against both. The one for this aim is the **{{ g.best }}**.

# Uneven classes

- id: why-accuracy-misleads
  topic: judgement
  lesson: rare-classes
  level: medium
  tags: [school, university]
  variables:
    s: story(tag=["school", "rare"])
    m: matrix(story=s, sensitivity=uniform(0.1, 0.3, 0.05), specificity=uniform(0.994, 0.998, 0.002), total=5000)
    wording: pick([true, false])
  require: m.fn > m.fp
  asks: misleading accuracy
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    The accuracy is {{ percent(m.accuracy, 1) }}. Why is this figure misleading?
  options:
    - text: '{{ "The many true negatives hide the fact that most positives are missed." if wording else "Most positives are missed, but are too few to lower it much." }}'
      right: true
    - text: It hides that the false positives far outnumber the false negatives.
      say: There are {{ m.fp }} false positives and {{ m.fn }} false negatives. You may have read the table the other way round.
      slip: transposed
    - text: It leaves the many true negatives out of the calculation.
      say: It counts them, and they make up nearly all of it.
    - text: It rests on too few cases in all to be a steady figure.
      say: There are {{ m.total }}. The trouble is how unevenly they are split.
  hint: Find the recall. How much of the accuracy comes from one cell?
  solution: |
    Of the {{ m.correct }} correct predictions, {{ m.tn }} are true negatives. Only {{ m.tp }} of the {{ m.actual_positives }} actual positives are found, a recall of {{ percent(m.recall, 0) }}.

- id: explain-misleading-accuracy
  topic: judgement
  lesson: rare-classes
  level: medium
  tags: [school, university]
  variables:
    s: story(tag=["school", "rare"])
    r: rates(story=s)
    claimed: percent(1 - r.prevalence)
  asks: misleading accuracy
  text: |
    {{ s.intro }} Only {{ percent(r.prevalence) }} of the {{ s.cases }} {{ s.are_yes }}, and "{{ s.positive }}" is the positive class. The maker boasts of an accuracy of {{ claimed }}.

    Explain why this does not show that the {{ s.system }} is useful, and name a better measure.
  marks: 2
  rubric:
    - Explains that so few cases are positive that missing them all barely lowers the accuracy. For instance, always predicting "{{ s.negative }}" also scores {{ claimed }}.
    - Names any measure of how the rare class is handled, such as recall, precision, the F1 score, balanced accuracy or MCC.
  hint: How well would you score by giving the same answer every time?
  solution: When one class is rare, accuracy mostly measures how common the other class is.

- id: always-the-majority
  topic: judgement
  lesson: rare-classes
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["school", "rare"])
    real: matrix(story=s)
    m: matrix(tp=0, fp=0, fn=real.actual_positives, tn=real.actual_negatives, story=s)
    asked: pick(["recall", "precision"])
  text: |
    {{ s.intro }} Of {{ m.total }} {{ s.cases }}, {{ m.fn }} {{ s.are_yes }}. The {{ s.system }} is to be compared with a simple rule, which predicts "{{ s.negative }}" every time. The positive class is "{{ s.positive }}".
  lines: 1
  parts:
    - text: Find the accuracy of the simple rule.
      answer: m.accuracy
      percent: true
    - text: What is the {{ asked }} of the simple rule?
      options:
        - text: 0%
          right: asked == "recall"
          say: It makes no positive prediction, so its precision is 0/0. That is undefined, which is not the same as 0.
        - text: 50%
          say: It does not guess at random. It never predicts the positive class.
        - text: 100%
          say: It is right for all the negatives, but {{ asked }} is about the positive class.
          slip: other-class
        - text: Undefined
          right: asked == "precision"
          say: Its precision is 0/0, but its recall is 0/{{ m.fn }}.
      solution: Recall is 0/{{ m.fn }} = 0. Precision is 0/0, which is undefined.
      lines: 0
  hint: The simple rule has no true positives and no false positives.

- id: beat-the-baseline
  topic: judgement
  lesson: rare-classes
  level: medium
  tags: [university]
  variables:
    s: story(pick(["loan-default", "copied-essay", "card-fraud", "flood", "cracked-part"]))
    m: matrix(story=s)
    better: m.accuracy > m.baseline
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}
  parts:
    - text: What accuracy would be reached by always predicting the majority class?
      answer: m.baseline
      lines: 2
      solution: |
        {{ m.labelled }}

        The majority class is "{{ s.negative }}", with TN + FP = {{ m.actual_negatives }} {{ s.cases }}. Always predicting it is right for just those, so the accuracy is {{ m.actual_negatives }}/{{ m.total }}, or {{ answer }}.
    - text: How does the accuracy of the {{ s.system }} compare with that baseline?
      shuffle: false
      options:
        - text: It is higher
          right: better
          say: It finds {{ m.tp }} positives that the baseline misses, but its {{ m.fp }} false positives outweigh them.
        - text: It is lower
          right: not better
          say: The {{ m.tp }} positives that it finds outweigh its false positives.
      solution: The {{ s.system }} is right {{ m.correct }} times, and the baseline {{ m.actual_negatives }} times.
  hint: The baseline is right for every case of the larger class, and for no other.

# Choosing a model

- id: choose-a-model
  topic: judgement
  lesson: costly-errors
  level: medium
  tags: [school, university]
  variables:
    k: metric(["recall", "precision"])
    s: story(tag=["school", "common", "model", "costly-miss" if k.name == "recall" else "costly-alarm"])
    keen: matrix(story=s, sensitivity=uniform(0.88, 0.96), specificity=uniform(0.7, 0.8))
    wary: matrix(story=s, total=keen.total, prevalence=keen.prevalence, sensitivity=uniform(0.62, 0.78), specificity=uniform(0.92, 0.97))
    keen_first: pick([true, false])
    a: keen if keen_first else wary
    b: wary if keen_first else keen
    first: a[k.name] > b[k.name]
  require: wary.precision > keen.precision and wary.fp < keen.fp
  asks: metric for the costs
  text: |
    {{ s.intro }} {{ s.stakes }} Two versions of the {{ s.system }} are tried on the same {{ s.cases }}. The positive class is "{{ s.positive }}".

    Version 1:

    {{ a }}

    Version 2:

    {{ b }}

    Which version better avoids the costlier mistake, and what shows it?
  options:
    - text: Version {{ 1 if first else 2 }}, as its {{ k.title }} is higher
      right: true
    - text: Version {{ 2 if first else 1 }}, as its {{ k.title }} is higher
      say: That is the metric to use, but it is higher for the other version.
      slip: transposed
    - text: Version {{ 2 if first else 1 }}, as its {{ k.reverse.title }} is higher
      say: Its {{ k.reverse.title }} is higher, but that metric guards against the cheaper mistake.
      slip: swapped-costs
    - text: Version {{ 1 if first else 2 }}, as its {{ k.reverse.title }} is higher
      say: That is the version to choose, but its {{ k.reverse.title }} is the lower of the two.
      slip: transposed
  hint: Name the costlier mistake. Work out the metric whose formula holds it, for each version.
  solution: |
    The costlier mistake is the {{ outcome(lower(k.rest)).title }}, so compare the {{ k.title }}. It is TP / (TP + {{ k.rest }}), which gives {{ a.tp }}/{{ a.tp + a[lower(k.rest)] }} ≈ {{ fixed(a[k.name], 3) }} for version 1 and {{ b.tp }}/{{ b.tp + b[lower(k.rest)] }} ≈ {{ fixed(b[k.name], 3) }} for version 2.

- id: choose-under-a-constraint
  topic: judgement
  lesson: specificity
  level: medium
  tags: [university, medical]
  variables:
    floor: uniform(0.75, 0.9, 0.05)
    specificity: uniform(0.7, 0.8)
    sensitivities: "[floor + uniform(0.06, 0.09), floor + uniform(0.01, 0.04), floor - uniform(0.02, 0.05), floor - uniform(0.1, 0.2)]"
    specificities: "[specificity - uniform(0.08, 0.15), specificity, specificity + uniform(0.05, 0.09), specificity + uniform(0.13, 0.19)]"
    order: sample([0, 1, 2, 3], 4)
    why: '["It is sensitive enough, but another such test gives fewer false positives.", "", "Its sensitivity is just short of what is required.", "It gives the fewest false positives, but is not sensitive enough."]'
  text: |
    A clinic needs a test with a sensitivity of at least {{ percent(floor) }}. Subject to that, it wants as few false positives as possible. Which test should it choose?

    | Test | Sensitivity | Specificity |
    |:-:|:-:|:-:|
    | 1 | {{ percent(sensitivities[order[0]]) }} | {{ percent(specificities[order[0]]) }} |
    | 2 | {{ percent(sensitivities[order[1]]) }} | {{ percent(specificities[order[1]]) }} |
    | 3 | {{ percent(sensitivities[order[2]]) }} | {{ percent(specificities[order[2]]) }} |
    | 4 | {{ percent(sensitivities[order[3]]) }} | {{ percent(specificities[order[3]]) }} |
  shuffle: false
  options:
    - text: Test 1
      right: order[0] == 1
      say: "{{ why[order[0]] }}"
    - text: Test 2
      right: order[1] == 1
      say: "{{ why[order[1]] }}"
    - text: Test 3
      right: order[2] == 1
      say: "{{ why[order[2]] }}"
    - text: Test 4
      right: order[3] == 1
      say: "{{ why[order[3]] }}"
  hint: Strike out the tests that fail the requirement. Which rate then tells of false positives?
  solution: |
    Two tests reach a sensitivity of {{ percent(floor) }}. Of those, the one with the higher specificity, {{ percent(specificity) }}, gives fewer false positives.

- id: cost-of-mistakes
  topic: judgement
  lesson: costly-errors
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "model"])
    m: matrix(story=s)
    high: pick([5, 8, 10, 20])
    low: pick([1, 2])
    miss: high if "costly-miss" in s.tags else low
    alarm: low if "costly-miss" in s.tags else high
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Each outcome is given a cost, in points.

    | Outcome | TP | FP | FN | TN |
    |---|:-:|:-:|:-:|:-:|
    | Cost | 0 | {{ alarm }} | {{ miss }} | 0 |

    Find the total cost.
  answer: alarm * m.fp + miss * m.fn
  slips:
    - name: swapped-costs
      value: alarm * m.fn + miss * m.fp
      say: It comes from giving each kind of mistake the other's cost, or reading the table the other way round.
    - name: one-cell
      value: high * (m.fn if miss == high else m.fp)
      say: It comes from counting only the costlier mistake.
    - name: wrong-cells
      value: m.wrong
      say: It comes from counting the mistakes, without multiplying each by its cost.
  marks: 2
  hint: Multiply each kind of mistake by its own cost, then add.
  solution: |
    The cost is FP × {{ alarm }} + FN × {{ miss }} = {{ m.fp }} × {{ alarm }} + {{ m.fn }} × {{ miss }} = {{ alarm * m.fp + miss * m.fn }}.

    {{ m.labelled }}

- id: cheaper-model
  topic: judgement
  lesson: costly-errors
  level: hard
  tags: [university]
  variables:
    a: matrix(total=500, prevalence=uniform(0.2, 0.4, 0.02))
    b: matrix(total=500, prevalence=a.prevalence)
    costs: sample([pick([1, 2]), pick([4, 5, 10])], 2)
    first: costs[0] * a.fp + costs[1] * a.fn
    second: costs[0] * b.fp + costs[1] * b.fn
  require: (a.fp - b.fp) * (a.fn - b.fn) < 0 and first != second
  text: |
    Two models are tested on the same 500 cases. The cost, in points, is {{ costs[0] }} for a false positive, {{ costs[1] }} for a false negative and 0 for a correct prediction.

    | Model | TP | FP | FN | TN |
    |:-:|:-:|:-:|:-:|:-:|
    | 1 | {{ a.tp }} | {{ a.fp }} | {{ a.fn }} | {{ a.tn }} |
    | 2 | {{ b.tp }} | {{ b.fp }} | {{ b.fn }} | {{ b.tn }} |
  lines: 1
  parts:
    - name: one
      text: Find the total cost of model 1.
      answer: first
      slips:
        - name: swapped-costs
          value: costs[1] * a.fp + costs[0] * a.fn
          say: It comes from giving each kind of mistake the other's cost.
      solution: "{{ a.fp }} × {{ costs[0] }} + {{ a.fn }} × {{ costs[1] }} = {{ first }}"
    - name: two
      text: Find the total cost of model 2.
      answer: second
      slips:
        - name: swapped-costs
          value: costs[1] * b.fp + costs[0] * b.fn
          say: It comes from giving each kind of mistake the other's cost.
      solution: "{{ b.fp }} × {{ costs[0] }} + {{ b.fn }} × {{ costs[1] }} = {{ second }}"
    - text: How many points are saved by choosing the cheaper model over the other?
      answer: abs(one - two)
      solution: Model {{ 1 if first < second else 2 }} is cheaper by {{ max(first, second) }} − {{ min(first, second) }} = {{ abs(first - second) }}.
  hint: Only the FP and FN columns have a cost.

# What a model gets wrong

- id: commoner-mistake
  topic: judgement
  lesson: the-table
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["school", "common"])
    m: matrix(story=s)
    o: outcome("fp" if m.fp > m.fn else "fn", story=s)
  require: abs(m.fp - m.fn) >= 5
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Which is the commoner of the two kinds of **mistake**?
  options:
    - text: "{{ capital(o.event) }}."
      right: true
    - text: "{{ capital(o.other_class.event) }}."
      say: That is the rarer mistake, with a count of {{ m[o.other_class.name] }}. You may have read the table the other way round.
      slip: transposed
    - text: "{{ capital(o.other_truth.event) }}."
      say: That is a correct prediction, and not a mistake.
    - text: "{{ capital(o.other_prediction.event) }}."
      say: That is a correct prediction, and not a mistake.
  hint: Compare the two cells whose labels disagree.
  solution: |
    The false positives number {{ m.fp }} and the false negatives {{ m.fn }}. A {{ o.title }} is when {{ o.event }}.

    {{ m.labelled }}

- id: weaker-class
  topic: judgement
  lesson: recall
  level: hard
  tags: [university]
  variables:
    s: story(tag=["university", "common"])
    pair: sample([uniform(0.62, 0.78), uniform(0.88, 0.96)], 2)
    m: matrix(story=s, sensitivity=pair[0], specificity=pair[1])
  require:
    - m.fp != m.fn
    # In classes of one size, the second part would only repeat the first.
    - not 0.4 < m.prevalence < 0.6
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}
  parts:
    - text: Which kind of mistake is the more numerous?
      shuffle: false
      options:
        - text: False positives
          right: m.fp > m.fn
          say: Those are predicted "{{ s.positive }}" and actually "{{ s.negative }}". You may have read the table the other way round.
          slip: transposed
        - text: False negatives
          right: m.fn > m.fp
          say: Those are predicted "{{ s.negative }}" and actually "{{ s.positive }}". You may have read the table the other way round.
          slip: transposed
      solution: |
        FP = {{ m.fp }} and FN = {{ m.fn }}.

        {{ m.labelled }}
    - text: In which actual class is a larger share of the {{ s.cases }} misclassified?
      shuffle: false
      options:
        - text: "{{ s.positive }}"
          right: m.fnr > m.fpr
          say: This class has the smaller share. Divide each class's mistakes by its own size.
        - text: "{{ s.negative }}"
          right: m.fpr > m.fnr
          say: This class has the smaller share. Divide each class's mistakes by its own size.
      solution: |
        {{ m.fn }}/{{ m.actual_positives }} ≈ {{ percent(m.fnr, 1) }} for "{{ s.positive }}", and {{ m.fp }}/{{ m.actual_negatives }} ≈ {{ percent(m.fpr, 1) }} for "{{ s.negative }}".
  hint: A larger class can have more mistakes and still a lower rate of mistakes.

# Training and test data

- id: training-or-test
  topic: judgement
  lesson: overfitting
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "common", "model"])
    seen: matrix(story=s, sensitivity=uniform(0.94, 0.98), specificity=uniform(0.96, 0.99))
    unseen: matrix(story=s, total=seen.total, prevalence=seen.prevalence, sensitivity=uniform(0.62, 0.76), specificity=uniform(0.72, 0.84))
    first: pick([true, false])
  text: |
    {{ s.intro }} A very flexible model is fitted. One table holds its results on the training data, and the other its results on a test set of the same size. The positive class is "{{ s.positive }}".

    Table 1:

    {{ seen if first else unseen }}

    Table 2:

    {{ unseen if first else seen }}

    Which table is more likely to come from the training data, and why?
  options:
    - text: Table {{ 1 if first else 2 }}, as a model tends to do better on cases that it has seen
      right: true
    - text: Table {{ 2 if first else 1 }}, as a model makes more mistakes while it is still learning
      say: Both tables come from the finished model, which usually does better on the data that it was fitted to.
    - text: Neither, as a model has about the same error rate on any data
      say: These tables have {{ seen.wrong }} and {{ unseen.wrong }} mistakes. A very flexible model can fit the noise in its training data.
    - text: Neither, as only the sizes of the two sets could tell them apart
      say: The mistakes tell them apart. One table has {{ seen.wrong }}, and the other {{ unseen.wrong }}.
  hint: Count the mistakes in each. On which data has the model seen the answers?
  solution: |
    Table {{ 1 if first else 2 }} has {{ seen.wrong }} mistakes in {{ seen.total }}, and the other has {{ unseen.wrong }}. Training error is usually, though not always, the lower, so with a gap this wide table {{ 1 if first else 2 }} is the likely one.

- id: which-accuracy-to-report
  topic: judgement
  lesson: overfitting
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["school", "common", "model"])
    size: pick([200, 400, 500])
    seen: round(size * uniform(0.95, 0.99))
    unseen: round(size * uniform(0.72, 0.84))
  text: |
    {{ s.intro }} The {{ s.system }} is correct for {{ seen }} of the {{ size }} {{ s.cases }} that it was trained on, and for {{ unseen }} of {{ size }} others that were kept aside for testing.

    What is the best estimate of its accuracy on new {{ s.cases }} of the same kind?
  answer: unseen / size
  percent: true
  decimals: 0
  slips:
    - name: training-data
      value: seen / size
      say: It comes from using the training data, whose answers the {{ s.system }} has already seen.
    - name: training-data
      value: (seen + unseen) / (2 * size)
      say: It comes from pooling the two sets, when only the test set is a fair trial.
  lines: 2
  hint: Which of the two sets is like data that the {{ s.system }} has never met?
  solution: |
    Only the test set was new to it, so the estimate is {{ unseen }}/{{ size }} = {{ percent(unseen / size) }}.

- id: spot-overfitting
  topic: judgement
  lesson: overfitting
  level: medium
  tags: [school, university]
  variables:
    weak: uniform(0.56, 0.64)
    good: uniform(0.86, 0.91)
    fair: uniform(0.77, 0.81)
    training: "[uniform(0.97, 1), weak, good, fair]"
    test: "[uniform(0.66, 0.74), weak - uniform(0, 0.02), good - uniform(0.01, 0.03), fair - uniform(0, 0.02)]"
    order: sample([0, 1, 2, 3], 4)
    why: '["", "It does poorly on both sets, which is underfitting.", "It does nearly as well on new data, so it generalises well.", "Its two accuracies are close, so there is no sign of overfitting."]'
  text: |
    Four models are trained on one set of data and tested on another. Which shows the clearest sign of overfitting?

    | Model | Training accuracy | Test accuracy |
    |:-:|:-:|:-:|
    | 1 | {{ percent(training[order[0]]) }} | {{ percent(test[order[0]]) }} |
    | 2 | {{ percent(training[order[1]]) }} | {{ percent(test[order[1]]) }} |
    | 3 | {{ percent(training[order[2]]) }} | {{ percent(test[order[2]]) }} |
    | 4 | {{ percent(training[order[3]]) }} | {{ percent(test[order[3]]) }} |
  shuffle: false
  options:
    - text: Model 1
      right: order[0] == 0
      say: "{{ why[order[0]] }}"
    - text: Model 2
      right: order[1] == 0
      say: "{{ why[order[1]] }}"
    - text: Model 3
      right: order[2] == 0
      say: "{{ why[order[2]] }}"
    - text: Model 4
      right: order[3] == 0
      say: "{{ why[order[3]] }}"
  hint: Look at the gap between the two columns, not at either alone.
  solution: |
    An overfitted model learns its training data by heart and does much worse on new data. One model falls from {{ percent(training[0]) }} to {{ percent(test[0]) }}.

- id: ranking-reverses
  topic: judgement
  lesson: overfitting
  level: hard
  tags: [university]
  variables:
    size: pick([200, 250, 400, 500])
    training: "[round(size * uniform(0.01, 0.04)), round(size * uniform(0.1, 0.13))]"
    test: "[round(size * uniform(0.22, 0.3)), round(size * uniform(0.14, 0.16))]"
    order: sample([0, 1], 2)
    steady: 1 if order[0] == 1 else 2
    asked: pick([1, 2])
    which: order[asked - 1]
  text: |
    Two classifiers are fitted to {{ size }} training cases, and both are tried on one set of {{ size }} test cases. The table gives their numbers of mistakes.

    | Model | Training mistakes | Test mistakes |
    |:-:|:-:|:-:|
    | 1 | {{ training[order[0]] }} | {{ test[order[0]] }} |
    | 2 | {{ training[order[1]] }} | {{ test[order[1]] }} |
  parts:
    - text: Which model should be used on new cases, and why?
      options:
        - text: Model {{ steady }}, as the other is overfitted
          right: true
        - text: Model {{ 3 - steady }}, as it fits the training data better
          say: A close fit to the training data can be a fit to its noise. The test set shows that here.
          slip: training-data
        - text: Model {{ 3 - steady }}, as the other is overfitted
          say: The overfitted model is the one whose mistakes jump from {{ training[0] }} to {{ test[0] }}.
        - text: Model {{ steady }}, as the other is underfitted
          say: That is the model to use, but the other fits its training data very closely. It is overfitted.
      solution: |
        Model {{ 3 - steady }} wins on the training data but loses on the test data, which is the mark of overfitting. Choose by the test set.
    - text: Estimate the error rate that model {{ asked }} would have on new cases.
      answer: test[which] / size
      proportion: true
      slips:
        - name: training-data
          value: training[which] / size
          say: It comes from using the training mistakes.
        - name: complement
          value: 1 - test[which] / size
          say: It comes from giving the accuracy.
      lines: 1
      solution: Only the test cases were new to it, so the estimate is {{ test[which] }}/{{ size }} = {{ test[which] / size }}.
  hint: Only one of the two columns shows how a model does on cases that it has not seen.
