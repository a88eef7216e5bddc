# Predictive values

- id: ppv-from-rates
  topic: clinical
  lesson: predictive-values
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    r: rates(story=s)
  text: |
    {{ s.intro }} The {{ s.system }} has a sensitivity of {{ percent(r.sensitivity) }} and a specificity of {{ percent(r.specificity) }}. The prevalence among these {{ s.cases }} is {{ percent(r.prevalence) }}.

    Find the positive predictive value.
  answer: r.ppv
  percent: true
  marks: 2
  lines: 4
  hint: What share of all the {{ s.cases }} are true positives, and what share are false positives?

- id: npv-from-rates
  topic: clinical
  lesson: predictive-values
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag=["medical", "common"])
    r: rates(story=s)
  text: |
    {{ s.intro }} The {{ s.system }} has a sensitivity of {{ percent(r.sensitivity) }} and a specificity of {{ percent(r.specificity) }}. The prevalence among these {{ s.cases }} is {{ percent(r.prevalence) }}.

    Find the negative predictive value.
  answer: r.npv
  percent: true
  marks: 2
  lines: 4
  hint: What share of all the {{ s.cases }} are true negatives, and what share are false negatives?

- id: positive-screen-vignette
  topic: clinical
  lesson: predictive-values
  level: hard
  tags: [medical]
  variables:
    s: story(tag=["medical", "rare"])
    r: rates(story=s)
  text: |
    {{ s.intro }} Of the {{ s.cases }} who are screened, {{ percent(r.prevalence) }} {{ s.are_yes }}. The result is positive in {{ percent(r.sensitivity) }} of those with the disease, and negative in {{ percent(r.specificity) }} of those without it.

    One of them, chosen at random, has a positive result. What is the chance of {{ s.condition }}?
  answer: r.ppv
  percent: true
  distractors: 4
  slips:
    - name: reversed-conditional
      value: r.sensitivity
      say: It comes from giving the sensitivity. That is the chance of a positive result given the disease, and the question asks it the other way round.
  hint: The disease is rare, so compare the few true positives with the false positives from everyone else.
  solution: |
    The question starts from a positive result, so it asks for the positive predictive value (PPV).

    {{ r.ppv.working }}

    That is {{ answer }}.

- id: negative-result-vignette
  topic: clinical
  lesson: predictive-values
  level: hard
  tags: [medical]
  variables:
    s: story(tag=["medical", "common"])
    r: rates(story=s, prevalence=uniform(0.3, 0.7, 0.05))
  text: |
    {{ s.intro }} Before testing, one patient's chance of {{ s.condition }} is put at {{ percent(r.prevalence) }}. The test has a sensitivity of {{ percent(r.sensitivity) }} and a specificity of {{ percent(r.specificity) }}.

    The result is negative. What is the chance of {{ s.condition }} now?
  answer: r.false_omission_rate
  percent: true
  distractors: 4
  hint: Among all those with a negative result, what share are false negatives?
  solution: |
    The question asks what share of the negative results are wrong. This is 1 − NPV, also called the false omission rate.

    {{ r.false_omission_rate.working }}

    That is {{ answer }}.

- id: cohort-table
  topic: clinical
  lesson: predictive-values
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag=["medical", "common"])
    r: rates(story=s)
    m: r.cohort(10000)
  text: |
    {{ s.intro }} The sensitivity is {{ percent(r.sensitivity) }} and the specificity {{ percent(r.specificity) }}. Of 10,000 {{ s.cases }}, {{ percent(r.prevalence) }} {{ s.are_yes }}. The positive class is "{{ s.positive }}".
  parts:
    - text: Complete the table of expected results.
      fill: m
      marks: 2
      solution: |
        In all, {{ m.actual_positives }} have the condition, and {{ percent(r.sensitivity) }} of them is {{ m.tp }}. The other {{ m.actual_negatives }} do not, and {{ percent(r.specificity) }} of them is {{ m.tn }}.

        {{ m.labelled }}
    - text: What proportion of those who {{ s.flagged }} {{ s.are_yes }}?
      answer: m.ppv
      slips:
        - name: rates-exchanged
          value: rates(prevalence=r.prevalence, sensitivity=r.specificity, specificity=r.sensitivity).ppv
          say: It comes from exchanging the sensitivity and the specificity.
      lines: 2
  hint: Split the 10,000 by the prevalence first, then apply one rate to each group.

