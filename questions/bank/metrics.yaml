# Accuracy and the error rate

- id: compute-accuracy
  topic: metrics
  lesson: accuracy
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the accuracy of the {{ s.system }}.
  answer: m.accuracy
  percent: true
  marks: 2
  hint: Divide the number of correct predictions by the number of all predictions.

- id: accuracy-from-counts
  topic: metrics
  lesson: accuracy
  level: easy
  tags: [school]
  variables:
    m: matrix(total=pick([50, 100, 200, 250, 500]))
  text: A model has TP = {{ m.tp }}, TN = {{ m.tn }}, FP = {{ m.fp }} and FN = {{ m.fn }}. What is its accuracy?
  answer: m.accuracy
  percent: true
  distractors: 3
  hint: Both kinds of true prediction count as correct.

- id: compute-error-rate
  topic: metrics
  lesson: accuracy
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  require: m.error_rate > 0.04
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the error rate of the {{ s.system }}.
  answer: m.error_rate
  marks: 2
  hint: There are two kinds of mistake. Add them, and divide by all the {{ s.cases }}.

- id: error-rate-from-story
  topic: metrics
  lesson: accuracy
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["school", "common"])
    m: matrix(story=s)
  require:
    - m.fp > 1 and m.fn > 1
    - min(m.fp, m.fn) / m.total > 0.015 and m.error_rate > 0.12
  text: |
    {{ s.intro }} Out of {{ m.total }} {{ s.cases }}, {{ m.fp }} {{ s.flagged }} but {{ s.are_no }}, and {{ m.fn }} {{ s.cleared }} but {{ s.are_yes }}. The {{ s.system }} is correct for all the others.

    What is its error rate?
  answer: m.error_rate
  percent: true
  distractors: 3
  hint: Both groups in the question are mistakes.

# Precision, recall and specificity

- id: compute-precision
  topic: metrics
  lesson: precision
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Taking "{{ s.positive }}" as the positive class, find the precision of the {{ s.system }}.
  answer: m.precision
  marks: 2
  hint: Look only at the {{ s.cases }} predicted "{{ s.positive }}". What share of those predictions is right?

- id: precision-from-story
  topic: metrics
  lesson: precision
  level: medium
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  require: m.fp > 1
  text: |
    {{ s.intro }} Of the {{ m.actual_positives }} {{ s.cases }} {{ s.who }} {{ s.are_yes }}, {{ m.tp }} {{ s.flagged }}. Of the {{ m.actual_negatives }} {{ s.who }} {{ s.are_no }}, {{ m.fp }} {{ s.flagged }}.

    With "{{ s.positive }}" as the positive class, what is the precision?
  answer: m.precision
  percent: true
  distractors: 3
  hint: First find how many {{ s.cases }} {{ s.flagged }} in all.

- id: compute-sensitivity
  topic: metrics
  lesson: specificity
  level: easy
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Taking "{{ s.positive }}" as the positive class, find the sensitivity of the {{ s.system }}.
  answer: m.sensitivity
  marks: 2
  hint: Look only at the {{ s.cases }} {{ s.who }} {{ s.are_yes }}. What share of them {{ s.flagged }}?

- id: compute-recall
  topic: metrics
  lesson: recall
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Taking "{{ s.positive }}" as the positive class, find the recall of the {{ s.system }}.
  answer: m.recall
  marks: 2
  hint: Look only at the {{ s.cases }} {{ s.who }} {{ s.are_yes }}. What share of them {{ s.flagged }}?

- id: precision-or-recall-from-counts
  topic: metrics
  lesson: recall
  level: easy
  tags: [school, mixed]
  variables:
    m: matrix()
    asked: pick(["precision", "recall"])
  text: A model has TP = {{ m.tp }}, TN = {{ m.tn }}, FP = {{ m.fp }} and FN = {{ m.fn }}. What is its {{ asked }}?
  answer: m[asked]
  decimals: 2
  distractors: 3
  hint: Only two of the four counts are needed, and TP is one of them.

