# Outcomes

- id: board-mcq-outcome
  topic: vocabulary
  lesson: four-outcomes
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    o: outcome(story=s)
  asks: "{{ o.title }}"
  text: |
    {{ s.intro }} On one occasion {{ o.says }}. In fact, {{ o.holds }}.

    Taking "{{ s.positive }}" as the positive class, what is this outcome called?
  options:
    - text: "{{ capital(o.title) }}"
      right: true
    - text: "{{ capital(o.other_class.title) }}"
      say: A {{ o.other_class.title }} is when {{ o.other_class.event }}.
      slip: other-outcome
    - text: "{{ capital(o.other_truth.title) }}"
      say: A {{ o.other_truth.title }} is when {{ o.other_truth.event }}.
      slip: other-outcome
    - text: "{{ capital(o.other_prediction.title) }}"
      say: A {{ o.other_prediction.title }} is when {{ o.other_prediction.event }}.
      slip: other-outcome
  hint: The second word is what was predicted. The first says whether that prediction was right.
  solution: |
    The prediction is "{{ o.predicted }}", so it is a **{{ "positive" if o.said else "negative" }}**. That prediction is {{ "right" if o.right else "wrong" }}, so it is **{{ o.right }}**.

- id: name-the-outcome
  topic: vocabulary
  lesson: four-outcomes
  level: easy
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    o: outcome(story=s)
  asks: "{{ o.title }}"
  text: |
    {{ s.intro }} On one occasion {{ o.says }}. It is later established that {{ o.holds }}.

    Taking "{{ s.positive }}" as the positive class, name this outcome in two words.
  accept:
    - "{{ o.title }}"
    - a {{ o.title }}
    - "{{ o.symbol }}"
    - '{{ o.right }}-{{ "positive" if o.said else "negative" }}'
  slips:
    - name: other-outcome
      value: "{{ o.other_class.title }}"
      say: A {{ o.other_class.title }} is when {{ o.other_class.event }}.
    - name: other-outcome
      value: "{{ o.other_class.symbol }}"
      say: A {{ o.other_class.title }} is when {{ o.other_class.event }}.
    - name: other-outcome
      value: "{{ o.other_truth.title }}"
      say: A {{ o.other_truth.title }} is when {{ o.other_truth.event }}.
    - name: other-outcome
      value: "{{ o.other_truth.symbol }}"
      say: A {{ o.other_truth.title }} is when {{ o.other_truth.event }}.
    - name: other-outcome
      value: "{{ o.other_prediction.title }}"
      say: A {{ o.other_prediction.title }} is when {{ o.other_prediction.event }}.
    - name: other-outcome
      value: "{{ o.other_prediction.symbol }}"
      say: A {{ o.other_prediction.title }} is when {{ o.other_prediction.event }}.
  hint: One word is the test's result. The word before it says whether that result was right.
  solution: |
    The result is {{ "positive" if o.said else "negative" }} and it is {{ "right" if o.right else "wrong" }}, so this is a **{{ o.title }}**.

- id: define-outcome
  topic: vocabulary
  lesson: four-outcomes
  level: easy
  tags: [school, university, medical]
  variables:
    o: outcome()
  asks: "{{ o.title }}"
  text: Which of these describes a {{ o.title }}?
  options:
    - text: "{{ capital(o.event) }}."
      right: true
    - text: "{{ capital(o.other_class.event) }}."
      say: That is a {{ o.other_class.title }}. The second word names the prediction, not the truth.
      slip: other-outcome
    - text: "{{ capital(o.other_truth.event) }}."
      say: That is a {{ o.other_truth.title }}.
      slip: other-outcome
    - text: "{{ capital(o.other_prediction.event) }}."
      say: That is a {{ o.other_prediction.title }}.
      slip: other-outcome
  hint: Read the name backwards. What was predicted, and was that right?
  solution: |
    In a {{ o.title }}, {{ o.says }}, and that prediction is {{ "right" if o.right else "wrong" }}. So {{ o.holds }}.

- id: define-both-errors
  topic: vocabulary
  lesson: four-outcomes
  level: easy
  tags: [school]
  variables:
    s: story(tag="school")
    fp: outcome("fp", story=s)
    fn: outcome("fn", story=s)
  asks: [false positive, false negative]
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    Say what a false positive and a false negative mean here.
  marks: 2
  rubric:
    - A false positive is when {{ fp.event }}.
    - A false negative is when {{ fn.event }}.
  hint: For each, give what was predicted and what was really so.
  solution: Both are wrong predictions. Each is named for what was predicted, not for the truth.