# Prevalence

- id: what-prevalence-changes
  topic: clinical
  lesson: predictive-values
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    commoner: pick([true, false])
    up: '"rises" if commoner else "falls"'
    down: '"falls" if commoner else "rises"'
  text: |
    {{ s.intro }} The same {{ s.system }} is then used in a second group, in which {{ s.condition }} is much {{ "more" if commoner else "less" }} common than in the first. Its sensitivity and specificity stay the same.

    From the first group to the second, what happens to the positive and negative predictive values (PPV and NPV)?
  options:
    - text: The PPV {{ up }} and the NPV {{ down }}.
      right: true
    - text: The PPV {{ down }} and the NPV {{ up }}.
      say: That happens when the condition is {{ "less" if commoner else "more" }} common.
      slip: other-class
    - text: The PPV and the NPV both rise.
      say: Whatever makes a positive result more believable makes a negative one less so.
    - text: The PPV and the NPV both fall.
      say: Whatever makes one result less believable makes the other more so.
    - text: The PPV and the NPV stay the same.
      say: Sensitivity and specificity belong to the test, but predictive values depend on who is tested.
      slip: base-rate
  hint: Think of a group in which nearly everyone, or nearly no one, has the condition.
  solution: |
    In a group of the same size, there are {{ "more" if commoner else "fewer" }} true positives and {{ "fewer" if commoner else "more" }} false ones, so the PPV {{ up }}. There are {{ "more" if commoner else "fewer" }} false negatives and {{ "fewer" if commoner else "more" }} true ones, so the NPV {{ down }}.

- id: ppv-in-two-settings
  topic: clinical
  lesson: predictive-values
  level: hard
  tags: [university, medical]
  variables:
    clinic: rates(prevalence=pick([0.2, 0.25, 0.3, 0.4]), sensitivity=uniform(0.8, 0.95, 0.05), specificity=uniform(0.9, 0.98, 0.02))
    public: rates(prevalence=pick([0.005, 0.01, 0.02]), sensitivity=clinic.sensitivity, specificity=clinic.specificity)
  text: |
    A test has a sensitivity of {{ percent(clinic.sensitivity) }} and a specificity of {{ percent(clinic.specificity) }} wherever it is used. Find its positive predictive value in each setting.
  parts:
    - text: A specialist clinic, where the prevalence is {{ percent(clinic.prevalence) }}.
      answer: clinic.ppv
      percent: true
    - text: A screening programme, where the prevalence is {{ percent(public.prevalence) }}.
      answer: public.ppv
      percent: true
  hint: In each setting, find the true positives and the false positives as shares of all those tested.

# Using a test

- id: metric-behind-a-question
  topic: clinical
  lesson: conditional-probability
  level: medium
  tags: [medical]
  variables:
    s: story(tag="medical")
    k: metric()
    asks: >-
      {"recall": "Out of 100 people who " + s.are_yes + ", how many get a positive result?",
      "specificity": "Out of 100 people who " + s.are_no + ", how many get a negative result?",
      "precision": "My result is positive. Out of 100 people with that result, how many " + s.are_yes + "?",
      "npv": "My result is negative. Out of 100 people with that result, how many " + s.are_no + "?"}
  asks: "{{ k.name }}"
  text: |
    {{ s.intro }} A {{ s.case }} asks: "{{ asks[k.name] }}"

    Which measure answers this?
  options:
    - text: "{{ capital(k.clinical_title) }}"
      right: true
    - text: "{{ capital(k.reverse.clinical_title) }}"
      say: That answers "{{ asks[k.reverse.name] }}"
      slip: reversed-conditional
    - text: "{{ capital(k.other_class.clinical_title) }}"
      say: That answers "{{ asks[k.other_class.name] }}"
      slip: other-class
    - text: "{{ capital(k.reverse.other_class.clinical_title) }}"
      say: That answers "{{ asks[k.reverse.other_class.name] }}"
      slip: other-metric
    - text: Overall accuracy
      say: That is the share of all results that are right, whoever is tested and whatever they show.
      slip: accuracy-instead
  hint: What is taken as known in the question, the result or the true state?
  solution: |
    The question starts from the {{ "true state" if k.side == "actual" else "result" }}, and asks for {{ k.top }} / ({{ k.top }} + {{ k.rest }}). That is the **{{ k.clinical_title }}**.

