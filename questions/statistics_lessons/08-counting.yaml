title: Counting the ways
after: [probability-rules]
variables:
  n: randint(6, 9)
  lists: n * (n - 1) * (n - 2)
  m: randint(7, 12)
  ordered: m * (m - 1) * (m - 2) * (m - 3)
steps:
  - heading: One choice after another
    text: |
      To count the ways of making several choices, multiply the numbers of options.

      A club has {{ n }} members. It needs a chair, a secretary and a treasurer.

      - If one person may hold several posts, there are {{ n }} × {{ n }} × {{ n }} = {{ n^3 }} ways.
      - If not, each choice has one option fewer: {{ n }} × {{ n - 1 }} × {{ n - 2 }} = {{ lists }} ways.

      Three people can be put in order in 3 × 2 × 1 = 6 ways. We write that 3!, and say "3 **factorial**". By agreement, 0! = 1.

  - heading: When order does not matter
    text: |
      Now the club just needs a team of three. A choice in no order is a **combination**.

      1. Count the lists in order: {{ n }} × {{ n - 1 }} × {{ n - 2 }} = {{ lists }}.
      2. Each team appears in 3! = 6 of those lists.
      3. Divide: {{ lists }}/6 = **{{ comb(n, 3) }}** teams.

      We say "{{ n }} choose 3", and write C({{ n }}, 3). Books often stack the two numbers in one pair of brackets. A calculator's key is nCr.

      Say that 4 members are new. Then C(4, 2) × {{ n - 4 }} = {{ 6 * (n - 4) }} teams have two new members and one of the other {{ n - 4 }}. A team chosen at random is one of those with probability {{ 6 * (n - 4) }}/{{ comb(n, 3) }}.

  - slip: |
      Some people count lists when the question asks for teams. That counts each team many times.

      Ask: **if two of the chosen swap places, is it a different result?** If not, divide by the number of orders.

  - heading: Your turn
    text: You have {{ m }} different books, and room to pack four.
    parts:
      - text: How many lists of four different books are there, if order matters?
        answer: ordered
        hint: Multiply four numbers. Start at {{ m }}, and go down by one each time.
        solution: '{{ m }} × {{ m - 1 }} × {{ m - 2 }} × {{ m - 3 }} = {{ answer }}'
      - text: In how many orders can four books be put?
        answer: 24
        hint: That is 4!.
        solution: 4 × 3 × 2 × 1 = 24
      - text: How many different sets of four books could you pack?
        answer: comb(m, 4)
        hint: Each set appears in 24 of the {{ ordered }} lists.
        solution: '{{ ordered }}/24 = {{ answer }}'

  - question: panel-by-lot
terms:
  factorial: The number of orders of n things, n! = n × (n − 1) × … × 1.
  combination: A choice of some things, in no order.
formulas:
  n choose k, C(n, k): $\frac{n!}{k! \, (n - k)!}$