- id: pick-the-story
  topic: vocabulary
  lesson: four-outcomes
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    o: outcome(story=s)
  asks: "{{ o.title }}"
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    Which of these is a {{ o.title }}?
  options:
    - text: "{{ capital(o.event) }}."
      right: true
    - text: "{{ capital(o.other_class.event) }}."
      say: That is a {{ o.other_class.title }}, as the prediction is "{{ o.other_class.predicted }}".
      slip: other-outcome
    - text: "{{ capital(o.other_truth.event) }}."
      say: That is a {{ o.other_truth.title }}.
      slip: other-outcome
    - text: "{{ capital(o.other_prediction.event) }}."
      say: That is a {{ o.other_prediction.title }}.
      slip: other-outcome
  hint: First keep the two options with the prediction that the name calls for.
  solution: |
    A {{ o.title }} needs the prediction "{{ o.predicted }}" and the actual class "{{ o.actual }}".

- id: match-outcomes
  topic: vocabulary
  lesson: four-outcomes
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    o: outcome(story=s)
  asks: [false positive, false negative]
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}". Match each event to its name.
  marks: 2
  match:
    "{{ capital(o.event) }}": "{{ capital(o.title) }}"
    "{{ capital(o.other_class.event) }}": "{{ capital(o.other_class.title) }}"
    "{{ capital(o.other_truth.event) }}": "{{ capital(o.other_truth.title) }}"
    "{{ capital(o.other_prediction.event) }}": "{{ capital(o.other_prediction.title) }}"
  hint: Decide on "positive" or "negative" from the prediction alone.
  solution: |
    The outcome is a positive when {{ s.says_yes }}, and a negative when {{ s.says_no }}. It is true if that is right, and false if it is wrong.

# Cells

- id: correct-cells
  topic: vocabulary
  lesson: the-table
  level: easy
  tags: [school, university]
  variables:
    wanted: pick([true, false])
  text: Which cells of a confusion matrix hold {{ "correct" if wanted else "wrong" }} predictions?
  multiple: true
  options:
    - text: True positives
      right: wanted
      say: A true positive is a positive prediction that is correct.
    - text: True negatives
      right: wanted
      say: A true negative is a negative prediction that is correct.
    - text: False positives
      right: not wanted
      say: A false positive is a positive prediction that is wrong.
    - text: False negatives
      right: not wanted
      say: A false negative is a negative prediction that is wrong.
  hint: Only one of the two words in each name says whether the prediction was correct.
  solution: |
    "True" marks a correct prediction and "false" a wrong one, whichever class was predicted.

- id: correct-cells-by-place
  topic: vocabulary
  lesson: rows-and-columns
  level: medium
  tags: [school, university]
  variables:
    s: story(tag="school")
    top: sample(s.labels, 2)
    wanted: pick([true, false])
    diagonal: (top[0] == s.positive) == wanted
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ lettered_table(s.labels, top) }}

    Which two cells hold the {{ "correct" if wanted else "wrong" }} predictions?
  options:
    - text: W and Z
      right: diagonal
      say: Those are the {{ "wrong" if wanted else "correct" }} predictions. Check the order of the labels.
      slip: wrong-cells
    - text: X and Y
      right: not diagonal
      say: Those are the {{ "wrong" if wanted else "correct" }} predictions. Check the order of the labels.
      slip: wrong-cells
    - text: '{{ pick(["W and X", "Y and Z"]) }}'
      say: One row holds all the cases with one prediction, both correct and wrong.
      slip: wrong-cells
    - text: '{{ pick(["W and Y", "X and Z"]) }}'
      say: One column holds all the cases of one actual class, whatever was predicted.
      slip: wrong-cells
  hint: Compare each cell's row label with its column label.
  solution: |
    A prediction is correct where the two labels agree. They {{ "agree" if wanted else "differ" }} in {{ "W and Z" if diagonal else "X and Y" }}.

