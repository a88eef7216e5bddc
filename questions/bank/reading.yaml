# Drawing the matrix

- id: matrix-from-counts
  topic: reading
  lesson: the-table
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} With "{{ s.positive }}" as the positive class, TP = {{ m.tp }}, TN = {{ m.tn }}, FP = {{ m.fp }} and FN = {{ m.fn }}.

    Complete the confusion matrix.
  fill: m
  marks: 2
  hint: A false positive is predicted "{{ s.positive }}" but actually "{{ s.negative }}".
  solution: |
    TP and TN go where the two labels agree. FP is predicted "{{ s.positive }}" and actually "{{ s.negative }}", and FN is the reverse.

    {{ m.labelled }}

- id: matrix-from-named-counts
  topic: reading
  lesson: the-table
  level: easy
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    m: matrix(story=s)
  require: m.fp > 1 and m.fn > 1
  text: |
    {{ s.intro }} With "{{ s.positive }}" as the positive class, an audit of {{ m.total }} results finds {{ m.fn }} false negatives, {{ m.tp }} true positives and {{ m.fp }} false positives.

    Complete the table.
  fill: m
  marks: 2
  hint: The count that is not given is whatever is left of the total.
  solution: |
    TN = {{ m.total }} − {{ m.fn }} − {{ m.tp }} − {{ m.fp }} = {{ m.tn }}.

    {{ m.labelled }}

- id: matrix-from-story
  topic: reading
  lesson: the-table
  level: medium
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} Of the {{ m.actual_positives }} {{ s.cases }} {{ s.who }} {{ s.are_yes }}, {{ m.tp }} {{ s.flagged }}. Of the {{ m.actual_negatives }} {{ s.who }} {{ s.are_no }}, {{ m.tn }} {{ s.cleared }}.

    Complete the confusion matrix. The positive class is "{{ s.positive }}".
  fill: m
  marks: 2
  hint: Each sentence gives one actual class. Subtract to find its other cell.
  solution: |
    TP = {{ m.tp }}, so FN = {{ m.actual_positives }} − {{ m.tp }} = {{ m.fn }}. TN = {{ m.tn }}, so FP = {{ m.actual_negatives }} − {{ m.tn }} = {{ m.fp }}.

    {{ m.labelled }}

- id: matrix-from-predictions
  topic: reading
  lesson: the-table
  level: medium
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  require: m.fn > 1
  text: |
    {{ s.intro }} Out of {{ m.total }} {{ s.cases }}, {{ m.predicted_positives }} {{ s.flagged }}, and {{ m.tp }} of these {{ s.are_yes }}. Among those {{ s.who }} {{ s.cleared }}, {{ m.fn }} {{ s.are_yes }}.

    Complete the confusion matrix. The positive class is "{{ s.positive }}".
  fill: m
  marks: 2
  hint: Start with the {{ m.predicted_positives }} that were predicted "{{ s.positive }}", and split them in two.
  solution: |
    TP = {{ m.tp }}, so FP = {{ m.predicted_positives }} − {{ m.tp }} = {{ m.fp }}. FN = {{ m.fn }}, so TN = {{ m.total }} − {{ m.predicted_positives }} − {{ m.fn }} = {{ m.tn }}.

    {{ m.labelled }}

- id: matrix-from-cases
  topic: reading
  lesson: the-table
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["school", "common"])
    errors: pick([[1, 2], [2, 1], [1, 3], [3, 1], [0, 2], [2, 0]])
    m: matrix(fp=errors[0], fn=errors[1], tp=randint(2, 4), total=10, story=s)
  text: |
    {{ s.intro }} The list shows ten {{ s.cases }}. The positive class is "{{ s.positive }}".

    {{ m.cases }}

    Complete the confusion matrix.
  fill: m
  marks: 2
  hint: Mark each line TP, FP, FN or TN, then count. Your four counts should add up to 10.
  solution: |
    Tallying the lines gives TP = {{ m.tp }}, FP = {{ m.fp }}, FN = {{ m.fn }} and TN = {{ m.tn }}.

    {{ m.labelled }}