- id: screen-or-confirm
  topic: clinical
  lesson: specificity
  level: easy
  tags: [medical, mixed]
  variables:
    aims:
      - aim: A test screens a town for a deadly but curable infection. Those who test positive are tested again, and the others are not seen again.
        need: sensitivity
      - aim: A blood bank uses a test to screen donations for a virus. Discarding a safe one costs little, but an infected one must not get through.
        need: sensitivity
      - aim: A second test must confirm a disease before risky surgery, so that no healthy person is operated on.
        need: specificity
      - aim: A test decides who gets a toxic treatment for a slow disease. Those who test negative are tested again in good time.
        need: specificity
    a: pick(aims)
    k: metric(a.need)
    mistake: outcome(lower(k.rest))
  text: "{{ a.aim }} Which property matters most in this test, and why?"
  options:
    - text: High {{ k.clinical_title }}, as it means few {{ mistake.title }}s
      right: true
    - text: High {{ k.other_class.clinical_title }}, as it means few {{ mistake.title }}s
      say: That is the mistake to avoid, but it is high {{ k.clinical_title }} that keeps it rare.
      slip: other-class
    - text: High {{ k.other_class.clinical_title }}, as it means few {{ mistake.other_class.title }}s
      say: It does mean that, but the mistake to avoid here is the {{ mistake.title }}.
      slip: swapped-costs
    - text: High {{ k.clinical_title }}, as it means few {{ mistake.other_class.title }}s
      say: That is the property, but it tells nothing about {{ mistake.other_class.title }}s.
      slip: other-metric
    - text: High accuracy, as it means few mistakes of either kind
      say: A test can be accurate overall and still make many of the one mistake that matters here.
      slip: accuracy-instead
  hint: Name the mistake that must be avoided, and find it in a formula.
  solution: |
    The mistake to avoid is the {{ mistake.title }}. The {{ k.clinical_title }}, {{ k.top }} / ({{ k.top }} + {{ k.rest }}), is high only when those are few.

# Likelihood ratios

- id: likelihood-ratio-from-table
  topic: clinical
  lesson: likelihood-ratios
  level: hard
  tags: [medical]
  variables:
    s: story(tag=["medical", "common"])
    m: matrix(story=s)
    positive: pick([true, false])
  text: |
    {{ s.intro }} The positive class is "{{ s.positive }}".

    {{ m }}

    Find the likelihood ratio of a {{ "positive" if positive else "negative" }} result.
  answer: m.lr_plus if positive else m.lr_minus
  decimals: 2
  marks: 2
  lines: 4
  hint: Divide the chance of this result with the condition by its chance without the condition.

- id: likelihood-ratios-from-rates
  topic: clinical
  lesson: likelihood-ratios
  level: medium
  tags: [university, medical]
  variables:
    s: story(tag="medical")
    r: rates(story=s)
  text: |
    {{ s.intro }} The {{ s.system }} has a sensitivity of {{ percent(r.sensitivity) }} and a specificity of {{ percent(r.specificity) }}.
  lines: 2
  parts:
    - text: Find the positive likelihood ratio, LR+.
      answer: r.lr_plus
      decimals: 2
    - text: Find the negative likelihood ratio, LR−.
      answer: r.lr_minus
  hint: Each ratio has a rate among those with the disease on top, and a rate among those without it underneath.

