title: Predictive values and prevalence
after: [conditional-probability, rare-classes, working-back]
rows: predicted
variables:
  pair: sample([0.9, 0.95], 2)
  r: rates(prevalence=pick([0.02, 0.04]), sensitivity=pair[0], specificity=pair[1], labels=["Ill", "Well"])
  m: r.cohort(1000)
  busy: rates(prevalence=0.4, sensitivity=pair[0], specificity=pair[1], labels=["Ill", "Well"])
  c: busy.cohort(1000)
  q: rates(prevalence=0.1, sensitivity=pick([0.75, 0.85, 0.95]), specificity=pick([0.7, 0.8]), labels=["Ill", "Well"])
  n: q.cohort(1000)
steps:
  - heading: Imagine 1000 people
    text: |
      A test has a sensitivity of {{ percent(r.sensitivity) }} and a specificity of {{ percent(r.specificity) }}. In one town, the prevalence of the illness is {{ percent(r.prevalence) }}. Your test is positive. Are you ill?

      You need the PPV, but you have no table. So make one. Imagine 1000 people.

      1. Split them by the prevalence. {{ r.prevalence }} × 1000 = {{ m.actual_positives }} are ill, and {{ m.actual_negatives }} are well.
      2. Use the sensitivity on the **ill**. TP = {{ r.sensitivity }} × {{ m.actual_positives }} = {{ m.tp }}. The rest are missed, so FN = {{ m.fn }}.
      3. Use the specificity on the **well**. TN = {{ r.specificity }} × {{ m.actual_negatives }} = {{ m.tn }}. The rest are false alarms, so FP = {{ m.fp }}.

      Any number of people gives the same PPV. For a very rare illness, imagine 100,000.

  - heading: Now read the table
    text: |
      {{ m.labelled }}

      The PPV is {{ m.tp }}/({{ m.tp }} + {{ m.fp }}), which is about **{{ percent(m.ppv, 0) }}**. So you are probably well! The well group is so big that its false alarms outnumber the true positives.

      The NPV is {{ m.tn }}/({{ m.tn }} + {{ m.fn }}), which is about **{{ percent(m.npv, 1) }}**.

      What is the chance of being ill after a *negative* test? That is the rest of the same group: 1 − NPV, or about {{ percent(1 - m.npv, 1) }}.

  - heading: A shorter way
    text: |
      You can leave out the 1000 people, and work with shares of all the cases.

      1. TP = sensitivity × prevalence = {{ r.sensitivity }} × {{ r.prevalence }} = {{ m.tp / 1000 }}.
      2. FP = (1 − specificity) × (1 − prevalence) = {{ r.fpr }} × {{ 1 - r.prevalence }} = {{ m.fp / 1000 }}.
      3. PPV = {{ m.tp / 1000 }}/({{ m.tp / 1000 }} + {{ m.fp / 1000 }}). That is about {{ percent(m.ppv, 0) }} again.

      Use the way that you like better.

  - heading: The same test in another place
    text: |
      At a hospital, {{ percent(busy.prevalence) }} of the people who are tested are ill. The sensitivity and the specificity are the same as in the town. Imagine 1000 people again.

      | Place | Prevalence | TP | FP | PPV | NPV |
      |---|:-:|:-:|:-:|:-:|:-:|
      | Town | {{ percent(r.prevalence) }} | {{ m.tp }} | {{ m.fp }} | {{ percent(m.ppv, 0) }} | {{ percent(m.npv, 1) }} |
      | Hospital | {{ percent(busy.prevalence) }} | {{ c.tp }} | {{ c.fp }} | {{ percent(c.ppv, 0) }} | {{ percent(c.npv, 1) }} |

      When the prevalence goes up, the **PPV rises** and the **NPV falls**. Where the illness is common, a "yes" is easier to believe, and a "no" is harder.

      A question may give one patient's chance of illness *before* the test. Use it just as you use the prevalence.

  - slip: |
      Many people leave out the prevalence. They give the sensitivity, {{ percent(r.sensitivity) }}, as the chance of being ill. But that starts from the ill people, and not from the positive tests.

      Others imagine 100 ill people and 100 well people. That is a town in which half the people are ill!

      Always split by the **prevalence first**.

  - heading: Your turn
    text: A test has a sensitivity of {{ percent(q.sensitivity) }} and a specificity of {{ percent(q.specificity) }}. The prevalence is {{ percent(q.prevalence) }}. Imagine 1000 people.
    parts:
      - text: How many of them are ill?
        answer: round(1000 * q.prevalence)
        hint: Multiply 1000 by the prevalence, {{ q.prevalence }}.
        solution: '{{ q.prevalence }} × 1000 = {{ answer }}'
      - text: How many true positives are there?
        answer: round(n.actual_positives * q.sensitivity)
        hint: Use the sensitivity on the {{ n.actual_positives }} ill people.
        solution: TP = {{ q.sensitivity }} × {{ n.actual_positives }} = {{ n.tp }}
      - text: How many false positives are there?
        answer: round(n.actual_negatives * (1 - q.specificity))
        slips:
          - name: complement
            value: n.tn
            say: giving the well people who test negative.
        hint: The test is right about {{ percent(q.specificity) }} of the {{ n.actual_negatives }} well people. You want the rest.
        solution: TN = {{ q.specificity }} × {{ n.actual_negatives }} = {{ n.tn }}, so FP = {{ n.actual_negatives }} − {{ n.tn }} = {{ n.fp }}.
      - text: What is the PPV?
        answer: q.ppv
        percent: true
        hint: Divide the {{ n.tp }} true positives by all the positive tests, {{ n.tp }} + {{ n.fp }}.
        solution: PPV = {{ n.tp }}/({{ n.tp }} + {{ n.fp }}), which is about {{ percent(q.ppv, 1) }}.

  - question: ppv-from-rates
formulas:
  TP, as a share of all cases: $\text{sensitivity} \times \text{prevalence}$
  FP, as a share of all cases: $(1 - \text{specificity}) \times (1 - \text{prevalence})$
