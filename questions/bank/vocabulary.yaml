- id: board-mcq-outcome
  topic: vocabulary
  level: easy
  tags: [school, university]
  variables:
    s: story()
    said: pick([true, false])
    truth: pick([true, false])
  text: |
    {{ s.intro }} On one occasion {{ s.says_yes if said else s.says_no }}. In fact, {{ s.is_yes if truth else s.is_no }}.

    Taking "{{ s.positive }}" as the positive class, what is this outcome called?
  options:
    - text: True positive
      right: said and truth
      say: A true positive is when {{ s.says_yes }} and {{ s.is_yes }}.
    - text: True negative
      right: not said and not truth
      say: A true negative is when {{ s.says_no }} and {{ s.is_no }}.
    - text: False positive
      right: said and not truth
      say: A false positive is when {{ s.says_yes }} but {{ s.is_no }}.
    - text: False negative
      right: not said and truth
      say: A false negative is when {{ s.says_no }} but {{ s.is_yes }}.
  hint: The second word is what was predicted. The first says whether that prediction was right.
  solution: |
    The prediction is "{{ s.positive if said else s.negative }}", so it is a **{{ "positive" if said else "negative" }}**. That prediction is {{ "right" if said == truth else "wrong" }}, so it is **{{ said == truth }}**.