- id: likelihood-ratio-meaning
  topic: clinical
  lesson: odds
  level: medium
  tags: [medical]
  variables:
    ratios: "[pick([12, 15, 20]), pick([2, 3]), 1, pick([0.4, 0.5]), pick([0.05, 0.08])]"
    asks:
      - what: argues most strongly for the disease
        place: 0
      - what: leaves the chance of the disease unchanged
        place: 2
      - what: argues most strongly against the disease
        place: 4
    ask: pick(asks)
  text: Five clinical findings have these likelihood ratios (LR) for a disease. Which one, when it is present, {{ ask.what }}?
  shuffle: false
  options:
    - text: LR = {{ ratios[0] }}
      right: ask.place == 0
      say: That multiplies the odds by {{ ratios[0] }}, which is strong evidence for the disease.
    - text: LR = {{ ratios[1] }}
      say: That raises the odds, but only modestly.
    - text: LR = {{ ratios[2] }}
      right: ask.place == 2
      say: Multiplying the odds by 1 changes nothing.
    - text: LR = {{ ratios[3] }}
      say: That lowers the odds, but only modestly.
    - text: LR = {{ ratios[4] }}
      right: ask.place == 4
      say: That cuts the odds to a small fraction, which is strong evidence against the disease.
  hint: The odds after a finding are the odds before it, multiplied by its likelihood ratio.
  solution: |
    A ratio above 1 raises the odds, a ratio below 1 lowers them, and a ratio of 1 leaves them alone. So LR = {{ ratios[ask.place] }} {{ ask.what }}.

- id: post-test-probability
  topic: clinical
  lesson: odds
  level: hard
  tags: [university, medical]
  variables:
    before: pick([0.2, 0.6, 0.75, 0.8])
    positive: pick([true, false])
    ratio: pick([3, 4, 6, 8, 9]) if positive else pick([0.1, 0.2, 0.3, 0.4])
    prior: before / (1 - before)
  text: |
    A patient's chance of a disease is {{ percent(before) }} before a test. The result is {{ "positive" if positive else "negative" }}, and such a result has a likelihood ratio of {{ ratio }}.
  lines: 2
  parts:
    - name: odds
      text: Find the odds of the disease after the test. Give one number, such as 2.5 for odds of 5 to 2.
      answer: prior * ratio
      decimals: 3
      slips:
        - name: probability-for-odds
          value: before * ratio
          say: It comes from multiplying the probability, without turning it into odds first.
      solution: |
        The odds before are {{ before }} / {{ 1 - before }} = {{ prior }}. After the test they are {{ prior }} × {{ ratio }} = {{ prior * ratio }}.
    - name: after
      text: Find the probability of the disease after the test.
      answer: odds / (1 + odds)
      percent: true
      slips:
        - name: complement
          value: 1 / (1 + odds)
          say: It comes from finding the chance of not having the disease.
      solution: |
        Probability = odds / (1 + odds) = {{ odds }} / {{ 1 + odds }} ≈ {{ percent(after, 1) }}.
  hint: Odds are p / (1 − p). A likelihood ratio multiplies odds, not probabilities.

# Two tests

