title: Likelihood ratios
after: [false-rates, conditional-probability]
rows: predicted
variables:
  tp: pick([35, 45])
  fp: pick([10, 20])
  m: matrix(tp=tp, fp=fp, fn=50 - tp, tn=200 - fp, labels=["Ill", "Well"])
  q: rates(prevalence=0.1, sensitivity=pick([0.7, 0.85, 0.9]), specificity=pick([0.75, 0.8]))
require: m.sensitivity != m.specificity
steps:
  - heading: How strong is a clue?
    text: |
      A sneeze is a weak clue to flu, because well people sneeze too. A high fever is a strong clue, because it is rare in well people.

      A test result is a clue as well. Its **likelihood ratio** (LR) is its chance in ill people, divided by its chance in well people.

      A test has two results, so it has two ratios. LR+ is for a positive result, and LR− is for a negative one.

      $$\text{LR+} = \frac{\text{sensitivity}}{1 - \text{specificity}}$$

      $$\text{LR−} = \frac{1 - \text{sensitivity}}{\text{specificity}}$$

  - heading: An example
    text: |
      "Ill" is the positive class.

      {{ m.labelled }}

      1. Of the ill, {{ m.tp }}/{{ m.actual_positives }} = {{ m.sensitivity }} test positive. This is the sensitivity.
      2. Of the well, {{ m.fp }}/{{ m.actual_negatives }} = {{ m.fpr }} test positive. This is 1 − specificity.
      3. Divide: LR+ = {{ m.sensitivity }}/{{ m.fpr }} = **{{ m.lr_plus }}**. A positive result is {{ m.lr_plus }} times as likely in an ill person as in a well one.
      4. Of the ill, {{ m.fnr }} test negative. Of the well, {{ m.specificity }} do. So LR− = {{ m.fnr }}/{{ m.specificity }}, which is about **{{ fixed(m.lr_minus, 2) }}**.

  - heading: Reading a ratio
    text: |
      A likelihood ratio is not a share. It can be more than 1.

      | LR | The result is |
      |---|---|
      | 10 or more | a strong clue for the illness |
      | about 2 | a weak clue for it |
      | 1 | no clue at all |
      | about 0.5 | a weak clue against it |
      | 0.1 or less | a strong clue against it |

      So a good test has a big LR+, and an LR− that is close to 0.

  - slip: |
      Some people divide the counts: TP/FP = {{ m.tp }}/{{ m.fp }}. But there are {{ m.actual_positives }} ill people and {{ m.actual_negatives }} well people, so that is not fair. Turn each count into a **share of its own class** first.

      Others divide the sensitivity by the specificity. But those are about two different results. The top and the bottom must be about the *same* result, with the ill people on top.

  - heading: Your turn
    text: A test has a sensitivity of {{ percent(q.sensitivity) }} and a specificity of {{ percent(q.specificity) }}.
    parts:
      - text: What share of the well people test positive?
        answer: q.fpr
        decimals: 2
        hint: The specificity is the share of them who test negative. You want the rest.
      - text: What is LR+?
        answer: q.lr_plus
        decimals: 2
        hint: Of the ill, {{ q.sensitivity }} test positive. Divide that by {{ q.fpr }}.
      - text: What share of the ill people test negative?
        answer: q.fnr
        decimals: 2
        hint: The sensitivity is the share of them who test positive. You want the rest.
      - text: What is LR−?
        answer: q.lr_minus
        decimals: 2
        hint: Divide {{ q.fnr }} by the share of the well people who test negative.

  - question: likelihood-ratio-from-table
terms:
  likelihood ratio (LR): The chance of a result in ill people, divided by its chance in well people.
formulas:
  LR+: $\frac{\text{sensitivity}}{1 - \text{specificity}}$
  LR−: $\frac{1 - \text{sensitivity}}{\text{specificity}}$