- id: count-in-cases
  topic: reading
  lesson: accuracy
  level: easy
  tags: [school]
  variables:
    s: story(tag=["school", "common"])
    errors: pick([[1, 2], [2, 1], [1, 3], [3, 1]])
    m: matrix(fp=errors[0], fn=errors[1], tp=randint(2, 4), total=10, story=s)
    o: outcome(["fp", "fn"], story=s)
  text: |
    {{ s.intro }} The list shows ten {{ s.cases }}. The positive class is "{{ s.positive }}".

    {{ m.cases }}
  parts:
    - text: How many {{ o.title }}s are there?
      lesson: four-outcomes
      answer: m[o.name]
      lines: 0
    - text: Find the accuracy.
      answer: m.accuracy
      percent: true
      decimals: 0
      lines: 1
  hint: A {{ o.title }} is predicted "{{ o.predicted }}" but actually "{{ o.actual }}".

- id: matrix-from-totals
  topic: reading
  lesson: rows-and-columns
  level: hard
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} Out of {{ m.total }} {{ s.cases }}, {{ m.actual_positives }} {{ s.are_yes }}. Out of the same {{ m.total }}, {{ m.predicted_positives }} {{ s.flagged }}. There are {{ m.tn }} true negatives, with "{{ s.positive }}" as the positive class.

    Complete the confusion matrix.
  fill: m
  marks: 2
  hint: Find the number of actual negatives first. They are either TN or FP.
  solution: |
    There are {{ m.total }} − {{ m.actual_positives }} = {{ m.actual_negatives }} actual negatives, so FP = {{ m.actual_negatives }} − {{ m.tn }} = {{ m.fp }}. Then TP = {{ m.predicted_positives }} − {{ m.fp }} = {{ m.tp }}, and FN = {{ m.actual_positives }} − {{ m.tp }} = {{ m.fn }}.

    {{ m.labelled }}

# Counting

- id: read-one-cell
  topic: reading
  lesson: rows-and-columns
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
    o: outcome(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    How many {{ o.title }}s are there?
  answer: m[o.name]
  lines: 0
  hint: Look for predicted "{{ o.predicted }}", and check whether that is a row or a column.

- id: count-correct
  topic: reading
  lesson: the-table
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    How many of the predictions are correct?
  answer: m.correct
  lines: 1
  hint: A prediction is correct when it is the same as the actual class. That happens in two cells.

- id: count-right-or-wrong
  topic: reading
  lesson: the-table
  level: easy
  tags: [school]
  variables:
    m: matrix()
    asked: pick(["correct", "wrong"])
  text: A model has TP = {{ m.tp }}, FP = {{ m.fp }}, FN = {{ m.fn }} and TN = {{ m.tn }}. How many of its predictions are {{ asked }}?
  answer: m[asked]
  distractors: 3
  hint: The letter T marks a correct prediction, and F a wrong one.

- id: count-actual-class
  topic: reading
  lesson: rows-and-columns
  level: easy
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
    positive: pick([true, false])
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    In reality, how many of the {{ s.cases }} {{ s.are_yes if positive else s.are_no }}?
  answer: m.actual_positives if positive else m.actual_negatives
  lines: 1
  hint: Count the whole actual class, whatever was predicted for it.

- id: count-predicted-class
  topic: reading
  lesson: rows-and-columns
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["school", "common"])
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    For how many {{ s.cases }} is the prediction "{{ s.positive }}"?
  answer: m.predicted_positives
  distractors: 3
  hint: Count every such prediction, whether it is right or wrong.

# Layouts and the positive class

- id: other-layout
  topic: reading
  lesson: rows-and-columns
  level: medium
  tags: [school, university]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Another book puts the {{ m.other_layout.rows }} classes in the rows. Write the same results in that layout.
  fill: m.other_layout
  marks: 2
  hint: Two of the four counts stay where they are.
  solution: |
    TP and TN stay in place. The false positives ({{ m.fp }}) and the false negatives ({{ m.fn }}) change places.

    {{ m.other_layout.labelled }}

- id: misread-layout
  topic: reading
  lesson: npv
  level: hard
  tags: [university, medical, mixed]
  variables:
    k: metric()
    rows: sample(["actual", "predicted"], 2)
  text: |
    A 2×2 table has the {{ rows[0] }} classes in its rows and the {{ rows[1] }} classes in its columns. A reader takes it to be the other way round, and works out the "{{ k.clinical_title }}".

    What has the reader really found?
  options:
    - text: The {{ k.reverse.clinical_title }}
      right: true
    - text: The {{ k.other_class.clinical_title }}
      say: That is what comes of taking the other class as positive, not of exchanging the axes.
      slip: other-class
    - text: The {{ k.clinical_title }}
      say: It would be right only if FP and FN happened to be equal.
    - text: The {{ k.reverse.other_class.clinical_title }}
      say: The numerator is still {{ k.top }}, because the diagonal does not move.
  hint: Exchanging the axes leaves TP and TN in place. What happens to FP and FN?
  solution: |
    The reader takes {{ k.reverse.rest }} for {{ k.rest }}, and so finds {{ k.top }} / ({{ k.top }} + {{ k.reverse.rest }}). That is the **{{ k.reverse.clinical_title }}**.

