# The rules of probability

- id: either-or-neither
  topic: probability
  lesson: probability-rules
  level: easy
  tags: [school, university, rules]
  variables:
    s: pick(stories)
    stories:
      - {one: customer of a café, a: buys a coffee, b: buys a cake}
      - {one: visitor to a castle, a: climbs the tower, b: joins a tour}
      - {one: member of a sports club, a: uses the pool, b: uses the gym}
    a: uniform(0.35, 0.6)
    b: uniform(0.2, 0.45)
    both: uniform(0.08, 0.18)
  require: a != b
  text: A {{ s.one }} {{ s.a }} with probability {{ fixed(a, 2) }}, {{ s.b }} with probability {{ fixed(b, 2) }}, and does both with probability {{ fixed(both, 2) }}.
  parts:
    - name: either
      text: Find the probability that they do at least one of the two.
      answer: a + b - both
      proportion: true
      decimals: 2
      slips:
        - {name: overlap-twice, value: a + b, say: That counts those who do both twice. Subtract them once.}
        - {name: independence-assumed, value: a + b - a * b, say: 'That multiplies the two to find the overlap. Use the probability of both that is given.'}
      hint: Adding the two probabilities counts the overlap twice.
      solution: '{{ fixed(a, 2) }} + {{ fixed(b, 2) }} − {{ fixed(both, 2) }} = {{ answer }}.'
    - text: Find the probability that they do neither.
      answer: 1 - either
      proportion: true
      decimals: 2
      slips:
        - {name: not-both, value: 1 - both, say: 'That is the probability of not doing both, which includes doing just one.'}
      hint: Neither is the opposite of at least one.
      solution: 1 − {{ fixed(either, 2) }} = {{ answer }}.

- id: at-least-one-fails
  topic: probability
  lesson: independence
  level: medium
  tags: [school, university, rules]
  variables:
    s: pick(stories)
    stories:
      - {whole: A stage is lit by, things: lamps, when: during a show}
      - {whole: A flood barrier has, things: pumps, when: during a storm}
      - {whole: A weather balloon carries, things: sensors, when: during a flight}
    n: randint(4, 7)
    p: uniform(0.06, 0.14)
  text: '{{ s.whole }} {{ n }} {{ s.things }}. Each fails {{ s.when }} with probability {{ fixed(p, 2) }}, independently of the others. What is the probability that at least one fails?'
  answer: 1 - (1 - p)^n
  proportion: true
  distractors: 3
  slips:
    - {name: added, value: n * p, say: 'Adding the probabilities counts the cases with several failures more than once.'}
    - {name: exactly-one, value: n * p * (1 - p)^(n - 1), say: That is the probability that exactly one fails.}
    - {name: none, value: (1 - p)^n, say: That is the probability that none fails.}
  hint: Find the probability that none fails.
  solution: None fails with probability ${{ fixed(1 - p, 2) }}^{{{ n }}}$, so at least one does with probability $1 - {{ fixed(1 - p, 2) }}^{{{ n }}} \approx {{ answer }}$.

- id: two-without-replacement
  topic: probability
  lesson: independence
  level: easy
  tags: [school, university, rules]
  variables:
    s: pick(stories)
    stories:
      - {place: drawer, things: batteries, a: charged, b: flat}
      - {place: box, things: chocolates, a: dark, b: white}
      - {place: bag, things: tulip bulbs, a: red, b: yellow}
    a: randint(3, 14)
    b: randint(3, 12)
    n: a + b
  require:
    - a != b
    # Fractions that are turned into decimals before they are multiplied give the keys too.
    - >-
      all([round(ways * round(a / n, places) * round(second / (n - 1), places), 3) == round(ways * a * second / (n * (n - 1)), 3)
      for ways, second in [[1, a - 1], [2, b]] for places in [3, 4]])
    - round(2 * round(a * b / (n * (n - 1)), 3), 3) == round(2 * a * b / (n * (n - 1)), 3)
  text: A {{ s.place }} holds {{ n }} {{ s.things }}, of which {{ a }} are {{ s.a }} and {{ b }} are {{ s.b }}. Two are taken at random, without replacement.
  parts:
    - text: Find the probability that both are {{ s.a }}.
      answer: a * (a - 1) / (n * (n - 1))
      proportion: true
      slips:
        - {name: replaced, value: (a / n)^2, say: That puts the first one back. One fewer is left for the second draw.}
        - {name: total-unchanged, value: a * (a - 1) / n^2, say: 'The total falls too, to {{ n - 1 }}.'}
      hint: After the first is taken, how many are left, and how many of those are {{ s.a }}?
      solution: $\frac{{{ a }}}{{{ n }}} \times \frac{{{ a - 1 }}}{{{ n - 1 }}} = \frac{{{ a * (a - 1) }}}{{{ n * (n - 1) }}}$, or {{ answer }}.
    - text: Find the probability that one is {{ s.a }} and the other is {{ s.b }}.
      answer: 2 * a * b / (n * (n - 1))
      proportion: true
      slips:
        - {name: one-order, value: a * b / (n * (n - 1)), say: That is one order only. Either kind may come first.}
        - {name: replaced, value: 2 * a * b / n^2, say: That puts the first one back. One fewer is left for the second draw.}
      hint: It can happen in two orders.
      solution: The two orders are equally likely, so it is $2 \times \frac{{{ a }}}{{{ n }}} \times \frac{{{ b }}}{{{ n - 1 }}} = \frac{{{ 2 * a * b }}}{{{ n * (n - 1) }}}$, or {{ answer }}.

# Conditional probability and independence

