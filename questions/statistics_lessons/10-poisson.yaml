title: The Poisson distribution
after: [binomial]
variables:
  rate: pick([3, 5, 7])
  mu: rate / 2
  hourly: pick([4, 6, 8, 12])
  minutes: pick([15, 20, 30])
  m: hourly * minutes / 60
require:
  - m in [1, 1.5, 2, 3]
  # The last step is the same from the rounded probability of none.
  - round(round(exp(-m), 3) * m^2 / 2, 2) == round(poisson_pmf(2, m), 2)
steps:
  - heading: Counts with no fixed number of trials
    text: |
      A help desk gets {{ rate }} calls an hour on average. The calls come one at a time, independently, at a steady rate. That is a **Poisson process**.

      The number of calls in a stretch of time then has a **Poisson** distribution. All that you need is its mean for that stretch, λ ("lambda").

      $$P(X = k) = \frac{e^{-\lambda} \times \lambda^k}{k!}$$

      Here e is a fixed number, about 2.718. A calculator has a key for its powers, often marked exp.

      For k = 0, the formula is just $e^{-\lambda}$.

  - heading: An example
    text: |
      What is the probability of exactly 3 calls in half an hour?

      1. Scale the mean to the stretch: λ = {{ rate }}/2 = {{ mu }}.
      2. The probability of no calls is $e^{-{{ mu }}} \approx {{ fixed(exp(-mu), 4) }}$.
      3. Multiply that by {{ mu }}³, and divide by 3! = 6. You get about **{{ fixed(poisson_pmf(3, mu), 2) }}**.

      The probability of at least one call is about 1 − {{ fixed(exp(-mu), 4) }} = {{ fixed(1 - exp(-mu), 4) }}.

  - slip: |
      Some people put the hourly rate, {{ rate }}, straight into the formula. But λ is the mean **for the stretch that is asked about**. Half the time has half the mean.

  - heading: Your turn
    text: Customers enter a shop as a Poisson process, at {{ hourly }} an hour. You watch for {{ minutes }} minutes.
    parts:
      - text: What is λ for that time?
        answer: m
        decimals: 1
        hint: You watch for {{ minutes }}/60 of an hour.
        solution: '{{ hourly }} × {{ minutes }}/60 = {{ m }}'
      - text: What is the probability that nobody enters?
        answer: poisson_pmf(0, m)
        proportion: true
        decimals: 3
        hint: Raise e to the power −{{ m }}.
        solution: $e^{-{{ m }}} \approx {{ answer }}$
      - text: What is the probability that exactly two enter?
        answer: poisson_pmf(2, m)
        proportion: true
        decimals: 2
        hint: Multiply the probability of nobody by {{ m }}², and divide by 2! = 2.
        solution: '{{ fixed(exp(-m), 3) }} × {{ m }}²/2 ≈ {{ answer }}'

  - question: poisson-over-an-interval
terms:
  Poisson: The distribution of a count of things that happen one at a time, independently, at a steady rate.
formulas:
  Poisson P(X = k): $\frac{e^{-\lambda} \lambda^k}{k!}$