- id: change-positive-class
  topic: reading
  lesson: positive-class
  level: medium
  tags: [school, university]
  variables:
    s: story(tag=["school", "common"])
    m: matrix(story=s)
    flipped: m.swapped
    o: outcome(["fp", "fn"])
  text: |
    {{ s.intro }} Take **"{{ s.negative }}"** as the positive class.

    {{ m }}
  parts:
    - text: How many {{ o.title }}s are there?
      answer: flipped[o.name]
      slips:
        - name: other-class
          value: m[o.name]
          say: It comes from keeping "{{ s.positive }}" as the positive class.
      lines: 0
    - text: Find the recall.
      answer: flipped.recall
  hint: The true positives are now the cases for which both labels are "{{ s.negative }}".

- id: metric-after-class-change
  topic: reading
  lesson: positive-class
  level: hard
  tags: [university]
  variables:
    s: story(tag="common")
    k: metric()
  text: |
    {{ s.intro }} One analyst takes "{{ s.positive }}" as the positive class. A second uses the same predictions, but takes "{{ s.negative }}" as positive.

    The first analyst's {{ k.title }} must equal which of the second analyst's metrics?
  options:
    - text: "{{ capital(k.other_class.title) }}"
      right: true
    - text: "{{ capital(k.reverse.title) }}"
      say: That is what comes of exchanging the axes, not of changing the positive class.
      slip: transposed
    - text: "{{ capital(k.title) }}"
      say: The two analysts give this name to shares of different groups.
    - text: "{{ capital(k.reverse.other_class.title) }}"
      say: A share of one {{ k.side }} class is still a share of that {{ k.side }} class.
  hint: TP and TN exchange names, and so do FP and FN.
  solution: |
    The second analyst writes {{ k.top }} / ({{ k.top }} + {{ k.rest }}) as {{ k.other_class.top }} / ({{ k.other_class.top }} + {{ k.other_class.rest }}), which is the **{{ k.other_class.title }}**.

- id: row-or-column
  topic: reading
  lesson: npv
  level: medium
  tags: [university, medical, mixed]
  variables:
    s: story(tag="medical")
    m: matrix(story=s)
    k: metric(story=s)
    lines: '["row", "column"] if m.rows == k.side else ["column", "row"]'
  asks: "{{ k.name }}"
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Which row or column holds the two counts that give the {{ k.clinical_title }}?
  options:
    - text: The {{ lines[0] }} labelled "{{ k.given }}"
      right: true
    - text: The {{ lines[1] }} labelled "{{ k.given }}"
      say: That gives the {{ k.reverse.clinical_title }}.
      slip: transposed
    - text: The {{ lines[0] }} labelled "{{ k.other_class.given }}"
      say: That gives the {{ k.other_class.clinical_title }}.
      slip: other-class
    - text: The {{ lines[1] }} labelled "{{ k.other_class.given }}"
      say: That gives the {{ k.reverse.other_class.clinical_title }}.
      slip: other-metric
  hint: Decide which group the metric is a share of, then find that group's label.
  solution: |
    The {{ k.clinical_title }} is a share of the {{ k.among }}. They are the {{ lines[0] }} for {{ k.side }} "{{ k.given }}".

- id: find-the-denominator
  topic: reading
  lesson: recall
  level: easy
  tags: [school, university, mixed]
  variables:
    s: story(tag="school")
    m: matrix(story=s)
    k: metric(["precision", "recall"], story=s)
  asks: "{{ k.name }}"
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    The {{ k.title }} is one count divided by another. What is its denominator, before any cancelling?
  answer: m.actual_positives if k.name == "recall" else m.predicted_positives
  lines: 1
  hint: Precision is a share of the predicted positives, and recall is a share of the actual positives.
  solution: |
    The {{ k.title }} is TP / (TP + {{ k.rest }}), so its denominator is the {{ k.side }} positives.

    {{ m[k.side + "_positives"].working }}