- id: sensitivity-vignette
  topic: metrics
  lesson: specificity
  level: medium
  tags: [medical]
  variables:
    s: story(tag="medical")
    m: matrix(story=s)
  require: m.fp > 1
  text: |
    {{ s.intro }} In a study of {{ m.total }} {{ s.cases }}, {{ m.actual_positives }} {{ s.are_yes }}. In all, {{ m.predicted_positives }} {{ s.flagged }}, of whom {{ m.fp }} {{ s.are_no }}.

    How likely is the {{ s.system }} to be positive in someone who has {{ s.condition }}?
  answer: m.sensitivity
  percent: true
  distractors: 4
  hint: Subtract to find the true positives. Which group does the question start from?
  solution: |
    The question asks for the sensitivity.

    {{ m.sensitivity.working }}

    That is {{ answer }}.

- id: compute-specificity
  topic: metrics
  lesson: specificity
  level: easy
  tags: [university]
  variables:
    s: story()
    m: matrix(story=s)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Taking "{{ s.positive }}" as the positive class, find the specificity of the {{ s.system }}.
  answer: m.specificity
  marks: 2
  hint: Look only at the {{ s.cases }} {{ s.who }} {{ s.are_no }}. What share of them {{ s.cleared }}?

- id: specificity-vignette
  topic: metrics
  lesson: specificity
  level: medium
  tags: [medical]
  variables:
    s: story(tag=["medical", "common"])
    m: matrix(story=s)
  text: |
    {{ s.intro }} In a study of {{ m.total }} {{ s.cases }}, {{ m.actual_positives }} {{ s.are_yes }}, and {{ m.tp }} of these {{ s.flagged }}. In the whole study, {{ m.predicted_positives }} {{ s.flagged }}.

    How likely is the {{ s.system }} to be negative in someone who does not have {{ s.condition }}?
  answer: m.specificity
  percent: true
  distractors: 4
  hint: Subtract to find the false positives and the {{ s.cases }} {{ s.who }} {{ s.are_no }}.
  solution: |
    The question asks for the specificity.

    {{ m.specificity.working }}

    That is {{ answer }}.

- id: compute-npv
  topic: metrics
  lesson: npv
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag=["medical", "common"])
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the negative predictive value (NPV).
  answer: m.npv
  marks: 2
  hint: Look only at the {{ s.cases }} {{ s.who }} {{ s.cleared }}.

- id: false-positive-and-negative-rates
  topic: metrics
  lesson: false-rates
  level: medium
  tags: [university]
  variables:
    s: story(tag="common")
    m: matrix(story=s)
  require: min(m.fpr, m.fnr) > 0.04
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}
  lines: 2
  parts:
    - text: Find the false positive rate.
      answer: m.fpr
    - text: Find the false negative rate.
      answer: m.fnr
  hint: Each rate is a share of one actual class. Which class can give a false positive?

- id: compute-prevalence
  topic: metrics
  lesson: rare-classes
  level: easy
  tags: [university, medical]
  variables:
    s: story(tag=["medical", "common"])
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the prevalence of the condition in this group.
  answer: m.prevalence
  percent: true
  hint: Prevalence is about who has the condition, whatever the {{ s.system }} says.

# F scores

- id: f1-from-counts
  topic: metrics
  lesson: f1
  level: medium
  tags: [school, university]
  variables:
    m: matrix()
  text: A model has TP = {{ m.tp }}, FP = {{ m.fp }}, FN = {{ m.fn }} and TN = {{ m.tn }}. Find its F1 score.
  answer: m.f1
  marks: 2
  lines: 4
  hint: Find the precision and the recall first. One of the four counts is not needed.

- id: f1-from-table
  topic: metrics
  lesson: f1
  level: medium
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the F1 score.
  answer: m.f1
  marks: 2
  lines: 4
  hint: F1 is twice the product of precision and recall, divided by their sum.

- id: f1-from-rates
  topic: metrics
  lesson: f1
  level: easy
  tags: [school, university]
  variables:
    r: rates(precision=uniform(0.4, 0.95), recall=uniform(0.4, 0.95))
  text: A model has a precision of {{ r.precision }} and a recall of {{ r.recall }}. Find its F1 score.
  answer: r.f1
  marks: 2
  hint: F1 is not their ordinary average. Divide twice their product by their sum.

