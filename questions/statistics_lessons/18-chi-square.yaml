title: The chi-square test
after: [t-tests]
variables:
  criticals: table(["df", 1, 2, 3], ["Critical value, 5%", 3.841, 5.991, 7.815])
  d: sample(pick([[-8, -2, 10], [-10, 4, 6], [-9, 1, 8]]), 3)
  chi: dot(d, d) / 20
  e: sample(pick([[-6, -1, 2, 5], [-4, -3, 1, 6], [-9, -4, 5, 8], [-10, -3, 4, 9]]), 4)
  stat: dot(e, e) / 25
  k: randint(21, 28)
  test: chi2_test([[k, 40 - k], [40 - k, 20 + k]])
steps:
  - heading: Do the counts fit?
    text: |
      A canteen thinks that its three soups are equally popular. That is H₀. Then of 60 customers, it expects 60 × 1/3 = 20 for each. These are the **expected counts**, E. The counts that it really sees are O, for *observed*.

      The **chi-square** statistic, χ² ("kai square"), adds up the misses. The sign ∑ says "add up".

      $$\chi^2 = \sum \frac{(O - E)^2}{E}$$

      A perfect fit gives 0. Only a *large* value counts against H₀. With k kinds, there are k − 1 degrees of freedom.

      The cases must be independent, and each E should be about 5 or more.

  - heading: An example
    text: |
      {{ table(["Soup", "Leek", "Pea", "Tomato"], ["O"] + [20 + x for x in d], ["O − E"] + d, ["(O − E)²/E"] + [x^2 / 20 for x in d]) }}

      1. Add the last row: χ² = **{{ chi }}**.
      2. df = 3 − 1 = 2. A table gives the 5% critical value as 5.991.
      3. χ² is above that, so **reject** H₀. The p-value is below 0.05.

  - heading: A table with rows and columns
    text: |
      The same sum tests whether two things are independent, such as age group and choice of soup.

      Say that 30 of 100 customers are children, and 40 of the 100 take tomato. If age made no difference, 40% of the children would take it: E = 30 × 40/100 = 12.

      So for each cell, **E = row total × column total / grand total**. Then add (O − E)²/E over all the cells, but not the totals.

      Here df = (rows − 1) × (columns − 1).

  - slip: |
      Some people divide by the observed count. Always divide by the **expected** one, and use counts, never percentages.

      Do not share the cases out evenly unless H₀ says so. A ratio of 1 : 2 : 1 expects a quarter, a half and a quarter. In a table, E comes from the totals.

  - heading: Your turn
    text: |
      The four doors of a hall are used by {{ [25 + x for x in e] }} people. H₀ says that each door is equally likely.

      {{ criticals }}
    parts:
      - text: What is the expected count for each door?
        answer: 25
        hint: Add the four counts, and take a quarter.
        solution: 100/4 = 25
      - text: What is (O − E)²/E for the first door?
        answer: e[0]^2 / 25
        decimals: 2
        hint: Square the gap between {{ 25 + e[0] }} and 25. Then divide by 25.
        solution: '{{ e[0]^2 }}/25 = {{ answer }}'
      - text: What is χ²?
        answer: stat
        decimals: 2
        hint: Do the same for the other three doors, and add all four.
        solution: '{{ join([x^2 / 25 for x in e], " + ") }} = {{ answer }}'
      - text: Do you reject H₀ at the 5% level?
        shuffle: false
        options:
          - {text: 'Yes', right: stat > 7.815}
          - {text: 'No', right: stat < 7.815}
        hint: Four doors give 3 degrees of freedom. Is {{ stat }} above the critical value?
        solution: '{{ stat }} is {{ "above" if stat > 7.815 else "below" }} 7.815.'

  - alone: true
    text: |
      H₀ says that passing a test is independent of taking a course.

      {{ table(["Took the course", "Passed", "Failed", "Total"], ["Yes", k, 40 - k, 40], ["No", 40 - k, 20 + k, 60], ["Total", 40, 60, 100]) }}
    parts:
      - text: Find the expected count of those who took the course and passed.
        answer: test.expected[0][0]
        decimals: 1
      - text: Find χ².
        answer: test.statistic
        decimals: 2
      - text: The 5% critical value is 3.841. What is the decision?
        answer: test.decision()
terms:
  expected count: The count that H₀ predicts, on average.
  chi-square: A statistic, χ², that measures how far counts lie from the expected counts.
formulas:
  χ²: $\sum \frac{(O - E)^2}{E}$
  E in a table: $\frac{\text{row total} \times \text{column total}}{\text{grand total}}$
