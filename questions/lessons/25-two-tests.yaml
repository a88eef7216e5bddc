title: Two tests together
after: [false-rates, conditional-probability]
variables:
  se: sample([0.8, 0.9], 2)
  sp: '[pick([0.6, 0.7]), pick([0.8, 0.9])]'
  se2: sample([0.6, 0.7, 0.8], 2)
  sp2: '[0.9, pick([0.7, 0.8])]'
  missed: (1 - se2[0]) * (1 - se2[1])
steps:
  - heading: What if they disagree?
    text: |
      A doctor gives each patient two tests for one illness. She needs a rule that makes one final result from the two.

      - **In series**: the result is positive only if **both** tests are positive.
      - **In parallel**: the result is positive if **at least one** test is positive.

      We assume that the tests are **independent**. Among ill people, one test's result tells us nothing about the other's. The same is true among well people.

      Then we can **multiply**. Say that test 1 finds half of the ill people, and test 2 finds half of *those*. Both find 0.5 × 0.5 = 0.25 of them.

  - heading: An example in series
    text: |
      {{ table(["Test", "Sensitivity", "Specificity"], [1, se[0], sp[0]], [2, se[1], sp[1]]) }}

      A final *positive* needs both tests. So multiply the chances of a **positive**.

      1. An ill person is found only if both tests find the illness. The sensitivity is {{ se[0] }} × {{ se[1] }} = **{{ se[0] * se[1] }}**.
      2. A well person gets a false alarm only if both tests give one. Each chance is 1 − specificity, so that is {{ 1 - sp[0] }} × {{ 1 - sp[1] }} = {{ (1 - sp[0]) * (1 - sp[1]) }}.
      3. The specificity is the rest: 1 − {{ (1 - sp[0]) * (1 - sp[1]) }} = **{{ 1 - (1 - sp[0]) * (1 - sp[1]) }}**.

      In series, there are fewer false alarms, but more misses.

  - heading: The same tests in parallel
    text: |
      {{ table(["Test", "Sensitivity", "Specificity"], [1, se[0], sp[0]], [2, se[1], sp[1]]) }}

      Now a final *negative* needs both tests. So multiply the chances of a **negative**.

      1. An ill person is missed only if both tests miss the illness. Each chance is 1 − sensitivity, so that is {{ 1 - se[0] }} × {{ 1 - se[1] }} = {{ (1 - se[0]) * (1 - se[1]) }}.
      2. The sensitivity is the rest: 1 − {{ (1 - se[0]) * (1 - se[1]) }} = **{{ 1 - (1 - se[0]) * (1 - se[1]) }}**.
      3. A well person is cleared only if both tests are negative. The specificity is {{ sp[0] }} × {{ sp[1] }} = **{{ sp[0] * sp[1] }}**.

      In parallel, there are fewer misses, but more false alarms.

  - slip: |
      It is easy to use the wrong rule. Ask: which final result needs **both** tests? Multiply the chances of that result.

      And do not take the average of the two tests. An average lies between them, and the right answer does not. Use this to check your work:

      | Rule | Sensitivity | Specificity |
      |---|---|---|
      | In series | below both tests | above both tests |
      | In parallel | above both tests | below both tests |

  - heading: Your turn
    text: |
      These tests are independent. The final result is positive if **at least one** is positive.

      {{ table(["Test", "Sensitivity", "Specificity"], [1, se2[0], sp2[0]], [2, se2[1], sp2[1]]) }}
    parts:
      - text: What share of the ill people do both tests miss?
        answer: missed
        proportion: true
        decimals: 2
        hint: Test 1 misses 1 − {{ se2[0] }} = {{ 1 - se2[0] }} of them. Do the same for test 2, and multiply.
        solution: '{{ 1 - se2[0] }} × {{ 1 - se2[1] }} = {{ missed }}'
      - text: What is the sensitivity of the two together?
        answer: 1 - missed
        proportion: true
        decimals: 2
        slips:
          - name: series-or-parallel
            value: se2[0] * se2[1]
            say: asking for both tests to be positive, when one is enough.
        hint: Every ill person who is not missed is found.
        solution: 1 − {{ missed }} = {{ 1 - missed }}
      - text: What is the specificity of the two together?
        answer: sp2[0] * sp2[1]
        proportion: true
        decimals: 2
        slips:
          - name: series-or-parallel
            value: 1 - (1 - sp2[0]) * (1 - sp2[1])
            say: clearing a person when only one test is negative.
        hint: A well person is cleared only if both tests are negative.
        solution: '{{ sp2[0] }} × {{ sp2[1] }} = {{ answer }}'

  - question: tests-in-series
terms:
  in series: Two tests count as positive only if both are positive.
  in parallel: Two tests count as positive if at least one is positive.
  independent: Inside each actual class, one test's result tells nothing about the other's.
formulas:
  Sensitivity in series: $\text{sensitivity 1} \times \text{sensitivity 2}$
  Specificity in parallel: $\text{specificity 1} \times \text{specificity 2}$