- id: f1-of-uneven-rates
  topic: metrics
  lesson: f1
  level: medium
  tags: [school, university]
  variables:
    pair: sample([uniform(0.8, 0.95, 0.05), uniform(0.2, 0.5, 0.05)], 2)
    r: rates(precision=pair[0], recall=pair[1])
  text: A model's precision is {{ fixed(r.precision, 2) }} and its recall is {{ fixed(r.recall, 2) }}. What is its F1 score?
  answer: r.f1
  decimals: 2
  distractors: 3
  hint: Divide twice their product by their sum. The result lies nearer to the lower of the two.

- id: fbeta-from-rates
  topic: metrics
  lesson: f-beta
  level: medium
  tags: [university]
  variables:
    r: rates(precision=uniform(0.4, 0.95), recall=uniform(0.4, 0.95))
    beta: pick([0.5, 2, 3])
  text: A model has a precision of {{ r.precision }} and a recall of {{ r.recall }}. Find its $F_\beta$ score for $\beta = {{ beta }}$.
  answer: r.fbeta(beta)
  marks: 2
  hint: With precision P and recall R, $F_\beta = (1 + \beta^2) P R / (\beta^2 P + R)$.

- id: fbeta-from-table
  topic: metrics
  lesson: f-beta
  level: hard
  tags: [university]
  variables:
    s: story(tag="university")
    m: matrix(story=s)
    beta: 2 if "costly-miss" in s.tags else 0.5
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the $F_\beta$ score for $\beta = {{ beta }}$.
  answer: m.fbeta(beta)
  marks: 3
  lines: 4
  hint: Find the precision P and the recall R, then use $(1 + \beta^2) P R / (\beta^2 P + R)$.

- id: which-way-beta-leans
  topic: metrics
  lesson: f-beta
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", pick(["costly-miss", "costly-alarm"])])
    misses: '"costly-miss" in s.tags'
  text: |
    {{ s.intro }} {{ s.stakes }}

    With "{{ s.positive }}" as the positive class, which $F_\beta$ score suits these costs, and why?
  options:
    - text: $\beta = {{ 2 if misses else 0.5 }}$, as it gives more weight to {{ "recall" if misses else "precision" }}
      right: true
    - text: $\beta = {{ 0.5 if misses else 2 }}$, as it gives more weight to {{ "recall" if misses else "precision" }}
      say: Beta leans the other way. Above 1 it favours recall, and below 1 precision.
      slip: beta
    - text: $\beta = {{ 0.5 if misses else 2 }}$, as it gives more weight to {{ "precision" if misses else "recall" }}
      say: That would guard against false {{ "positives" if misses else "negatives" }}, the cheaper mistake here.
      slip: swapped-costs
    - text: $\beta = {{ 2 if misses else 0.5 }}$, as it gives more weight to {{ "precision" if misses else "recall" }}
      say: The value suits the costs, but beta above 1 favours recall, and below 1 precision.
      slip: beta
  hint: Name the costlier mistake, then the metric that it lowers.
  solution: |
    The false {{ "negative" if misses else "positive" }} costs more, and it lowers {{ "recall" if misses else "precision" }}. Beta {{ "above 1 favours recall" if misses else "below 1 favours precision" }}.

# Metrics for uneven classes

- id: compute-balanced-accuracy
  topic: metrics
  lesson: balanced-accuracy
  level: medium
  tags: [university]
  variables:
    s: story(tag="rare")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the balanced accuracy.
  answer: m.balanced_accuracy
  marks: 2
  hint: Find the share that is right within each actual class, and average the two.

- id: compute-kappa
  topic: metrics
  lesson: kappa
  level: hard
  tags: [university]
  variables:
    s: story(tag="common")
    m: matrix(story=s, total=pick([100, 200, 250]))
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find Cohen's kappa for the agreement between the predicted and the actual classes.
  answer: m.kappa
  marks: 3
  lines: 5
  hint: Kappa is (accuracy − chance) / (1 − chance). The chance agreement comes from the row and column totals.

