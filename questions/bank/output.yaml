# R. It prints classes in alphabetical order, so the positive one may come second.

- id: r-table-rates
  topic: output
  lesson: software-output
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "model"])
    m: matrix(story=s)
  require: m.error_rate > 0.04
  text: |
    {{ s.intro }} R gives this table of the results. The positive class is "{{ s.positive }}".

    {{ m.r_table }}
  lines: 1
  parts:
    - text: Find the sensitivity.
      answer: m.sensitivity
    - text: Find the specificity.
      answer: m.specificity
    - text: Find the error rate.
      answer: m.error_rate
  hint: The first argument of table() is in the rows. Check where "{{ s.positive }}" stands.

- id: r-table-cell
  topic: output
  lesson: software-output
  level: easy
  tags: [university]
  variables:
    s: story(tag="university")
    m: matrix(story=s)
    o: outcome(["fp", "fn"], story=s)
  text: |
    {{ s.intro }} R gives this table. The positive class is "{{ s.positive }}".

    {{ m.r_table }}

    How many {{ o.title }}s are there?
  answer: m[o.name]
  lines: 0
  hint: The name above the columns says what they hold, and the name over the row labels says what the rows hold.

- id: r-table-of-three-classes
  topic: output
  lesson: software-output
  level: medium
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(story=s)
    two: m.against_rest(pick(s.labels))
  text: |
    {{ s.intro }} R gives this table.

    {{ m.r_table }}
  lines: 2
  parts:
    - text: Find the error rate.
      answer: m.error_rate
    - text: When the actual class is "{{ two.positive }}", what proportion of the predictions are correct?
      answer: two.recall
  hint: The diagonal holds the correct predictions in either layout.

- id: caret-report
  topic: output
  lesson: software-reports
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "common", "model"])
    m: matrix(story=s, rows="predicted")
    o: outcome(["fp", "fn"], story=s)
    k: metric(story=s)
    lines:
      recall: Sensitivity
      specificity: Specificity
      precision: Pos Pred Value
      npv: Neg Pred Value
  text: |
    {{ s.intro }} R's caret package prints this report, in which "Reference" is the actual class.

    {{ m.caret }}
  parts:
    - text: How many {{ o.title }}s are there?
      answer: m[o.name]
      lines: 0
    - text: Which line of the report answers "Of the {{ k.among }}, what share {{ k.share }}?"
      options:
        - text: "{{ lines[k.name] }}"
          right: true
        - text: "{{ lines[k.reverse.name] }}"
          say: That is a share of the {{ k.reverse.among }}.
          slip: reversed-conditional
        - text: "{{ lines[k.other_class.name] }}"
          say: That is a share of the {{ k.other_class.among }}.
          slip: other-class
        - text: "{{ lines[k.reverse.other_class.name] }}"
          say: That is a share of the {{ k.reverse.other_class.among }}.
          slip: other-metric
      solution: This is {{ k.top }} / ({{ k.top }} + {{ k.rest }}), which caret calls {{ lines[k.name] }}.
    - text: The report leaves out the F1 score. Find it.
      answer: m.f1
      solution: |
        F1 combines precision and recall, which the report calls Pos Pred Value and Sensitivity.

        {{ m.f1.working }}
  hint: The last line names the positive class. F1 combines the lines Pos Pred Value and Sensitivity.

# scikit-learn

- id: sklearn-array
  topic: output
  lesson: software-output
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "model"])
    m: matrix(story=s, rows="actual")
  require: m.tp != m.fp and m.tp != m.fn
  text: |
    {{ s.intro }} scikit-learn puts the actual classes in the rows and the predicted classes in the columns, both in the order given. The positive class is "{{ s.positive }}".

    {{ m.sklearn }}
  lines: 1
  parts:
    - text: Find the precision.
      answer: m.precision
    - text: Find the recall.
      answer: m.recall
  hint: The positive class comes second here, so the true positives are at the bottom right.

- id: sklearn-report
  topic: output
  lesson: software-reports
  level: medium
  tags: [university]
  variables:
    s: story(tag=["university", "common", "model"])
    m: matrix(story=s, total=pick([100, 120, 150]))
    shown: fixed(m.recall, 2)
  require:
    # The printed recall must settle the count, and no figure may lie on a rounding tie.
    - m.actual_positives < 90 and round(shown * m.actual_positives) == m.tp
    - m.recall * 1000 % 10 != 5 and m.specificity * 1000 % 10 != 5
  text: |
    {{ s.intro }} scikit-learn prints this report. The positive class is "{{ s.positive }}".

    {{ m.sklearn_report }}
  lines: 1
  parts:
    - text: Find the specificity, which the report gives under another name.
      answer: m.specificity
      decimals: 2
      slips:
        - name: other-class
          value: m.recall
          say: It comes from reading the recall on the line "{{ s.positive }}".
        - name: transposed
          value: m.npv
          say: It comes from reading the precision on the line "{{ s.negative }}".
        - name: other-metric
          value: m.precision
          say: It comes from reading the precision on the line "{{ s.positive }}".
      solution: Specificity is the recall of the negative class, "{{ s.negative }}", which is {{ fixed(m.specificity, 2) }}.
    - text: How many true positives are there? The printed rates are rounded, so give the nearest whole number.
      answer: m.tp
      solution: |
        Recall × support = {{ shown }} × {{ m.actual_positives }} = {{ shown * m.actual_positives }}. The recall was rounded for printing, so take the nearest whole number, {{ m.tp }}.
  hint: Each line treats its own class as positive. "Support" is the number of actual cases.

- id: sklearn-report-of-three-classes
  topic: output
  lesson: software-reports
  level: medium
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(labels=s.labels, sizes=sample([40, 60, 80, 120], 3))
    k: metric(["recall", "precision"])
    v: "[m.against_rest(s.labels[0])[k.name], m.against_rest(s.labels[1])[k.name], m.against_rest(s.labels[2])[k.name]]"
  require: min(abs(v[0] - v[1]), abs(v[0] - v[2]), abs(v[1] - v[2])) > 0.015
  text: |
    {{ s.intro }} scikit-learn prints this report.

    {{ m.sklearn_report }}

    {{ "Which class has the largest share of its actual cases missed?" if k.name == "recall" else "Which of the three predictions is the most likely to be wrong when it is made?" }}
  options:
    - text: "{{ s.labels[0] }}"
      right: v[0] == min(v)
      say: This asks for the lowest {{ k.title }}, and another class has a lower one.
    - text: "{{ s.labels[1] }}"
      right: v[1] == min(v)
      say: This asks for the lowest {{ k.title }}, and another class has a lower one.
    - text: "{{ s.labels[2] }}"
      right: v[2] == min(v)
      say: This asks for the lowest {{ k.title }}, and another class has a lower one.
  hint: Is the question about a share of an actual class, or of a prediction?
  solution: |
    It is a share of one {{ k.side }} class, so look for the lowest number in the {{ k.title }} column.
