- id: compute-sensitivity
  topic: metrics
  level: easy
  tags: [university, medical]
  variables:
    s: story()
    m: matrix(story=s)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Taking "{{ s.positive }}" as the positive class, find the sensitivity of the {{ s.system }}.
  answer: m.sensitivity
  marks: 2
  hint: Look only at the {{ s.cases }} that really are "{{ s.positive }}". What share of them was caught?