- id: what-a-cell-counts
  topic: vocabulary
  lesson: the-table
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
    o: outcome(story=s)
  require: m.tp != m.fp and m.tp != m.fn and m.tn != m.fp and m.tn != m.fn
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    What does the number {{ m[o.name] }} count?
  options:
    - text: "{{ capital(o.cases) }}"
      right: true
    - text: "{{ capital(o.other_class.cases) }}"
      say: Those are the {{ m[o.other_class.name] }} in the opposite corner.
      slip: other-outcome
    - text: "{{ capital(o.other_truth.cases) }}"
      say: Those are the {{ m[o.other_truth.name] }}, with the same prediction and the other actual class.
      slip: other-outcome
    - text: "{{ capital(o.other_prediction.cases) }}"
      say: Those are the {{ m[o.other_prediction.name] }}, with the same actual class and the other prediction.
      slip: other-outcome
  hint: Read the cell's row label and its column label, and note which is the prediction.
  solution: |
    The {{ m[o.name] }} stands at predicted "{{ o.predicted }}" and actual "{{ o.actual }}". These are the {{ o.title }}s.

    {{ m.labelled }}

- id: name-the-cell
  topic: vocabulary
  lesson: the-table
  level: easy
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    m: matrix(story=s)
    o: outcome(["fp", "fn"], story=s)
  require:
    - m[o.name] > 1
    - m.tp != m.fp and m.tp != m.fn and m.tn != m.fp and m.tn != m.fn
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    What does the cell that holds {{ m[o.name] }} count?
  options:
    - text: "{{ capital(o.title) }}s"
      right: true
    - text: "{{ capital(o.other_class.title) }}s"
      say: Those are the {{ m[o.other_class.name] }}. You may have read the table the other way round.
      slip: transposed
    - text: True positives
      say: Those are the {{ m.tp }} for which both labels are "{{ s.positive }}".
      slip: other-outcome
    - text: True negatives
      say: Those are the {{ m.tn }} for which both labels are "{{ s.negative }}".
      slip: other-outcome
  hint: Find which axis holds the predictions before you name a cell.
  solution: |
    This cell is predicted "{{ o.predicted }}" but actually "{{ o.actual }}", so it holds the **{{ o.title }}s**.

    {{ m.labelled }}

# Type I and Type II

- id: type-one-or-two
  topic: vocabulary
  lesson: type-errors
  level: easy
  tags: [university, medical]
  variables:
    o: outcome(["fp", "fn"])
  text: |
    The null hypothesis is that a condition is absent, and a positive result rejects it.

    Which outcome is a Type {{ "I" if o.said else "II" }} error?
  options:
    - text: "{{ capital(o.title) }}"
      right: true
    - text: "{{ capital(o.other_class.title) }}"
      say: Under this null, that is the Type {{ "II" if o.said else "I" }} error.
      slip: other-error-type
    - text: True positive
      say: That rejects a false null, which is no error.
    - text: True negative
      say: That keeps a true null, which is no error.
  hint: A Type I error rejects a null that is true. A Type II error keeps one that is false.
  solution: |
    A Type I error rejects a true null: a positive result with the condition absent, which is a false positive. A Type II error keeps a false null, which is a false negative.

- id: count-type-errors
  topic: vocabulary
  lesson: type-errors
  level: medium
  tags: [university]
  variables:
    s: story()
    m: matrix(story=s)
    first: pick([true, false])
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}". For each {{ s.case }}, the null hypothesis is that the actual class is "{{ s.negative }}".

    {{ m }}

    How many Type {{ "I" if first else "II" }} errors are there?
  answer: m.fp if first else m.fn
  lines: 0
  hint: A Type I error rejects a null that is true. A Type II error keeps one that is false.
  solution: |
    The null is the negative class, so the Type I errors are the {{ m.fp }} false positives, and the Type II errors are the {{ m.fn }} false negatives.

    {{ m.labelled }}

- id: error-under-null
  topic: vocabulary
  lesson: type-errors
  level: hard
  tags: [university]
  variables:
    s: story()
    o: outcome(["fp", "fn", "fp", "fn", "tp", "tn"], story=s)
    null: pick(s.labels)
    other: s.negative if null == s.positive else s.positive
    rejected: o.predicted != null
    holds: o.actual == null
    why: '"The null is " + ("true" if holds else "false") + ", and it is " + ("rejected." if rejected else "kept.")'
  text: |
    {{ s.intro }} For each {{ s.case }}, the null hypothesis is that the actual class is "{{ null }}". A prediction of "{{ other }}" rejects this hypothesis.

    On one occasion {{ o.says }}. In fact, {{ o.holds }}. What has happened?
  shuffle: false
  options:
    - text: A Type I error
      right: rejected and holds
      say: That needs a null that is true, and a prediction that rejects it.
    - text: A Type II error
      right: not rejected and not holds
      say: That needs a null that is false, and a prediction that keeps it.
    - text: No error
      right: o.right
      say: That needs the prediction to agree with the truth, and here they differ.
  hint: Ask two things. Is the stated null true here, and was it rejected?
  solution: |
    The decision is "{{ o.predicted }}" and the truth is "{{ o.actual }}". {{ why }} That is {{ "no error" if o.right else "a Type I error" if holds else "a Type II error" }}.