- id: conditional-from-two-way-table
  topic: probability
  lesson: given-that
  level: easy
  tags: [school, university, conditional]
  variables:
    s: pick(stories)
    stories:
      - {things: commuters, one: commuter, by: Travel, rows: [Bus, Train], columns: [Late, On time], row: came by bus, column: was late}
      - {things: seeds, one: seed, by: Sown, rows: [Outdoors, Indoors], columns: [Failed, Sprouted], row: was sown outdoors, column: failed}
      - {things: orders, one: order, by: Placed, rows: [Online, In a shop], columns: [Returned, Kept], row: was placed online, column: was returned}
    a: randint(14, 30)
    b: randint(40, 70)
    c: randint(6, 13)
    d: randint(50, 90)
    n: a + b + c + d
  text: |
    The table counts {{ n }} {{ s.things }}. One of them is chosen at random.
    {{ table([s.by] + s.columns, [s.rows[0], a, b], [s.rows[1], c, d]) }}
  parts:
    - text: Given that the {{ s.one }} {{ s.row }}, find the probability that the {{ s.one }} {{ s.column }}.
      answer: a / (a + b)
      proportion: true
      slips:
        - {name: condition-reversed, value: a / (a + c), say: That divides by the column's total. What is given here is the row.}
        - {name: condition-ignored, value: a / n, say: That is the probability of both. Divide by the total of the row that is given.}
      hint: Look only at the row that is given.
      solution: The row holds {{ a }} + {{ b }} = {{ a + b }}, so it is $\frac{{{ a }}}{{{ a + b }}}$, or {{ answer }}.
    - text: Given that the {{ s.one }} {{ s.column }}, find the probability that the {{ s.one }} {{ s.row }}.
      answer: a / (a + c)
      proportion: true
      slips:
        - {name: condition-reversed, value: a / (a + b), say: That divides by the row's total. What is given here is the column.}
        - {name: condition-ignored, value: a / n, say: That is the probability of both. Divide by the total of the column that is given.}
      hint: Look only at the column that is given.
      solution: The column holds {{ a }} + {{ c }} = {{ a + c }}, so it is $\frac{{{ a }}}{{{ a + c }}}$, or {{ answer }}.

- id: independent-or-exclusive
  topic: probability
  lesson: independence
  level: medium
  tags: [university, conditional]
  variables:
    a: uniform(0.2, 0.5, 0.1)
    b: uniform(0.2, 0.45, 0.05)
    both: pick([0, a * b, a * b + pick([-0.03, 0.04, 0.06])])
    either: a + b - both
  require: a != b
  text: For two events, $P(A) = {{ a }}$, $P(B) = {{ b }}$ and $P(A \text{ or } B) = {{ either }}$. Which describes the events?
  options:
    - text: Independent, but not mutually exclusive
      right: both == a * b
      say: Independence needs P(A and B) to be {{ a }} × {{ b }} = {{ a * b }}, and here it is {{ both }}.
    - text: Mutually exclusive, but not independent
      right: both == 0
      say: Mutually exclusive events have P(A and B) = 0, and here it is {{ both }}.
    - text: Neither independent nor mutually exclusive
      right: both != 0 and both != a * b
      say: P(A and B) is {{ both }}. Compare that with 0, and with P(A) × P(B).
    - text: Both independent and mutually exclusive
      right: false
      say: That would need P(A) × P(B) to be 0, and both events can happen.
  shuffle: false
  hint: Find P(A and B) from the addition rule. Compare it with 0, and with P(A) × P(B).
  solution: P(A and B) = {{ a }} + {{ b }} − {{ either }} = {{ both }}. It would be 0 for mutually exclusive events, and {{ a }} × {{ b }} = {{ a * b }} for independent ones. So these are {{ "mutually exclusive, but not independent" if both == 0 else "independent, but not mutually exclusive" if both == a * b else "neither" }}.

- id: statements-on-two-events
  topic: probability
  lesson: independence
  level: hard
  tags: [university, conditional]
  variables:
    a: uniform(0.3, 0.6, 0.1)
    b: uniform(0.3, 0.6, 0.1)
    given: uniform(0.2, 0.8, 0.1)
    both: a * given
    claims: '[pick([true, false]) for n in integers(1, 4)]'
  require: [a != b, given != b, both < b, a + b - both < 1, any(claims), not all(claims)]
  text: For two events, $P(A) = {{ a }}$, $P(B) = {{ b }}$ and $P(B \mid A) = {{ given }}$. Which of these are true?
  multiple: true
  partial: true
  shuffle: true
  marks: 2
  options:
    - text: P(A and B) = {{ both if claims[0] else a * b }}
      right: claims[0]
      say: P(A and B) is P(A) × P(B | A), which is {{ both }}.
    - text: P(not B | A) = {{ 1 - given if claims[1] else 1 - b }}
      right: claims[1]
      say: Given A, B either happens or does not, so this is 1 − {{ given }} = {{ 1 - given }}.
    - text: P(A | B) is {{ "greater" if (a > b) == claims[2] else "less" }} than P(B | A)
      right: claims[2]
      say: Both divide P(A and B), so the one that divides by the smaller probability is greater.
    - text: B is {{ "more" if (given > b) == claims[3] else "less" }} likely when A happens than when it does not
      right: claims[3]
      say: P(B) lies between P(B | A) and P(B | not A), so compare {{ given }} with {{ b }}.
  hint: Start with P(A and B) = P(A) × P(B | A).
  solution: |
    P(A and B) = {{ a }} × {{ given }} = {{ both }}, and P(not B | A) = 1 − {{ given }} = {{ 1 - given }}.
    P(A | B) is $\frac{{{ both }}}{{{ b }}}$, or {{ both / b }}, against {{ given }} for P(B | A).
    P(B | not A) is $\frac{{{ b }} - {{ both }}}{1 - {{ a }}}$, or {{ (b - both) / (1 - a) }}, against {{ given }} when A happens.

- id: bayes-three-sources
  topic: probability
  lesson: bayes-rule
  level: hard
  tags: [university, conditional]
  variables:
    s: pick(stories)
    stories:
      - {intro: A pottery fires its mugs in three kilns, source: Kiln, one: mug, things: mugs, bad: cracked, origin: was fired in kiln}
      - {intro: A shop sends its parcels with three couriers, source: Courier, one: parcel, things: parcels, bad: late, origin: went with courier}
      - {intro: A grocer buys melons from three farms, source: Farm, one: melon, things: melons, bad: bruised, origin: came from farm}
    first: uniform(0.45, 0.6, 0.05)
    second: uniform(0.25, 0.35, 0.05)
    shares: '[first, second, 1 - first - second]'
    rates: '[r / 100 for r in sorted(sample(integers(2, 12), 3))]'
    paths: '[share * rate for share, rate in zip(shares, rates)]'
    k: randint(0, 2)
    name: '["A", "B", "C"][k]'
  require: abs(paths[k] / sum(paths) - shares[k]) > 0.03
  text: |
    {{ s.intro }}. One {{ s.one }} is chosen at random.
    {{ table([s.source, "A", "B", "C"], ["Its share of all " + s.things] + [percent(x) for x in shares], ["Share of its own that are " + s.bad] + [percent(x) for x in rates]) }}
  parts:
    - name: total
      text: Find the probability that it is {{ s.bad }}.
      answer: sum(paths)
      proportion: true
      decimals: 4
      lines: 2
      slips:
        - {name: plain-mean, value: mean(rates), say: 'That is the plain mean of the three rates. Weight each by its share.'}
        - {name: rates-added, value: sum(rates), say: 'Multiply each rate by its share before adding.'}
      hint: Multiply each share by its rate, and add the three products.
      solution: '{{ shares[0] }} × {{ rates[0] }} + {{ shares[1] }} × {{ rates[1] }} + {{ shares[2] }} × {{ rates[2] }} = {{ answer }}.'
    - text: It turns out to be {{ s.bad }}. Find the probability that it {{ s.origin }} {{ name }}.
      answer: paths[k] / total
      proportion: true
      decimals: 3
      marks: 2
      lines: 2
      slips:
        - {name: condition-reversed, value: 'rates[k]', say: 'That is the probability of being {{ s.bad }}, given {{ name }}. The question asks for the reverse.'}
        - {name: condition-ignored, value: 'paths[k]', say: 'That is the probability of both. Divide it by the probability of being {{ s.bad }}.'}
        - {name: prior-left-out, value: 'rates[k] / sum(rates)', say: 'That treats the three shares as equal.'}
      hint: What part of the total is the product for {{ name }}?
      solution: By Bayes' rule it is $\frac{{{ shares[k] }} \times {{ rates[k] }}}{{{ fixed(total, 4) }}}$, or {{ answer }}.

- id: conditional-from-data-file
  topic: probability
  lesson: given-that
  level: medium
  tags: [university, conditional, software]
  variables:
    days: '[randint(1, 90) for n in integers(1, 80)]'
    cancelled: '["yes" if randint(1, 160) <= 10 + d else "no" for d in days]'
    limit: pick([30, 45, 60])
    early: '[c for d, c in zip(days, cancelled) if d > limit]'
    both: count(early, "yes")
    all_cancelled: count(cancelled, "yes")
  require: 0 < both < min(all_cancelled, len(early))
  text: |
    The file below lists 80 bookings at a hotel. The column `days` says how long before the stay each was made, and `cancelled` is `yes` or `no`.
    {{ data_file("bookings.csv", days=days, cancelled=cancelled) }}
    One of the bookings that were made more than {{ limit }} days ahead is chosen at random. Use software to find the probability that it was cancelled.
  answer: both / len(early)
  proportion: true
  marks: 2
  slips:
    - {name: condition-reversed, value: both / all_cancelled, say: 'That is the share of the cancelled bookings that were made early. The question asks for the reverse.'}
    - {name: condition-ignored, value: both / 80, say: 'That is a share of all 80. Divide by the number that were made early.'}
  hint: Keep only the rows with `days` above {{ limit }}, and count among those.
  solution: |
    Of the {{ len(early) }} rows with `days` above {{ limit }}, {{ both }} were cancelled. So it is $\frac{{{ both }}}{{{ len(early) }}}$, or {{ answer }}.
    In R, with the file read into `d`: `mean(d$cancelled[d$days > {{ limit }}] == "yes")`.

# Counting

- id: panel-by-lot
  topic: probability
  lesson: counting
  level: medium
  tags: [school, university, counting]
  variables:
    s: pick(stories)
    stories:
      - {a: nurses, b: doctors}
      - {a: students, b: teachers}
      - {a: tenants, b: landlords}
    a: randint(6, 9)
    b: randint(4, 7)
    size: randint(4, 5)
    k: randint(2, 3)
    n: a + b
  require: size - k > 1
  text: A panel of {{ size }} is chosen by lot from {{ a }} {{ s.a }} and {{ b }} {{ s.b }}. It has no chair or other posts.
  parts:
    - name: panels
      text: How many different panels are possible?
      answer: comb(n, size)
      slips:
        - {name: order-counted, value: 'comb(n, size) * factorial(size)', say: 'That counts each panel once for every order of its members. Divide by {{ size }}!.'}
        - {name: repeats-allowed, value: n^size, say: 'That counts orders, and lets one person be chosen twice.'}
      hint: The order of choosing does not matter.
      solution: $\binom{{{ n }}}{{{ size }}} = {{ answer }}$.
    - text: Find the probability that the panel has exactly {{ k }} {{ s.a }}.
      answer: comb(a, k) * comb(b, size - k) / panels
      proportion: true
      marks: 2
      lines: 2
      slips:
        - {name: rest-left-out, value: 'comb(a, k) / comb(n, size)', say: 'Multiply by the number of ways to fill the other places with {{ s.b }}.'}
        - {name: replaced, value: 'binomial_pmf(k, size, a / n)', say: 'The binomial formula would let one person be chosen twice.'}
      hint: Choose the {{ s.a }} and the {{ s.b }} separately, and multiply.
      solution: There are $\binom{{{ a }}}{{{ k }}} \binom{{{ b }}}{{{ size - k }}}$ such panels, which is {{ comb(a, k) }} × {{ comb(b, size - k) }} = {{ comb(a, k) * comb(b, size - k) }}. Out of {{ panels }}, that gives {{ answer }}.

- id: ways-to-count
  topic: probability
  lesson: counting
  level: medium
  tags: [school, university, counting]
  variables:
    n: randint(6, 12)
    k: randint(3, 4)
  text: A choir knows {{ n }} songs. Match each task to the number of ways to do it.
  match:
    'Choose {{ k }} different songs to rehearse, in no order': '{{ comb(n, k) }}'
    'List {{ k }} different songs in order, for a concert': '{{ comb(n, k) * factorial(k) }}'
    'Choose a song to open each of {{ k }} concerts, with repeats allowed': '{{ n^k }}'
  spare: ['{{ k^n }}', '{{ n * k }}']
  marks: 3
  hint: For each task, ask whether the order matters, and whether a song may be used again.
  solution: |
    In no order, it is $\binom{{{ n }}}{{{ k }}} = {{ comb(n, k) }}$.
    In order, each choice can be arranged in {{ k }}! ways, which gives {{ comb(n, k) }} × {{ factorial(k) }} = {{ comb(n, k) * factorial(k) }}.
    With repeats, each concert has all {{ n }} to choose from, which gives ${{ n }}^{{{ k }}} = {{ n^k }}$.

# Expected value and variance

- id: mean-and-variance-of-a-table
  topic: probability
  lesson: random-variables
  level: medium
  tags: [university, expectation]
  variables:
    what: pick(["rooms that a guest house has free on a night", "faults that an inspector finds in a new flat", "boats that wait at a lock at noon"])
    cuts: '[0] + sorted(sample(integers(1, 9), 3)) + [10]'
    ps: '[(b - a) / 10 for a, b in zip(cuts[:-1], cuts[1:])]'
    xs: '[0, 1, 2, 3]'
    square: dot([x^2 for x in xs], ps)
  text: |
    $X$ is the number of {{ what }}.
    {{ table(["Value"] + xs, ["Probability"] + ps) }}
  parts:
    - name: mu
      text: Find $E(X)$.
      answer: dot(xs, ps)
      decimals: 1
      slips:
        - {name: plain-mean, value: 1.5, say: 'That is the plain mean of 0 to 3. Weight each value by its probability.'}
      hint: Multiply each value by its probability, and add.
      solution: 0 × {{ ps[0] }} + 1 × {{ ps[1] }} + 2 × {{ ps[2] }} + 3 × {{ ps[3] }} = {{ answer }}.
    - text: Find the variance of $X$.
      answer: square - mu^2
      decimals: 2
      marks: 2
      lines: 3
      slips:
        - {name: mean-left-in, value: square, say: 'That is E(X²). Subtract the square of the mean.'}
        - {name: mean-not-squared, value: 'square - dot(xs, ps)', say: Square the mean before you subtract it.}
        - {name: root-taken, value: 'sqrt(square - dot(xs, ps)^2)', say: That is the standard deviation. The variance is its square.}
      hint: Find E(X²), and subtract the square of the mean.
      solution: |
        E(X²) = 0 × {{ ps[0] }} + 1 × {{ ps[1] }} + 4 × {{ ps[2] }} + 9 × {{ ps[3] }} = {{ square }}.
        The variance is ${{ square }} - {{ mu }}^2 = {{ answer }}$.

- id: spread-of-a-difference
  topic: probability
  lesson: random-variables
  level: hard
  tags: [university, expectation]
  variables:
    sx: randint(2, 6)
    sy: randint(3, 9)
    a: randint(2, 4)
    c: randint(5, 20, 5)
    variance: a^2 * sx^2 + sy^2
  require: a * sx > sy
  text: $X$ and $Y$ are independent, with standard deviations {{ sx }} and {{ sy }}. What is the standard deviation of ${{ a }}X - Y + {{ c }}$?
  answer: sqrt(variance)
  decimals: 2
  distractors: 3
  slips:
    - {name: variances-subtracted, value: sqrt(a^2 * sx^2 - sy^2), say: 'Variances add, even for a difference.'}
    - {name: deviations-added, value: a * sx + sy, say: 'It is the variances that add, not the standard deviations.'}
    - {name: factor-not-squared, value: sqrt(a * sx^2 + sy^2), say: 'Multiplying X by {{ a }} multiplies its variance by {{ a^2 }}.'}
    - {name: constant-counted, value: sqrt(variance + c), say: 'Adding a constant moves every value alike, so the spread stays the same.'}
  hint: Work with variances, and take the square root last.
  solution: The constant adds no spread, and variances add. So the variance is ${{ a }}^2 \times {{ sx }}^2 + {{ sy }}^2 = {{ variance }}$, and its square root is {{ answer }}.

# Distributions

- id: binomial-exactly-and-at-least
  topic: probability
  lesson: binomial
  level: medium
  tags: [university, distributions]
  variables:
    s: pick(stories)
    stories:
      - {intro: A restaurant has, things: bookings, each: is a no-show, are: are no-shows}
      - {intro: A gardener plants, things: cuttings, each: fails to root, are: fail to root}
      - {intro: An archer shoots, things: arrows, each: misses the target, are: miss the target}
    n: randint(8, 14)
    p: uniform(0.1, 0.3, 0.05)
    k: randint(3, 4)
    q: 1 - p
  text: '{{ s.intro }} {{ n }} {{ s.things }}. Each {{ s.each }} with probability {{ p }}, independently of the others.'
  parts:
    - text: Find the probability that exactly {{ k }} {{ s.are }}.
      answer: binomial_pmf(k, n, p)
      proportion: true
      decimals: 3
      tolerance: 0.0015  # for steps kept to three figures
      lines: 2
      slips:
        - {name: one-order, value: p^k * q^(n - k), say: 'That is one order only. Multiply by the {{ comb(n, k) }} ways to choose which {{ k }}.'}
        - {name: cumulative, value: 'binomial_cdf(k, n, p)', say: 'That is the probability of at most {{ k }}.'}
      hint: Find the probability of one such sequence, and count the sequences.
      solution: $\binom{{{ n }}}{{{ k }}} \times {{ p }}^{{{ k }}} \times {{ q }}^{{{ n - k }}} \approx {{ answer }}$.
    - text: Find the probability that at least 2 {{ s.are }}.
      answer: 1 - binomial_cdf(1, n, p)
      proportion: true
      decimals: 3
      tolerance: 0.0015
      marks: 2
      lines: 2
      slips:
        - {name: edge-left-out, value: '1 - binomial_cdf(2, n, p)', say: 'That is the probability of more than 2. "At least 2" includes 2.'}
        - {name: other-side, value: 'binomial_cdf(1, n, p)', say: That is the probability of fewer than 2. Subtract it from 1.}
      hint: Subtract the probabilities of 0 and of 1 from 1.
      solution: $1 - {{ q }}^{{{ n }}} - {{ n }} \times {{ p }} \times {{ q }}^{{{ n - 1 }}} \approx {{ answer }}$.

- id: poisson-over-an-interval
  topic: probability
  lesson: poisson
  level: medium
  tags: [university, distributions]
  variables:
    s: pick(stories)
    stories:
      - {things: Calls, one: call, happen: reach a night nurse}
      - {things: Meteors, one: meteor, happen: cross a camera's view}
      - {things: Cars, one: car, happen: arrive at a remote border post}
    rate: pick([3, 6, 9, 12])
    minutes: pick([10, 15, 20, 30, 40])
    mu: rate * minutes / 60
    k: randint(2, 4)
  require: [1.5 <= mu <= 4, mu != k]
  text: '{{ s.things }} {{ s.happen }} as a Poisson process, at an average of {{ rate }} an hour.'
  parts:
    - text: Find the probability of exactly {{ k }} {{ s.one }}s in {{ minutes }} minutes.
      answer: poisson_pmf(k, mu)
      proportion: true
      decimals: 3
      tolerance: 0.0015  # for steps kept to three figures
      marks: 2
      lines: 2
      slips:
        - {name: rate-not-scaled, value: 'poisson_pmf(k, rate)', say: 'That is for a whole hour. Scale the mean to {{ minutes }} minutes.'}
        - {name: cumulative, value: 'poisson_cdf(k, mu)', say: 'That is the probability of at most {{ k }}.'}
      hint: First find the mean number in {{ minutes }} minutes.
      solution: The mean is ${{ rate }} \times \frac{{{ minutes }}}{60} = {{ mu }}$, so it is $\frac{e^{-{{ mu }}} \times {{ mu }}^{{{ k }}}}{{{ k }}!} \approx {{ answer }}$.
    - text: Find the probability of at least one {{ s.one }} in {{ minutes }} minutes.
      answer: 1 - poisson_pmf(0, mu)
      proportion: true
      decimals: 3
      slips:
        - {name: none, value: 'poisson_pmf(0, mu)', say: That is the probability of none. Subtract it from 1.}
        - {name: edge-left-out, value: '1 - poisson_cdf(1, mu)', say: 'That is the probability of more than one.'}
      hint: Find the probability of none.
      solution: $1 - e^{-{{ mu }}} \approx {{ answer }}$.

- id: why-not-binomial
  topic: probability
  lesson: binomial
  level: medium
  tags: [university, distributions]
  variables:
    s: pick(stories)
    stories:
      - {place: tray, things: eggs, bad: cracked}
      - {place: rack, things: test tubes, bad: chipped}
      - {place: crate, things: pears, bad: overripe}
    n: randint(10, 16, 2)
    bad: randint(3, 4)
    k: randint(5, 6)
  text: A {{ s.place }} holds {{ n }} {{ s.things }}, of which {{ bad }} are {{ s.bad }}. Someone takes {{ k }} at random, without replacement, and counts those that are {{ s.bad }}. Explain why this count is not binomial, and give a change to the way of taking them that would make it so.
  rubric:
    - The draws are not independent, because each changes the share of those left that are {{ s.bad }}.
    - Put each one back, and mix them, before the next is taken.
  marks: 2
  lines: 4
  hint: Does the first draw tell you anything about the second?
  solution: If the first is {{ s.bad }}, the second is too with probability {{ bad - 1 }}/{{ n - 1 }}. If it is not, that probability is {{ bad }}/{{ n - 1 }}. So the draws depend on each other. With replacement it would be {{ bad }}/{{ n }} whatever came before.

- id: normal-tail-and-quantile
  topic: probability
  lesson: normal-curve
  level: medium
  tags: [university, distributions]
  variables:
    s: pick(stories)
    stories:
      - {what: time that a ferry takes to cross, unit: minutes, mean: 95}
      - {what: mass of an apple from an orchard, unit: g, mean: 160}
      - {what: height of a sunflower in a field, unit: cm, mean: 180}
    mu: s.mean + randint(-5, 5)
    sd: pick([4, 5, 10])
    gap: randint(3, 22)
    z: gap / sd
    share: pick([0.05, 0.1, 0.2, 0.25])
    critical: normal_inv(share)
  require: [0.5 <= z <= 2.3, abs(z + critical) > 0.1]
  text: The {{ s.what }} is normally distributed, with mean {{ mu }} {{ s.unit }} and standard deviation {{ sd }} {{ s.unit }}.
  parts:
    - text: Find the probability of a value above {{ mu + gap }} {{ s.unit }}.
      answer: 1 - normal_cdf(z)
      proportion: true
      decimals: 3
      lines: 2
      slips:
        - {name: other-side, value: normal_cdf(z), say: That is the area to the left. Subtract it from 1.}
        - {name: variance-for-deviation, value: 1 - normal_cdf(z / sd), say: 'Divide by the standard deviation, not by the variance.'}
      hint: Find z, and then the area to its right.
      solution: $z = \frac{{{ mu + gap }} - {{ mu }}}{{{ sd }}} = {{ z }}$, and $1 - \Phi({{ z }}) \approx {{ answer }}$.
    - text: Below what value do the lowest {{ percent(share) }} lie?
      answer: mu + sd * critical
      decimals: 1
      unit: '{{ s.unit }}'
      marks: 2
      lines: 2
      slips:
        - {name: other-side, value: mu - sd * critical, say: 'That cuts off the highest {{ percent(share) }}. The lowest lie below the mean.'}
        - {name: share-halved, value: mu + sd * normal_inv(share / 2), say: 'That puts only half of the {{ percent(share) }} in the lower tail.'}
      hint: Find the z with that area to its left, and turn it back into a value.
      solution: An area of {{ share }} lies to the left of $z = {{ fixed(critical, 3) }}$. So the value is ${{ mu }} - {{ fixed(-critical, 3) }} \times {{ sd }} \approx {{ answer }}$.

# Sampling distributions

- id: chance-of-a-sample-mean
  topic: probability
  lesson: sampling-error
  level: hard
  tags: [university, sampling]
  variables:
    s: pick(stories)
    stories:
      - {what: time that a customer spends in a shop, things: customers, unit: minutes, mean: 34}
      - {what: mass of a checked suitcase, things: suitcases, unit: kg, mean: 22}
      - {what: daily distance of a delivery van, things: days, unit: km, mean: 86}
    root: pick([6, 7, 8, 10])
    error: pick([0.5, 1.5]) if s.mean > 30 else 0.5
    sd: root * error
    z: uniform(0.6, 2.2, 0.2)
    edge: s.mean - z * error
  text: The {{ s.what }} has mean {{ s.mean }} {{ s.unit }} and standard deviation {{ sd }} {{ s.unit }}. A random sample of {{ root^2 }} {{ s.things }} is taken.
  parts:
    - name: se
      text: Find the standard deviation of the sample mean.
      answer: sd / root
      decimals: 2
      unit: '{{ s.unit }}'
      slips:
        - {name: n-for-root-n, value: sd / root^2, say: 'Divide by the square root of the sample size.'}
        - {name: single-value, value: sd, say: That is the spread of single values. A mean varies less.}
      hint: A mean varies less than one value does, by the square root of the sample size.
      solution: $\frac{{{ sd }}}{\sqrt{{{ root^2 }}}} = {{ answer }}$.
    - text: Use the central limit theorem to find the probability that the sample mean is below {{ edge }} {{ s.unit }}.
      answer: normal_cdf((edge - s.mean) / se)
      proportion: true
      decimals: 3
      marks: 2
      lines: 2
      slips:
        - {name: single-value, value: normal_cdf(-z / root), say: 'That uses the spread of single values. Use that of the sample mean.'}
        - {name: other-side, value: normal_cdf(z), say: That is the probability of a mean above the value.}
      hint: The sample mean is close to normal. Standardise with its own standard deviation.
      solution: $z = \frac{{{ edge }} - {{ s.mean }}}{{{ sd / root }}} = {{ -z }}$, and $\Phi({{ -z }}) \approx {{ answer }}$.

- id: chance-of-a-total
  topic: probability
  lesson: sampling-error
  level: medium
  tags: [university, sampling]
  variables:
    stories:
      - {things: suitcases, carrier: luggage cart, mean: 19, sd: 4}
      - {things: sacks of potatoes, carrier: trailer, mean: 26, sd: 2}
      - {things: bales of hay, carrier: hoist, mean: 31, sd: 3}
    s: pick(stories)
    root: randint(3, 6)
    n: root^2
    mu: s.mean + randint(-2, 2)
    sd: s.sd + randint(0, 1)
    gap: round(root * sd * uniform(0.6, 2.1))
    limit: n * mu + gap
  require: root != sd
  text: A {{ s.carrier }} is loaded with {{ n }} {{ s.things }}. Their masses are independent and normal, with mean {{ mu }} kg and standard deviation {{ sd }} kg.
  parts:
    - name: spread
      text: Find the standard deviation of their total mass.
      answer: root * sd
      unit: kg
      lines: 2
      slips:
        - {name: deviations-added, value: n * sd, say: 'The variances of independent values add up, and their standard deviations do not.'}
        - {name: variance-for-sd, value: n * sd^2, say: 'That is the variance of the total. Take its square root.'}
        - {name: mean-for-total, value: sd / root, say: 'That is the standard deviation of their mean, and not of their total.'}
      hint: Add up the variances first.
      solution: The variances add, so it is $\sqrt{{{ n }} \times {{ sd }}^2} = {{ answer }}$.
    - text: Find the probability that the total is over {{ limit }} kg.
      answer: 1 - normal_cdf(limit, n * mu, spread)
      proportion: true
      decimals: 3
      marks: 2
      slips:
        - {name: other-tail, value: 'normal_cdf(limit, n * mu, spread)', say: 'That is the probability that the total is under the limit.'}
      hint: The total is normal too. Find its mean, and count how many of its standard deviations lie between that and the limit.
      solution: The total has mean ${{ n }} \times {{ mu }} = {{ n * mu }}$, so $z = \frac{{{ limit }} - {{ n * mu }}}{{{ spread }}} \approx {{ fixed(gap / spread, 3) }}$. The area above that is {{ answer }}.

- id: distribution-from-bars
  topic: probability
  lesson: random-variables
  level: easy
  tags: [school, university, plots]
  variables:
    s: pick(stories)
    stories:
      - {what: cars that a small garage sells in a day, axis: Cars sold}
      - {what: goals that a team scores in a match, axis: Goals}
      - {what: call-outs that a lifeboat gets in a week, axis: Call-outs}
    p0: uniform(0.1, 0.25, 0.05)
    p1: 1 - p0 - p2 - p3 - p4
    p2: uniform(0.2, 0.3, 0.05)
    p3: uniform(0.1, 0.2, 0.05)
    p4: uniform(0.05, 0.1, 0.05)
    k: randint(2, 3)
    exactly: p2 if k == 2 else p3
    at_least: p3 + p4 + (p2 if k == 2 else 0)
  require: p1 >= p0
  text: |
    The chart shows the distribution of $X$, the number of {{ s.what }}. Each probability is a multiple of 0.05.
    {{ bar_chart(integers(0, 4), [p0, p1, p2, p3, p4], axes=[s.axis, "Probability"]) }}
  parts:
    - text: Find the probability that $X$ is at least {{ k }}.
      answer: at_least
      proportion: true
      decimals: 2
      slips:
        - {name: edge-left-out, value: at_least - exactly, say: '"At least {{ k }}" includes {{ k }} itself.'}
        - {name: one-bar, value: exactly, say: 'That is the bar for exactly {{ k }}. Add the bars to its right.'}
      hint: Add the heights of the bars that count.
      solution: The bars from {{ k }} up give {{ fixed(p2, 2) if k == 2 else "" }}{{ " + " if k == 2 else "" }}{{ fixed(p3, 2) }} + {{ fixed(p4, 2) }} = {{ answer }}.
    - text: Find the expected value of $X$.
      answer: p1 + 2 * p2 + 3 * p3 + 4 * p4
      decimals: 2
      lines: 2
      slips:
        - {name: plain-mean, value: 2, say: 'That is the plain mean of 0 to 4. Weight each value by its probability.'}
      hint: Multiply each value by its probability, and add.
      solution: E(X) = 0 × {{ fixed(p0, 2) }} + 1 × {{ fixed(p1, 2) }} + 2 × {{ fixed(p2, 2) }} + 3 × {{ fixed(p3, 2) }} + 4 × {{ fixed(p4, 2) }} = {{ answer }}.

- id: chance-from-histogram
  topic: probability
  lesson: given-that
  level: easy
  tags: [school, university, plots]
  variables:
    s: pick(stories)
    stories:
      - {things: calls to a help desk, one: call, verb: lasted, axis: Length (minutes), width: 2}
      - {things: journeys to work, one: journey, verb: took, axis: Time (minutes), width: 10}
      - {things: visits to a gym, one: visit, verb: lasted, axis: Length (minutes), width: 20}
    a: randint(2, 6)
    b: randint(6, 10)
    c: randint(4, 9)
    d: randint(2, 5)
    e: randint(1, 3)
    w: s.width
    times: '[bar * w for bar, height in zip(integers(1, 5), [a, b, c, d, e]) for each in integers(1, height)]'
    n: a + b + c + d + e
  text: |
    The histogram shows a sample of {{ s.things }}. Each bar includes its left edge, but not its right.
    {{ histogram(times, width=w, axes=[s.axis, "Frequency"]) }}
    One {{ s.one }} is chosen at random from those that {{ s.verb }} at least {{ 2 * w }} minutes. Find the probability that it {{ s.verb }} at least {{ 4 * w }} minutes.
  answer: (d + e) / (n - a)
  proportion: true
  marks: 2
  lines: 2
  slips:
    - {name: condition-ignored, value: (d + e) / n, say: 'That is a share of the whole sample. The choice is only among those of at least {{ 2 * w }} minutes.'}
    - {name: one-bar, value: d / (n - a), say: '"At least {{ 4 * w }}" takes in both of the last two bars.'}
  hint: Count those that could be chosen, and then those among them that are long enough.
  solution: |
    From {{ 2 * w }} minutes up there are {{ b }} + {{ c }} + {{ d }} + {{ e }} = {{ n - a }}, and from {{ 4 * w }} up there are {{ d }} + {{ e }} = {{ d + e }}.
    So the probability is $\frac{{{ d + e }}}{{{ n - a }}}$, or {{ answer }}.

- id: chance-from-boxplot
  topic: probability
  lesson: probability-rules
  level: medium
  tags: [school, university, plots]
  variables:
    s: pick(stories)
    stories:
      - {things: 'the masses of 400 parcels, in kg', one: parcel, value: its mass, unit: kg, axis: Mass (kg)}
      - {things: 'the heights of 600 seedlings, in cm', one: seedling, value: its height, unit: cm, axis: Height (cm)}
      - {things: 'the waiting times of 800 patients, in minutes', one: patient, value: their wait, unit: minutes, axis: Wait (minutes)}
    least: randint(2, 8, 2)
    q1: least + randint(4, 10, 2)
    q2: q1 + randint(2, 6, 2)
    q3: q2 + randint(4, 10, 2)
    most: q3 + randint(4, 12, 2)
    asked: pick([[least, q1, 1], [q1, q2, 1], [q2, q3, 1], [q3, most, 1], [q1, q3, 2], [least, q2, 2], [q2, most, 2], [least, q3, 3], [q1, most, 3]])
  require: ['max(q1 - least, most - q3) <= 1.5 * (q3 - q1)', 'abs((asked[1] - asked[0]) / (most - least) - asked[2] / 4) > 0.06']
  text: |
    The box plot shows {{ s.things }}.
    {{ boxplot([least, q1, q2, q3, most], axis=s.axis) }}
    One {{ s.one }} is chosen at random. Estimate the probability that {{ s.value }} lies between {{ asked[0] }} and {{ asked[1] }} {{ s.unit }}.
  answer: asked[2] / 4
  proportion: true
  decimals: 2
  slips:
    - {name: length-for-share, value: '(asked[1] - asked[0]) / (most - least)', say: 'That is a share of the length. Long or short, each of the four sections holds about a quarter of the values.'}
  hint: What share of the values does each whisker hold, and each part of the box?
  solution: The quartiles {{ q1 }}, {{ q2 }} and {{ q3 }} cut the values into four sections, each with about a quarter of them. The range from {{ asked[0] }} to {{ asked[1] }} covers {{ asked[2] }} of the 4, which is {{ answer }}.

- id: conditional-from-scatter
  topic: probability
  lesson: given-that
  level: medium
  tags: [school, university, plots]
  variables:
    hours: sample([1, 2, 3, 4, 5], 5) + sample([7, 8, 9, 10, 11, 12, 13], 7)
    luck: sample(integers(-3, 3) + integers(-2, 2), 12)
    scores: '[35 + 10 * ((h + 1) // 3 + e) for h, e in zip(hours, luck)]'
    both: sum([h > 6 and y > 50 for h, y in zip(hours, scores)])
    passed: sum([y > 50 for y in scores])
  require: [3 <= both <= 6, both < passed, passed != 7, max(scores) < 100]
  text: |
    Each point shows how long one of 12 students revised, and their score in a test. No score is exactly 50.
    {{ scatter(hours, scores, axes=["Revision (hours)", "Score"]) }}
    One of the students who scored over 50 is chosen at random. Find the probability that they revised for over 6 hours.
  answer: both / passed
  proportion: true
  marks: 2
  slips:
    - {name: condition-reversed, value: both / 7, say: 'That is the share of those who revised for over 6 hours. Here the score is what is given.'}
    - {name: condition-ignored, value: both / 12, say: 'That is a share of all 12. The choice is only among those who scored over 50.'}
  hint: Cover the points below 50, and count among the rest.
  solution: Of the {{ passed }} points above 50, {{ both }} lie to the right of 6 hours. So the probability is $\frac{{{ both }}}{{{ passed }}}$, or {{ answer }}.

- id: shaded-normal-area
  topic: probability
  lesson: normal-curve
  level: medium
  tags: [university, plots]
  variables:
    s: pick(stories)
    stories:
      - {what: mass of a loaf, unit: g, axis: Mass (g), mean: 800, sd: 20}
      - {what: life of a battery, unit: hours, axis: Life (hours), mean: 120, sd: 10}
      - {what: volume of paint in a tin, unit: ml, axis: Volume (ml), mean: 750, sd: 10}
    z1: uniform(-2, -0.4, 0.1)
    z2: uniform(0.5, 2.2, 0.1)
    low: s.mean + z1 * s.sd
    high: s.mean + z2 * s.sd
  require: z1 != -z2
  text: |
    The {{ s.what }} is normally distributed, with mean {{ s.mean }} {{ s.unit }} and standard deviation {{ s.sd }} {{ s.unit }}.
    {{ density_curve("normal", s.mean, s.sd, between=[low, high], axis=s.axis) }}
    Find the probability of a value in the shaded range.
  answer: normal_cdf(z2) - normal_cdf(z1)
  proportion: true
  decimals: 3
  marks: 2
  lines: 3
  slips:
    - {name: one-edge, value: normal_cdf(z2), say: 'That is all the area to the left of {{ high }}. Take away the part to the left of {{ low }}.'}
    - {name: edge-mirrored, value: abs(normal_cdf(z2) - normal_cdf(-z1)), say: 'The lower edge is below the mean, so its z is negative.'}
    - {name: unshaded, value: 1 - normal_cdf(z2) + normal_cdf(z1), say: That is the area of the two unshaded tails.}
  hint: Turn each edge of the shading into a z value, and subtract the areas to their left.
  solution: |
    The edges are at $z = \frac{{{ low }} - {{ s.mean }}}{{{ s.sd }}} = {{ z1 }}$ and $z = \frac{{{ high }} - {{ s.mean }}}{{{ s.sd }}} = {{ z2 }}$.
    The area between them is Φ({{ z2 }}) − Φ(−{{ -z1 }}) = {{ fixed(normal_cdf(z2), 4) }} − {{ fixed(normal_cdf(z1), 4) }} ≈ {{ answer }}.