- id: tests-in-series
  topic: clinical
  lesson: two-tests
  level: hard
  tags: [university, medical]
  variables:
    se: sample([0.7, 0.8, 0.85, 0.9, 0.95], 2)
    sp: sample([0.7, 0.75, 0.8, 0.9], 2)
  text: |
    Each patient is given two tests for one disease. Test 1 has a sensitivity of {{ percent(se[0]) }} and a specificity of {{ percent(sp[0]) }}. Test 2 has a sensitivity of {{ percent(se[1]) }} and a specificity of {{ percent(sp[1]) }}.

    The final result is positive only if **both** tests are positive. Assume that the two results are independent, both in patients with the disease and in those without it.
  lines: 2
  parts:
    - text: Find the sensitivity of the combination.
      answer: se[0] * se[1]
      percent: true
      slips:
        - name: series-or-parallel
          value: 1 - (1 - se[0]) * (1 - se[1])
          say: It comes from counting a case as found when either test is positive.
        - name: tests-averaged
          value: sum(se) / 2
          say: It comes from averaging the two sensitivities.
        # These also keep out a test whose two rates are equal.
        - name: rates-exchanged
          value: sp[0] * sp[1]
          say: It comes from using the two specificities.
        - name: rates-exchanged
          value: sp[0] * se[1]
          say: It comes from using test 1's specificity as its sensitivity.
        - name: rates-exchanged
          value: se[0] * sp[1]
          say: It comes from using test 2's specificity as its sensitivity.
      solution: Both tests must find the case, so it is {{ se[0] }} × {{ se[1] }} = {{ se[0] * se[1] }}.
    - text: Find the specificity of the combination.
      answer: 1 - (1 - sp[0]) * (1 - sp[1])
      percent: true
      slips:
        - name: series-or-parallel
          value: sp[0] * sp[1]
          say: It comes from requiring both tests to be negative, when one is enough.
        - name: complement
          value: (1 - sp[0]) * (1 - sp[1])
          say: It comes from stopping at the false positive rate.
      solution: |
        A false positive needs both tests to be wrong, so it is 1 − {{ 1 - sp[0] }} × {{ 1 - sp[1] }} = {{ 1 - (1 - sp[0]) * (1 - sp[1]) }}.
  hint: In each group, multiply the two chances of a positive result.

- id: tests-in-parallel
  topic: clinical
  lesson: two-tests
  level: hard
  tags: [university, medical]
  variables:
    se: sample([0.7, 0.75, 0.8, 0.9], 2)
    sp: sample([0.7, 0.8, 0.85, 0.9, 0.95], 2)
  text: |
    Each patient is given two tests for one disease. Test 1 has a sensitivity of {{ percent(se[0]) }} and a specificity of {{ percent(sp[0]) }}. Test 2 has a sensitivity of {{ percent(se[1]) }} and a specificity of {{ percent(sp[1]) }}.

    The final result is positive if **at least one** test is positive. Assume that the two results are independent, both in patients with the disease and in those without it.
  lines: 2
  parts:
    - text: Find the sensitivity of the combination.
      answer: 1 - (1 - se[0]) * (1 - se[1])
      percent: true
      slips:
        - name: series-or-parallel
          value: se[0] * se[1]
          say: It comes from requiring both tests to be positive, when one is enough.
        - name: complement
          value: (1 - se[0]) * (1 - se[1])
          say: It comes from stopping at the false negative rate.
        # These also keep out a test whose two rates are equal.
        - name: rates-exchanged
          value: 1 - (1 - sp[0]) * (1 - sp[1])
          say: It comes from using the two specificities.
        - name: rates-exchanged
          value: 1 - (1 - sp[0]) * (1 - se[1])
          say: It comes from using test 1's specificity as its sensitivity.
        - name: rates-exchanged
          value: 1 - (1 - se[0]) * (1 - sp[1])
          say: It comes from using test 2's specificity as its sensitivity.
      solution: |
        A case is missed only if both tests miss it, so it is 1 − {{ 1 - se[0] }} × {{ 1 - se[1] }} = {{ 1 - (1 - se[0]) * (1 - se[1]) }}.
    - text: Find the specificity of the combination.
      answer: sp[0] * sp[1]
      percent: true
      slips:
        - name: series-or-parallel
          value: 1 - (1 - sp[0]) * (1 - sp[1])
          say: It comes from clearing a person when either test is negative.
        - name: tests-averaged
          value: sum(sp) / 2
          say: It comes from averaging the two specificities.
      solution: Both tests must be negative, so it is {{ sp[0] }} × {{ sp[1] }} = {{ sp[0] * sp[1] }}.
  hint: In each group, multiply the two chances of a negative result.
