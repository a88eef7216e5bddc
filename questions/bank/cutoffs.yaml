- id: cutoff-comparison
  topic: cutoffs
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag="university")
    cases: scores(story=s)
    upper: pick([0.5, 0.6])
    lower: pick([0.3, 0.35, 0.4])
    high: cases.at(upper)
    low: cases.at(lower)
    falling: pick([true, false])
    before: high if falling else low
    after: low if falling else high
    start: upper if falling else lower
    end: lower if falling else upper
  require:
    - low.tp > high.tp > 0 and low.fp > high.fp > 0
    - low.fn > 0 and before.fp != before.fn and after.fp != after.fn
  text: |
    {{ s.intro }} The {{ s.system }} gives each {{ s.case }} a score, and predicts "{{ s.positive }}" (the positive class) when the score is at least the cutoff. Both tables are for the same {{ cases.total }} {{ s.cases }}.

    Cutoff {{ start }}:

    {{ before }}

    Cutoff {{ end }}:

    {{ after }}
  parts:
    - text: Find the sensitivity at cutoff {{ start }}.
      answer: before.sensitivity
    - text: Find the sensitivity at cutoff {{ end }}.
      answer: after.sensitivity
    - text: What happens to the specificity when the cutoff moves from {{ start }} to {{ end }}?
      answer: change(before.specificity, after.specificity)
  hint: A lower cutoff predicts "{{ s.positive }}" for more {{ s.cases }}, both rightly and wrongly.