- id: error-under-null-in-words
  topic: vocabulary
  lesson: type-errors
  level: medium
  tags: [university, medical]
  variables:
    trials:
      - setting: A trial reports that a new drug has an effect only on strong evidence.
        null: the drug has no effect
        rejected: The trial reports an effect
        kept: The trial reports no effect
        holds: the drug has none
        fails: the drug works
      - setting: An inspector destroys a batch of vaccine only on strong evidence of a fault.
        null: the batch is safe
        rejected: The batch is destroyed
        kept: The batch is released
        holds: it is safe
        fails: it is contaminated
      - setting: An inspector declares a closed well safe only on strong evidence.
        null: the water is unsafe to drink
        rejected: The well is declared safe
        kept: The well stays closed
        holds: the water is unsafe
        fails: the water is safe
      - setting: A doctor clears a patient for surgery only on strong evidence of fitness.
        null: the patient is unfit
        rejected: The patient is cleared for surgery
        kept: The surgery is called off
        holds: the patient is unfit
        fails: the patient is fit
    t: pick(trials)
    first: pick([true, false])
  text: |
    {{ t.setting }} The null hypothesis is that {{ t.null }}.

    Which of these is a Type {{ "I" if first else "II" }} error?
  options:
    - text: "{{ t.rejected }}, and {{ t.holds }}."
      right: first
      say: That rejects a true null, which is a Type I error.
      slip: other-error-type
    - text: "{{ t.kept }}, and {{ t.fails }}."
      right: not first
      say: That keeps a false null, which is a Type II error.
      slip: other-error-type
    - text: "{{ t.rejected }}, and {{ t.fails }}."
      say: That rejects a false null, which is a correct decision.
    - text: "{{ t.kept }}, and {{ t.holds }}."
      say: That keeps a true null, which is a correct decision.
  hint: Start from the null as it is stated, not from which mistake sounds worse.
  solution: |
    A Type {{ "I error rejects a true" if first else "II error keeps a false" }} null. {{ t.rejected if first else t.kept }}, although {{ t.holds if first else t.fails }}.

# Metrics and their names

- id: metric-formula
  topic: vocabulary
  lesson: npv
  level: easy
  tags: [university, medical, mixed]
  variables:
    k: metric()
    fourth: k.reverse.other_class
  tells: "{{ k.name }}"
  asks: "{{ k.name }}"
  text: Which formula gives the {{ k.clinical_title }}?
  options:
    - text: "{{ k.top }} / ({{ k.top }} + {{ k.rest }})"
      right: true
    - text: "{{ k.top }} / ({{ k.top }} + {{ k.reverse.rest }})"
      say: That is the {{ k.reverse.clinical_title }}.
      slip: transposed
    - text: "{{ k.other_class.top }} / ({{ k.other_class.top }} + {{ k.other_class.rest }})"
      say: That is the {{ k.other_class.clinical_title }}.
      slip: other-class
    - text: "{{ fourth.top }} / ({{ fourth.top }} + {{ fourth.rest }})"
      say: That is the {{ fourth.clinical_title }}.
      slip: other-metric
  hint: The denominator is a whole group, with one actual class or with one test result.
  solution: |
    The {{ k.clinical_title }} looks at the {{ k.among }}, {{ k.top }} + {{ k.rest }}, and gives the share that {{ k.share }}, {{ k.top }}.

