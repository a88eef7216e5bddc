title: Comparing two means
after: [t-tests]
variables:
  before: sample(integers(40, 60), 4)
  gain: randint(4, 6)
  d: sample([gain - 3, gain + 1, gain + 1, gain + 1], 4)
  a: randint(66, 75)
  gap: pick([4, 6, 7, 8])
  errors: pick([[3, 4], [4, 3], [1.5, 2], [2, 1.5]])
  roots: sample([3, 4, 5], 2)
  se: sqrt(dot(errors, errors))
  b: randint(80, 90)
  lead: randint(6, 14)
steps:
  - heading: The same people twice
    text: |
      Data are **paired** when each value has a natural partner. Here four pupils are scored before and after a week of coaching.

      {{ table(["Before"] + before, ["After"] + [x + y for x, y in zip(before, d)], ["After − before"] + d) }}

      Use only the differences, and test whether their mean is 0. That is a t test of one sample.

      1. The differences have mean {{ gain }} and s = {{ stdev(d) }}.
      2. SE = {{ stdev(d) }}/√4 = 1, so t = {{ gain }}/1 = **{{ gain }}**, with 4 − 1 = 3 degrees of freedom.

  - heading: Two separate groups
    text: |
      Two classes of 16 have means {{ a }} and {{ a - gap }}, with s = 6 and 8. There are no pairs. The two means are independent, so their *variances* add.

      1. Each mean's variance is s²/n: 36/16 = 2.25 and 64/16 = 4.
      2. The SE of the difference is √(2.25 + 4) = 2.5.
      3. t = ({{ a }} − {{ a - gap }})/2.5 = **{{ gap / 2.5 }}**.

      This is **Welch's test**. Software finds its degrees of freedom.

      If you are told that the populations have equal variances, use the **pooled** test. Average the two s², weighting each by its n − 1: here (15 × 36 + 15 × 64)/30 = 50. Use that for both in step 1. Its df is the two sizes added, less 2.

  - slip: |
      Some people treat paired data as two separate groups. Then the large differences between people drown the small change in each. Ask first: **does each value have a partner?**

      For separate groups, do not add the two standard errors. Add their **squares**, and take the root. Pool only when you are told to, and subtract the means in the order that is asked.

  - heading: Your turn
    text: |
      Two separate groups of plants are measured. Use Welch's test.

      {{ table(["Group", "n", "Mean", "s"], ["A", roots[0]^2, b + lead, errors[0] * roots[0]], ["B", roots[1]^2, b, errors[1] * roots[1]]) }}
    parts:
      - text: What is s²/n for group A?
        answer: errors[0]^2
        decimals: 2
        hint: Square {{ errors[0] * roots[0] }}, and divide by {{ roots[0]^2 }}.
        solution: '{{ (errors[0] * roots[0])^2 }}/{{ roots[0]^2 }} = {{ answer }}'
      - text: What is the standard error of the difference?
        answer: se
        decimals: 1
        slips:
          - {name: added-errors, value: sum(errors), say: That adds the two standard errors. Add their squares.}
        hint: Find s²/n for B too. Add the two, and take the square root.
        solution: √({{ errors[0]^2 }} + {{ errors[1]^2 }}) = {{ answer }}
      - text: What is t, for A minus B?
        answer: lead / se
        decimals: 1
        hint: Divide the difference of the means by {{ se }}.
        solution: ({{ b + lead }} − {{ b }})/{{ se }} = {{ answer }}

  - question: paired-t-statistic
terms:
  paired: Said of two samples in which each value has a partner in the other.
  Welch's test: A t test of two separate groups, whose variances may differ.
  pooled: Said of one variance that is estimated from two samples together.
formulas:
  SE of a difference: $\sqrt{\frac{s_1^2}{n_1} + \frac{s_2^2}{n_2}}$
  Pooled variance: $\frac{(n_1 - 1) s_1^2 + (n_2 - 1) s_2^2}{n_1 + n_2 - 2}$