- id: compute-mcc
  topic: metrics
  lesson: kappa-and-mcc
  level: hard
  tags: [university]
  variables:
    m: matrix(total=randint(40, 120, 10))
  text: A model has TP = {{ m.tp }}, FP = {{ m.fp }}, FN = {{ m.fn }} and TN = {{ m.tn }}. Find its Matthews correlation coefficient (MCC).
  answer: m.mcc
  marks: 2
  lines: 4
  hint: Divide TP × TN − FP × FN by the square root of the product of the four row and column totals.

# Case studies

- id: case-study-from-story
  topic: metrics
  lesson: f1
  level: medium
  tags: [school]
  variables:
    s: story(tag=["school", "common"])
    m: matrix(story=s)
  require: m.fp > 1 and m.fn > 1
  asks: f1
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}". Out of {{ m.total }} {{ s.cases }}:

    - {{ m.tp }} {{ s.flagged }} and {{ s.are_yes }};
    - {{ m.fn }} {{ s.cleared }} but {{ s.are_yes }};
    - {{ m.fp }} {{ s.flagged }} but {{ s.are_no }};
    - the other {{ m.tn }} {{ s.cleared }} and {{ s.are_no }}.
  lines: 2
  parts:
    - text: Complete the confusion matrix.
      lesson: the-table
      fill: m
      solution: |
        The four groups are TP, FN, FP and TN, in that order.

        {{ m.labelled }}
      lines: 0
    - name: p
      text: Find the precision.
      lesson: precision
      answer: m.precision
    - name: r
      text: Find the recall.
      lesson: recall
      answer: m.recall
    - name: f1
      text: Find the F1 score.
      answer: 2 * p * r / (p + r)
      proportion: true
      slips:
        - name: arithmetic-mean
          value: (p + r) / 2
          say: It comes from taking the plain average of precision and recall.
        - name: lost-two
          value: p * r / (p + r)
          say: It comes from leaving out the factor 2.
        - name: accuracy-instead
          value: m.accuracy
          say: It comes from finding the accuracy instead.
        - name: one-rate
          value: p
          say: It comes from giving the precision, without combining it with the recall.
        - name: one-rate
          value: r
          say: It comes from giving the recall, without combining it with the precision.
      solution: |
        With precision P and recall R:

        $$F_1 = \frac{2 P R}{P + R} \approx \frac{2 \times {{ fixed(p, 4) }} \times {{ fixed(r, 4) }}}{{{ fixed(p, 4) }} + {{ fixed(r, 4) }}} \approx {{ fixed(f1, 3) }}$$
  hint: Label the four groups TP, FN, FP and TN before you begin.

- id: case-study-from-table
  topic: metrics
  lesson: f1
  level: medium
  tags: [school]
  variables:
    s: story(tag=["school", "common"])
    m: matrix(story=s)
    o: outcome(story=s)
  asks: f1
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}
  lines: 2
  parts:
    - text: How many {{ o.title }}s are there?
      lesson: the-table
      answer: m[o.name]
      lines: 0
    - name: p
      text: Find the precision.
      lesson: precision
      answer: m.precision
    - name: r
      text: Find the recall.
      lesson: recall
      answer: m.recall
    - name: f1
      text: Find the F1 score.
      answer: 2 * p * r / (p + r)
      proportion: true
      slips:
        - name: arithmetic-mean
          value: (p + r) / 2
          say: It comes from taking the plain average of precision and recall.
        - name: lost-two
          value: p * r / (p + r)
          say: It comes from leaving out the factor 2.
        - name: accuracy-instead
          value: m.accuracy
          say: It comes from finding the accuracy instead.
        - name: one-rate
          value: p
          say: It comes from giving the precision, without combining it with the recall.
        - name: one-rate
          value: r
          say: It comes from giving the recall, without combining it with the precision.
      solution: |
        With precision P and recall R:

        $$F_1 = \frac{2 P R}{P + R} \approx \frac{2 \times {{ fixed(p, 4) }} \times {{ fixed(r, 4) }}}{{{ fixed(p, 4) }} + {{ fixed(r, 4) }}} \approx {{ fixed(f1, 3) }}$$
  hint: Check which axis holds the predictions, then label the cells TP, FP, FN and TN.