- id: name-the-formula
  topic: vocabulary
  lesson: recall
  level: easy
  tags: [school, mixed]
  variables:
    formulas:
      - name: precision
        top: TP
        bottom: TP + FP
        meaning: the share of the positive predictions that are right
      - name: recall
        top: TP
        bottom: TP + FN
        meaning: the share of the actual positives that are found
      - name: accuracy
        top: TP + TN
        bottom: TP + TN + FP + FN
        meaning: the share of all the predictions that are right
      - name: error rate
        top: FP + FN
        bottom: TP + TN + FP + FN
        meaning: the share of all the predictions that are wrong
    f: pick(formulas)
  tells: "{{ f.name }}"
  asks: "{{ f.name }}"
  text: |
    Which metric is $\dfrac{{{ f.top }}}{{{ f.bottom }}}$?
  options:
    - text: Precision
      right: f.name == "precision"
      say: Precision is TP / (TP + FP).
      slip: other-metric
    - text: Recall
      right: f.name == "recall"
      say: Recall is TP / (TP + FN).
      slip: other-metric
    - text: Accuracy
      right: f.name == "accuracy"
      say: Accuracy is (TP + TN) divided by all the cases.
      slip: other-metric
    - text: Error rate
      right: f.name == "error rate"
      say: The error rate is (FP + FN) divided by all the cases.
      slip: other-metric
  hint: Say in words which cases the denominator counts.
  solution: This is {{ f.meaning }}, which is the **{{ f.name }}**.

- id: match-formulas
  topic: vocabulary
  lesson: recall
  level: easy
  tags: [school, university, mixed]
  tells: [accuracy, precision, recall, error rate]
  text: Match each metric to its formula.
  marks: 2
  match:
    Accuracy: (TP + TN) / (TP + TN + FP + FN)
    Precision: TP / (TP + FP)
    Recall: TP / (TP + FN)
    Error rate: (FP + FN) / (TP + TN + FP + FN)
  hint: Two of the metrics are shares of all the cases.
  solution: |
    Accuracy and the error rate share out all the cases, as right and wrong. Precision divides TP by the predicted positives, and recall divides it by the actual positives.

- id: metric-synonym
  topic: vocabulary
  lesson: false-rates
  level: easy
  tags: [university, medical, mixed]
  variables:
    names:
      - given: recall
        same: sensitivity
      - given: the true positive rate
        same: sensitivity
      - given: the true negative rate
        same: specificity
      - given: one minus the false positive rate
        same: specificity
      - given: the positive predictive value
        same: precision
      - given: one minus the false discovery rate
        same: precision
      - given: one minus the error rate
        same: accuracy
      - given: one minus the misclassification rate
        same: accuracy
    n: pick(names)
    formulas:
      sensitivity: TP / (TP + FN)
      specificity: TN / (TN + FP)
      precision: TP / (TP + FP)
      accuracy: (TP + TN) / (TP + TN + FP + FN)
  text: Which metric is the same as {{ n.given }}?
  options:
    - text: Sensitivity
      right: n.same == "sensitivity"
      say: Sensitivity is also called recall, or the true positive rate.
      slip: other-metric
    - text: Specificity
      right: n.same == "specificity"
      say: Specificity is the true negative rate, or one minus the false positive rate.
      slip: other-metric
    - text: Precision
      right: n.same == "precision"
      say: Precision is the positive predictive value, or one minus the false discovery rate.
      slip: other-metric
    - text: Accuracy
      right: n.same == "accuracy"
      say: Accuracy is one minus the error rate, which is also called the misclassification rate.
      slip: other-metric
  hint: Write each as a formula in TP, FP, FN and TN.
  solution: "{{ capital(n.given) }} is the **{{ n.same }}**. Both are {{ formulas[n.same] }}."

- id: synonym-in-one-word
  topic: vocabulary
  lesson: false-rates
  level: easy
  tags: [university, medical, mixed]
  variables:
    names:
      - ask: What is sensitivity called in machine learning?
        word: recall
        formula: TP / (TP + FN)
      - ask: What is the positive predictive value called in machine learning?
        word: precision
        formula: TP / (TP + FP)
      - ask: What is recall called in medicine?
        word: sensitivity
        formula: TP / (TP + FN)
      - ask: What is the true negative rate called in medicine?
        word: specificity
        formula: TN / (TN + FP)
    n: pick(names)
  text: "{{ n.ask }} Give one word, and not an abbreviation."
  accept: "{{ n.word }}"
  hint: The formula is {{ n.formula }}.
  solution: The word is **{{ n.word }}**. Both names stand for {{ n.formula }}.

