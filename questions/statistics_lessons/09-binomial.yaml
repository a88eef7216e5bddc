title: The binomial distribution
after: [random-variables, counting]
variables:
  p: pick([0.2, 0.3, 0.4])
  q: 1 - p
  r: pick([0.6, 0.7, 0.8, 0.9])
  k: randint(2, 3)
  one: r^k * (1 - r)^(4 - k)
steps:
  - heading: How many successes?
    text: |
      A player takes three shots. Each is a **trial**, which ends in success or failure. She scores with probability p = {{ p }}.

      Her number of successes, X, has a **binomial** distribution if:

      - the number of trials, n, is fixed;
      - each has the same probability of success, p;
      - the trials are independent.

      Its expected value is n × p, here {{ 3 * p }}.

      Drawing from a small box without replacement is *not* binomial. Each draw changes the chances for the next.

  - heading: An example
    text: |
      What is the probability that she scores exactly twice?

      1. Take one order: hit, hit, miss. It has probability {{ p }} × {{ p }} × {{ q }} = {{ p^2 * q }}.
      2. Count the orders. The two hits can be placed in C(3, 2) = 3 ways.
      3. Multiply: 3 × {{ p^2 * q }} = **{{ 3 * p^2 * q }}**.

      For k successes in n trials:

      $$P(X = k) = C(n, k) \times p^k \times (1 - p)^{n - k}$$

      For "at least 2", add the probabilities of 2 and more. Or take those of 0 and 1 away from 1.

  - slip: |
      Some people stop at {{ p^2 * q }}. That is only *one* order. The miss could come first, second or last, so **multiply by the number of orders**.

      And watch the edge. "At least 2" includes 2. "More than 2" does not.

  - heading: Your turn
    text: You sow 4 seeds. Each sprouts with probability {{ r }}, independently of the others.
    parts:
      - text: What is the probability that the first {{ k }} sprout, and no other does?
        answer: one
        proportion: true
        decimals: 4
        hint: Multiply four numbers. Use {{ r }} for a seed that sprouts, and {{ 1 - r }} for one that does not.
        solution: '{{ join([r if n <= k else 1 - r for n in integers(1, 4)], " × ") }} = {{ answer }}'
      - text: In how many ways can you choose which {{ k }} of the 4 sprout?
        answer: comb(4, k)
        hint: That is C(4, {{ k }}).
        solution: '{{ comb(4, k) * factorial(k) }}/{{ factorial(k) }} = {{ answer }}'
      - text: What is the probability that exactly {{ k }} sprout?
        answer: comb(4, k) * one
        proportion: true
        decimals: 4
        hint: Each of those ways has probability {{ one }}.
        solution: '{{ comb(4, k) }} × {{ one }} = {{ answer }}'

  - question: binomial-exactly-and-at-least
terms:
  trial: One try, which ends in success or failure.
  binomial: The distribution of the number of successes in n independent trials, each with probability p.
formulas:
  Binomial P(X = k): $C(n, k) \, p^k (1 - p)^{n - k}$
