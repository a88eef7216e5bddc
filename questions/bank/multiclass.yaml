# The whole table

- id: multiclass-accuracy
  topic: multiclass
  lesson: several-classes
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["multiclass", "school"])
    m: multiclass(story=s)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Find the accuracy.
  answer: m.accuracy
  marks: 2
  hint: The correct predictions are in the cells whose two labels agree.

- id: multiclass-error-rate
  topic: multiclass
  lesson: several-classes
  level: medium
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(story=s, sizes=sample([30, 50, 80, 120], 3))
  text: |
    {{ s.intro }}

    {{ m }}

    What is the error rate?
  answer: m.error_rate
  percent: true
  distractors: 3
  hint: Add up the whole table, and then the cells whose two labels differ.

- id: read-multiclass-cell
  topic: multiclass
  lesson: several-classes
  level: easy
  tags: [school, university]
  variables:
    s: story(tag=["multiclass", "school"])
    m: multiclass(story=s)
    pair: sample(s.labels, 2)
  text: |
    {{ s.intro }}

    {{ m }}

    How many times is "{{ pair[0] }}" mistaken for "{{ pair[1] }}"?
  answer: m.count(pair[0], pair[1])
  lines: 0
  hint: The first class in the question is the actual one, and the second is the prediction.
  solution: |
    Read the cell for actual "{{ pair[0] }}" and predicted "{{ pair[1] }}".

    {{ m.count(pair[0], pair[1]).working }}

# Confused pairs

- id: most-confused-pair
  topic: multiclass
  lesson: several-classes
  level: medium
  tags: [school, university]
  variables:
    s: story(tag="multiclass")
    # Without story=s, any pair may be the one, so the table has to be read.
    m: multiclass(labels=s.labels)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Adding up the mistakes in both directions, which two classes are confused most often?
  answer: m.most_confused_pair
  hint: Each pair of classes has two cells off the diagonal. Add them.

- id: why-a-pair-is-confused
  topic: multiclass
  lesson: several-classes
  level: medium
  tags: [school, university]
  variables:
    s: story(tag=["multiclass", "school"])
    m: multiclass(story=s)
    one_way: m.count(s.alike[0], s.alike[1])
    back: m.count(s.alike[1], s.alike[0])
  require: m.most_confused_labels == s.alike
  text: |
    {{ s.intro }}

    {{ m }}
  parts:
    - text: Adding up the mistakes in both directions, which two classes are confused most often?
      answer: m.most_confused_pair
    - text: Suggest why the {{ s.system }} confuses those two classes.
      rubric:
        - Gives any sensible cause, such as too few training examples, or a likeness in what the {{ s.system }} has to go on. For instance, "{{ s.reason }}"
      solution: |
        "{{ s.alike[0] }}" and "{{ s.alike[1] }}" are confused {{ one_way }} + {{ back }} = {{ one_way + back }} times, so look for what those two have in common.
  hint: Think of what the {{ s.system }} has to go on, and what the two classes share in it.

# One class against the rest

- id: one-against-the-rest
  topic: multiclass
  lesson: one-against-the-rest
  level: medium
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(story=s)
    two: m.against_rest(pick(s.labels))
  text: |
    {{ s.intro }}

    {{ m }}

    Take "{{ two.positive }}" as the positive class, and the other two together as negative. Complete the 2×2 table.
  fill: two
  marks: 2
  hint: A mix-up between the two other classes is now a true negative.
  solution: |
    TP = {{ two.tp }}. The rest of the actual "{{ two.positive }}" cases give FN = {{ two.fn }}, and the rest of those predicted "{{ two.positive }}" give FP = {{ two.fp }}. All the other cells add up to TN = {{ two.tn }}.

    {{ two.labelled }}

- id: precision-and-recall-of-a-class
  topic: multiclass
  lesson: one-against-the-rest
  level: medium
  tags: [university]
  variables:
    s: story(tag="multiclass")
    m: multiclass(story=s)
    two: m.against_rest(pick(s.labels))
  text: |
    {{ s.intro }}

    {{ m }}

    Take "{{ two.positive }}" as the positive class, and all the others as negative.
  lines: 2
  parts:
    - text: Find the precision.
      answer: two.precision
    - text: Find the recall.
      answer: two.recall
  hint: One uses the row for "{{ two.positive }}", and the other its column.

# Averages

- id: macro-average
  topic: multiclass
  lesson: class-averages
  level: medium
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(story=s, sizes=sample([20, 40, 50, 80, 120], 3))
    asked: pick(["precision", "recall"])
  text: |
    {{ s.intro }}

    {{ m }}

    Find the macro-averaged {{ asked }}.
  answer: m["macro_" + asked]
  marks: 2
  lines: 4
  hint: Find the {{ asked }} of each class, and take the plain mean of the three.

- id: macro-f1
  topic: multiclass
  lesson: class-averages
  level: hard
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(story=s, sizes=sample([20, 30, 50, 80], 3))
  text: |
    {{ s.intro }}

    {{ m }}

    Find the macro F1 score, which is the mean of the three classes' F1 scores.
  answer: m.macro_f1
  marks: 3
  lines: 6
  hint: Take each class in turn as positive, and find its F1 as 2 × TP / (2 × TP + FP + FN).