- id: conditional-probability
  topic: vocabulary
  lesson: conditional-probability
  level: medium
  tags: [university, medical]
  variables:
    k: metric()
    asks:
      recall: test positive | disease
      precision: disease | test positive
      specificity: test negative | no disease
      npv: no disease | test negative
  asks: "{{ k.name }}"
  text: Which probability is a test's {{ k.clinical_title }}?
  options:
    - text: P({{ asks[k.name] }})
      right: true
    - text: P({{ asks[k.reverse.name] }})
      say: That is the {{ k.reverse.clinical_title }}. The condition is the other way round.
      slip: reversed-conditional
    - text: P({{ asks[k.other_class.name] }})
      say: That is the {{ k.other_class.clinical_title }}.
      slip: other-class
    - text: P({{ asks[k.reverse.other_class.name] }})
      say: That is the {{ k.reverse.other_class.clinical_title }}.
      slip: other-metric
  hint: What follows the bar is the group in the denominator.
  solution: |
    The {{ k.clinical_title }} is {{ k.top }} / ({{ k.top }} + {{ k.rest }}). Its denominator is the {{ k.among }}, so it is P({{ asks[k.name] }}).

- id: metric-in-words
  topic: vocabulary
  lesson: npv
  level: medium
  tags: [university, mixed]
  variables:
    s: story(tag="common")
    k: metric(story=s)
    rate: uniform(0.76, 0.94)
    value: percent(rate)
    fourth: k.reverse.other_class
  asks: "{{ k.name }}"
  text: |
    {{ s.intro }} With "{{ s.positive }}" as the positive class, the {{ k.title }} is {{ value }}. What does this mean?
  options:
    - text: Of the {{ k.among }}, {{ value }} {{ k.share }}.
      right: true
    - text: Of the {{ k.reverse.among }}, {{ value }} {{ k.reverse.share }}.
      say: That describes the {{ k.reverse.title }}.
      slip: reversed-conditional
    - text: Of the {{ k.other_class.among }}, {{ value }} {{ k.other_class.share }}.
      say: That describes the {{ k.other_class.title }}.
      slip: other-class
    - text: Of the {{ fourth.among }}, {{ value }} {{ fourth.share }}.
      say: That describes the {{ fourth.title }}.
      slip: other-metric
  hint: The words after "Of the" must describe the denominator.
  solution: |
    The {{ k.title }} is {{ k.top }} / ({{ k.top }} + {{ k.rest }}), and {{ k.top }} + {{ k.rest }} counts the {{ k.among }}.

- id: explain-a-metric
  topic: vocabulary
  lesson: recall
  level: medium
  tags: [school, university, mixed]
  variables:
    s: story(tag=["school", "common"])
    k: metric(["precision", "recall"], story=s)
    value: uniform(0.76, 0.94)
  asks: "{{ k.name }}"
  text: |
    {{ s.intro }} With "{{ s.positive }}" as the positive class, the {{ k.title }} is {{ percent(value) }}.

    Write the formula for {{ k.title }}, and explain in everyday words what this figure means here.
  marks: 2
  rubric:
    - The formula is {{ k.top }} / ({{ k.top }} + {{ k.rest }}), in symbols or in words.
    - Says in any words that, of the {{ k.among }}, {{ percent(value) }} {{ k.share }}.
  hint: Begin your sentence with "Of the {{ s.cases }} {{ s.who }}".
  solution: |
    The figure is a share of the {{ k.among }}, and not of all the {{ s.cases }}.

# Statements

- id: false-statement
  topic: vocabulary
  lesson: rare-classes
  level: medium
  tags: [school, university]
  variables:
    truths:
      - Recall does not depend on the true negatives.
      - Accuracy and the error rate always add up to 1.
      - A false negative is a positive case that was missed.
      - The cells of a confusion matrix add up to the number of predictions.
      - The F1 score is the harmonic mean of precision and recall.
      - Precision is 1 if some predictions are positive and all of those are right.
      - A false alarm is a false positive.
      - A model can have high accuracy and low recall.
    myths:
      - claim: Precision is the share of the actual positives that are found.
        why: That is recall. Precision is the share of the positive predictions that are right.
      - claim: A model with high accuracy must have high recall.
        why: If positives are rare, a model can miss them all and still be right nearly every time.
      - claim: The F1 score is always half the sum of precision and recall.
        why: F1 is their harmonic mean, which is lower unless the two are equal.
      - claim: A false positive is a positive case that is predicted negative.
        why: That is a false negative. A false positive is a negative case that is predicted positive.
      - claim: Recall is 1 whenever a model makes no false positive predictions.
        why: Recall is 1 when there are no false negatives. False positives do not enter it.
      - claim: Precision and recall always add up to 1.
        why: They have different denominators, and a good model has both near 1.
      - claim: The predictions are in the rows of every confusion matrix.
        why: Both layouts are in use, so the labels must be read each time.
    shown: sample(truths, 3)
    myth: pick(myths)
  tells:
    - '{{ "error rate" if truths[1] in shown else "" }}'
    - '{{ "false negative" if truths[2] in shown else "" }}'
    - '{{ "f1" if truths[4] in shown else "" }}'
    - '{{ "false alarm" if truths[6] in shown else "" }}'
    - '{{ "misleading accuracy" if truths[7] in shown else "" }}'
  text: Which of these statements is **false**?
  options:
    - text: "{{ myth.claim }}"
      right: true
    - text: "{{ shown[0] }}"
      say: That statement is true, so the false one is among the others.
    - text: "{{ shown[1] }}"
      say: That statement is true, so the false one is among the others.
    - text: "{{ shown[2] }}"
      say: That statement is true, so the false one is among the others.
  hint: Write out the formula or the definition behind each statement.
  solution: |
    "{{ myth.claim }}" This is false. {{ myth.why }}