- id: case-study-of-a-test
  topic: metrics
  lesson: npv
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag=["medical", "common"])
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}
  lines: 1
  parts:
    - text: Find the sensitivity.
      lesson: specificity
      answer: m.sensitivity
    - text: Find the specificity.
      lesson: specificity
      answer: m.specificity
    - text: Find the positive predictive value.
      answer: m.ppv
    - text: Find the negative predictive value.
      answer: m.npv
  hint: The first two are shares of an actual class, and the last two are shares of a test result.

# Working backwards

- id: count-from-recall
  topic: metrics
  lesson: working-back
  level: medium
  tags: [school, university]
  variables:
    s: story(tag=["school", "common"])
    positives: randint(40, 300, 20)
    recall: uniform(0.7, 0.95, 0.05)
    found: round(positives * recall)
  asks: recall
  text: |
    {{ s.intro }} With "{{ s.positive }}" as the positive class, the recall is {{ percent(recall) }}. In all, {{ positives }} of the {{ s.cases }} {{ s.are_yes }}.

    How many false negatives are there?
  answer: positives - found
  slips:
    - name: complement
      value: found
      say: It comes from giving the true positives, which are the ones that were found.
    - name: wrong-cells
      value: positives
      say: It comes from giving all the actual positives, both found and missed.
  marks: 2
  hint: The recall is the share of the actual positives that is found. The rest are missed.
  solution: |
    TP = {{ recall }} × {{ positives }} = {{ found }}, so FN = {{ positives }} − {{ found }} = {{ positives - found }}.

- id: count-from-precision
  topic: metrics
  lesson: working-back
  level: hard
  tags: [university]
  variables:
    s: story(tag="common")
    flagged: randint(40, 300, 20)
    precision: uniform(0.6, 0.9, 0.05)
    tp: round(flagged * precision)
  asks: precision
  text: |
    {{ s.intro }} With "{{ s.positive }}" as the positive class, there are {{ tp }} true positives and the precision is {{ precision }}.

    How many false positives are there?
  answer: flagged - tp
  slips:
    - name: predicted-positives
      value: flagged
      say: It comes from stopping at TP + FP, without taking the true positives away.
  marks: 2
  hint: Precision is TP / (TP + FP). Find TP + FP first.
  solution: |
    TP + FP = {{ tp }} / {{ precision }} = {{ flagged }}, so FP = {{ flagged }} − {{ tp }} = {{ flagged - tp }}.

- id: undefined-metric
  topic: metrics
  lesson: npv
  level: medium
  tags: [university, mixed]
  variables:
    k: metric()
    a: randint(5, 40)
    b: randint(45, 200)
    tables:
      recall: A test set happens to hold no positive cases.
      precision: A model predicts negative for every case.
      specificity: A test set happens to hold no negative cases.
      npv: A model predicts positive for every case.
    cells: '{"recall": [0, a, 0, b], "precision": [0, 0, a, b], "specificity": [b, 0, a, 0], "npv": [a, b, 0, 0]}[k.name]'
  text: |
    {{ tables[k.name] }} The counts are TP = {{ cells[0] }}, FP = {{ cells[1] }}, FN = {{ cells[2] }} and TN = {{ cells[3] }}.

    Which metric is undefined?
  options:
    - text: "{{ capital(k.title) }}"
      right: true
    - text: "{{ capital(k.reverse.title) }}"
      say: That is 0, which is a value. Its denominator, {{ k.top }} + {{ k.reverse.rest }}, is not zero.
    - text: "{{ capital(k.other_class.title) }}"
      say: Its denominator, {{ k.other_class.top }} + {{ k.other_class.rest }}, is not zero.
      slip: other-class
    - text: "{{ capital(k.reverse.other_class.title) }}"
      say: Its denominator, {{ k.other_class.top }} + {{ k.rest }}, is not zero.
  hint: A zero on top gives 0. Look for a zero underneath.
  solution: |
    The {{ k.title }} is {{ k.top }} / ({{ k.top }} + {{ k.rest }}) = 0/0. That is undefined, which is not the same as 0.