- id: weighted-average
  topic: multiclass
  lesson: class-averages
  level: medium
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    n: sample([20, 30, 50, 100, 150], 3)
    f: "[uniform(0.6, 0.75), uniform(0.6, 0.75), uniform(0.8, 0.95)]"
    order: sample([0, 1, 2], 3)
    f1: "[f[order[0]], f[order[1]], f[order[2]]]"
    weighted: (n[0] * f1[0] + n[1] * f1[1] + n[2] * f1[2]) / sum(n)
  text: |
    {{ s.intro }} The table gives each class's F1 score and its support, the number of actual cases.

    | Class | F1 score | Support |
    |---|:-:|:-:|
    | {{ s.labels[0] }} | {{ fixed(f1[0], 2) }} | {{ n[0] }} |
    | {{ s.labels[1] }} | {{ fixed(f1[1], 2) }} | {{ n[1] }} |
    | {{ s.labels[2] }} | {{ fixed(f1[2], 2) }} | {{ n[2] }} |

    Find the average F1 score, weighted by support.
  answer: weighted
  proportion: true
  slips:
    - name: arithmetic-mean
      value: sum(f1) / 3
      say: It comes from taking the macro average, which ignores the support.
  marks: 2
  hint: Multiply each score by its support, add, and divide by the total support.
  solution: |
    $$\frac{{{ n[0] }} \times {{ f1[0] }} + {{ n[1] }} \times {{ f1[1] }} + {{ n[2] }} \times {{ f1[2] }}}{{{ sum(n) }}} \approx {{ fixed(weighted, 3) }}$$

- id: micro-average
  topic: multiclass
  lesson: class-averages
  level: hard
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(story=s, sizes=sample([20, 40, 50, 80, 120], 3))
    asked: pick(["precision", "recall"])
  text: |
    {{ s.intro }}

    {{ m }}

    Find the micro-averaged {{ asked }}.
  answer: m["micro_" + asked]
  marks: 2
  hint: Add up TP, FP and FN over the classes first. Every mistake is one class's FP and another's FN.

# Row-normalised tables

- id: read-normalised-table
  topic: multiclass
  lesson: normalised-tables
  level: medium
  tags: [university]
  variables:
    s: story(tag="multiclass")
    m: multiclass(story=s, sizes=[100, 100, 100] if len(s.labels) == 3 else [100, 100, 100, 100])
    pair: sample(s.alike, 2)
    share: m.count(pair[0], pair[1]) / 100
  require: m.count(pair[0], pair[1]) != m.count(pair[1], pair[0])
  text: |
    {{ s.intro }} Each row of this table has been divided by its total.

    {{ m.normalised }}

    What does the {{ fixed(share, 2) }} in the row "{{ pair[0] }}" and the column "{{ pair[1] }}" tell you?
  options:
    - text: Of the {{ s.cases }} that really are "{{ pair[0] }}", {{ percent(share) }} are predicted "{{ pair[1] }}".
      right: true
    - text: Of the {{ s.cases }} that really are "{{ pair[1] }}", {{ percent(share) }} are predicted "{{ pair[0] }}".
      say: That is about the opposite cell. The rows are the actual classes.
      slip: transposed
    - text: Of the {{ s.cases }} that are predicted "{{ pair[1] }}", {{ percent(share) }} really are "{{ pair[0] }}".
      say: That would need each column, not each row, to be divided by its total.
      slip: reversed-conditional
    - text: Of all the {{ s.cases }}, {{ percent(share) }} really are "{{ pair[0] }}" and are predicted "{{ pair[1] }}".
      say: That would need the whole table to add up to 1. Here each row does.
      slip: grand-total
  hint: Which numbers add up to 1? They are shares of one group.
  solution: |
    Each row adds up to 1, so every entry is a share of its actual class, here "{{ pair[0] }}". The diagonal holds each class's recall.

- id: counts-from-normalised-table
  topic: multiclass
  lesson: normalised-tables
  level: hard
  tags: [university]
  variables:
    s: story(tag=["multiclass", "three-classes"])
    m: multiclass(story=s, sizes=[100, 100, 100])
    n: sample([100, 200, 300, 600], 3)
    recall: "[m.counts[0][0] / 100, m.counts[1][1] / 100, m.counts[2][2] / 100]"
    right: n[0] * recall[0] + n[1] * recall[1] + n[2] * recall[2]
    mistaken: round(n[0] * m.counts[0][1] / 100)
  text: |
    {{ s.intro }} In the test set, the actual class is "{{ s.labels[0] }}" for {{ n[0] }} {{ s.cases }}, "{{ s.labels[1] }}" for {{ n[1] }} and "{{ s.labels[2] }}" for {{ n[2] }}. Each row of the table has been divided by its total.

    {{ m.normalised }}
  parts:
    - text: How many times is "{{ s.labels[0] }}" mistaken for "{{ s.labels[1] }}"?
      answer: mistaken
      slips:
        - name: transposed
          value: n[1] * m.counts[1][0] / 100
          say: It comes from reading the opposite cell.
      lines: 1
      solution: "{{ m.counts[0][1] / 100 }} × {{ n[0] }} = {{ mistaken }}"
    - text: Find the accuracy over the whole test set.
      answer: right / sum(n)
      proportion: true
      slips:
        - name: arithmetic-mean
          value: sum(recall) / 3
          say: It comes from averaging the diagonal, though the classes differ in size.
      solution: |
        $$\frac{{{ recall[0] }} \times {{ n[0] }} + {{ recall[1] }} \times {{ n[1] }} + {{ recall[2] }} \times {{ n[2] }}}{{{ sum(n) }}} = \frac{{{ right }}}{{{ sum(n) }}} \approx {{ fixed(right / sum(n), 3) }}$$
  hint: Multiply a row by the size of its class to get the counts back.