- id: assertion-and-reason
  topic: vocabulary
  lesson: rare-classes
  level: medium
  tags: [school]
  variables:
    pairs:
      - assertion: A model that calls every card payment genuine can have a very high accuracy.
        reason: Nearly all card payments are genuine.
        verdict: explains
        why: Both are true. The model is right on every genuine payment, and those are nearly all of them.
      - assertion: Recall is the metric to watch when a missed positive case is very costly.
        reason: Recall falls as more of the positive cases are missed.
        verdict: explains
        why: Both are true, and recall is chosen just because it responds to misses.
      - assertion: The precision of a model that never predicts positive is undefined.
        reason: For such a model, TP + FP is zero.
        verdict: explains
        why: Both are true. TP + FP is the denominator of precision.
      - assertion: Precision does not depend on the number of true negatives.
        reason: Precision can never be greater than 1.
        verdict: unrelated
        why: Both are true, but the upper limit explains nothing here. TN is simply not in TP / (TP + FP).
      - assertion: A false negative is a positive case that the model missed.
        reason: False negatives lower a model's recall.
        verdict: unrelated
        why: Both are true, but the effect on recall follows from the definition, and does not explain it.
      - assertion: Accuracy can mislead when one class is rare.
        reason: Accuracy and the error rate add up to 1.
        verdict: unrelated
        why: Both are true, but that sum is 1 whatever the sizes of the classes. Accuracy misleads because the common class swamps it.
      - assertion: The F1 score is low whenever recall is close to zero.
        reason: The F1 score is half the sum of precision and recall.
        verdict: reason false
        why: The assertion is true. The reason is false, as F1 is the harmonic mean, 2PR / (P + R).
      - assertion: False alarms lower a model's precision.
        reason: A false alarm is called a false negative.
        verdict: reason false
        why: The assertion is true. The reason is false, as a false alarm is a false positive.
      - assertion: Accuracy and the error rate add up to 1.
        reason: The error rate counts only the false positives.
        verdict: reason false
        why: The assertion is true. The reason is false, as the error rate counts false negatives too.
      - assertion: A model with high accuracy always has high recall.
        reason: Accuracy counts both the true positives and the true negatives.
        verdict: assertion false
        why: The reason is true. The assertion is false, as many true negatives can hide a low recall.
      - assertion: With illness as the positive class, a sick patient whom a test calls healthy is a false positive.
        reason: A false positive is a wrong prediction.
        verdict: assertion false
        why: The reason is true. The assertion is false, as a missed illness is a false negative.
      - assertion: Precision and recall are always equal.
        reason: Precision and recall both have TP as their numerator.
        verdict: assertion false
        why: The reason is true. The assertion is false, as the two denominators differ.
    p: pick(pairs)
  tells:
    - '{{ "misleading accuracy" if p in [pairs[0], pairs[5]] else "" }}'
    - '{{ "metric for the costs" if p == pairs[1] else "" }}'
    - '{{ "precision" if p in [pairs[2], pairs[11]] else "" }}'
    - '{{ "recall" if p == pairs[11] else "" }}'
    - '{{ "false negative" if p == pairs[4] else "" }}'
    - '{{ "error rate" if p in [pairs[5], pairs[8]] else "" }}'
    - '{{ "accuracy" if p == pairs[9] else "" }}'
  asks:
    - '{{ "error rate" if p in [pairs[5], pairs[8]] else "" }}'
    - '{{ "false alarm" if p == pairs[7] else "" }}'
  text: |
    Judge the assertion and the reason. Which option describes them?

    **Assertion:** {{ p.assertion }}
    **Reason:** {{ p.reason }}
  shuffle: false
  options:
    - text: Both are true, and the reason explains the assertion.
      right: p.verdict == "explains"
      say: >-
        {{ 'That needs the assertion to be true "because" of the reason, and it is not.' if p.verdict == "unrelated" else "That needs two true statements, and one of these is false." }}
    - text: Both are true, but the reason does not explain the assertion.
      right: p.verdict == "unrelated"
      say: >-
        {{ 'Here the two do make sense when they are joined by "because".' if p.verdict == "explains" else "That needs two true statements, and one of these is false." }}
    - text: The assertion is true, but the reason is false.
      right: p.verdict == "reason false"
      say: That needs an error in the reason, and it has none.
    - text: The assertion is false, but the reason is true.
      right: p.verdict == "assertion false"
      say: That needs an error in the assertion, and it has none.
  hint: Judge each statement alone. If both are true, try joining them with "because".
  solution: "{{ p.why }}"

- id: true-or-false-block
  topic: vocabulary
  lesson: testing-a-claim
  level: hard
  tags: [university]
  variables:
    claims:
      - claim: Mistaking the rows of a confusion matrix for its columns exchanges sensitivity with precision.
        holds: true
        why: That exchanges FP with FN, so TP / (TP + FN) becomes TP / (TP + FP).
      - claim: Taking the other class as positive exchanges sensitivity with precision.
        holds: false
        why: It exchanges sensitivity with specificity, and precision with the negative predictive value.
      - claim: Taking the other class as positive leaves the accuracy unchanged.
        holds: true
        why: TP and TN change places, and their sum stays the same.
      - claim: Taking the other class as positive never changes the F1 score.
        holds: false
        why: F1 uses TP and ignores TN, and those two change places.
      - claim: The false positive rate is one minus the specificity.
        holds: true
        why: FP and TN together make up the actual negatives.
      - claim: The false positive rate is one minus the precision.
        holds: false
        why: It is one minus the specificity. Its denominator is the actual negatives.
      - claim: On the same scores, a lower cutoff for predicting positive never lowers the sensitivity.
        holds: true
        why: Every case that was predicted positive stays so, and TP cannot fall.
      - claim: On the same scores, a higher cutoff for predicting positive always raises the precision.
        holds: false
        why: It often does, but precision falls if the cases that drop out are true positives.
      - claim: A model's test error can be lower than its training error.
        holds: true
        why: It is usually higher, but a test set can be easier by chance.
      - claim: A classifier with an accuracy of 95% must beat always predicting the larger class.
        holds: false
        why: If 99% of the cases are of one class, always predicting it scores 99%.
      - claim: The F1 score is never above the arithmetic mean of precision and recall.
        holds: true
        why: A harmonic mean is at most the arithmetic mean.
      - claim: An F-beta score with beta above 1 gives more weight to precision than to recall.
        holds: false
        why: Beta above 1 favours recall.
    c: sample(claims, 4)
  tells: '{{ "fpr" if claims[4] in c else "" }}'
  text: Say whether each statement about a two-class classifier is true or false.
  marks: 2
  parts:
    - text: "{{ c[0].claim }}"
      shuffle: false
      options:
        - text: "True"
          right: c[0].holds
          say: There are tables for which this fails.
        - text: "False"
          right: not c[0].holds
          say: No table contradicts this.
      solution: "{{ c[0].why }}"
    - text: "{{ c[1].claim }}"
      shuffle: false
      options:
        - text: "True"
          right: c[1].holds
          say: There are tables for which this fails.
        - text: "False"
          right: not c[1].holds
          say: No table contradicts this.
      solution: "{{ c[1].why }}"
    - text: "{{ c[2].claim }}"
      shuffle: false
      options:
        - text: "True"
          right: c[2].holds
          say: There are tables for which this fails.
        - text: "False"
          right: not c[2].holds
          say: No table contradicts this.
      solution: "{{ c[2].why }}"
    - text: "{{ c[3].claim }}"
      shuffle: false
      options:
        - text: "True"
          right: c[3].holds
          say: There are tables for which this fails.
        - text: "False"
          right: not c[3].holds
          say: No table contradicts this.
      solution: "{{ c[3].why }}"
  hint: Try each statement on a small table of your own. One counterexample makes it false.
