# Held out from the choice of the flags' rule. See docs/accuracy.md before you tune on these.
- id: present-value
  variables: {due: 'randint(2000, 9000, step=500)', rate: 'randint(4, 9)', years: 'randint(4, 12)'}
  text: Find the present value of {{ due }} euros due in {{ years }} years, at {{ rate }}% compounded yearly.
  answer: due / (1 + rate / 100)^years
  decimals: 2
  slips:
    - {name: simple-interest, value: due / (1 + rate * years / 100), say: Compound the interest.}
    - {name: future-value, value: due * (1 + rate / 100)^years, say: Discount it.}

- id: gas-pressure
  variables: {moles: 'uniform(0.5, 3, step=0.1)', litres: 'randint(5, 40)', t: 'randint(15, 95)'}
  text: Find the pressure of {{ moles }} mol of ideal gas in {{ litres }} L at {{ t }} °C. R is 8.314 J/(mol K).
  answer: moles * 8.314 * (t + 273.15) / litres
  tolerance: 1%
  unit: kPa
  slips:
    - {name: celsius, value: moles * 8.314 * t / litres, say: Use kelvins.}

- id: buffer
  variables: {acid: 'uniform(0.1, 0.3, step=0.05)', salt: 'uniform(0.4, 0.9, step=0.05)'}
  text: A buffer has {{ acid }} M of an acid with pKa 4.76, and {{ salt }} M of its salt. Find its pH.
  answer: 4.76 + log10(salt / acid)
  decimals: 2
  slips:
    - {name: upside-down, value: 4.76 - log10(salt / acid), say: The salt goes on top.}
    - {name: natural-log, value: 4.76 + ln(salt / acid), say: The logarithm is to base 10.}

- id: determinant
  variables: {a: 'randint(2, 9)', b: 'randint(2, 9)', c: 'randint(2, 9)', d: 'randint(2, 9)'}
  require: a * d != b * c
  text: A matrix has the rows ({{ a }}, {{ b }}) and ({{ c }}, {{ d }}). Find its determinant.
  answer: a * d - b * c

- id: definite-integral
  variables: {k: 'randint(2, 8)', low: 'randint(1, 3)', high: 'randint(4, 7)'}
  text: Integrate ${{ k }}x^2$ from {{ low }} to {{ high }}.
  answer: k * (high^3 - low^3) / 3
  decimals: 2

- id: spread-of-a-sample
  variables: {xs: 'sample(integers(10, 60), 5)'}
  text: Find the sample standard deviation of {{ xs }}.
  answer: stdev(xs)
  decimals: 2
  slips:
    - {name: divided-by-n, value: stdev(xs) * sqrt(4 / 5), say: Divide by one less than the count.}
    - {name: variance, value: stdev(xs)^2, say: Take the root.}

- id: committee
  variables: {n: 'randint(8, 15)', k: 'randint(3, 4)'}
  text: In how many ways can {{ k }} of {{ n }} people be chosen for a committee?
  answer: comb(n, k)
  slips:
    - {name: ordered, value: 'comb(n, k) * factorial(k)', say: Their order does not matter.}

- id: carriers
  variables: {one_in: 'pick([100, 400, 625, 900, 1600, 2500])', q: sqrt(1 / one_in)}
  text: One person in {{ one_in }} has a recessive trait. Under Hardy-Weinberg, what share are heterozygous?
  answer: 2 * q * (1 - q)
  percent: true

- id: drip-rate
  variables: {ml: 'pick([500, 750, 1000])', hours: 'pick([4, 6, 8, 12])', drops: 'pick([15, 20])'}
  text: A drip gives {{ ml }} mL over {{ hours }} hours, at {{ drops }} drops to the mL. Find the drops a minute.
  answer: ml * drops / (hours * 60)
  decimals: 0

- id: subnet
  variables: {prefix: 'randint(22, 28)'}
  text: How many usable host addresses has an IPv4 /{{ prefix }} network?
  answer: 2^(32 - prefix) - 2

- id: quadratic-root
  variables: {p: 'randint(2, 6)', q: 'randint(7, 12)'}
  text: Give one root of $x^2 - {{ p + q }}x + {{ p * q }} = 0$.
  answer: p
  also: [q]

- id: break-even
  variables: {rent: 'randint(3000, 9000, step=250)', price: 'randint(24, 40)', cost: 'randint(7, 18)'}
  text: A firm has fixed costs of {{ rent }}. Each unit sells for {{ price }} and costs {{ cost }} to make.
  parts:
    - name: margin
      text: Find the contribution of one unit.
      answer: price - cost
    - text: How many whole units must it sell to avoid a loss?
      answer: ceil(rent / margin)
      marks: 2

- id: screening-table
  variables:
    m: matrix(labels=["Cracked", "Sound"])
  text: A scan of welds, with "Cracked" as positive, has TP = {{ m.tp }}, FP = {{ m.fp }}, FN = {{ m.fn }} and TN = {{ m.tn }}. Fill in the table.
  fill: m

- id: bond-price
  variables: {before: 'randint(2, 6)', after: 'randint(2, 6)'}
  text: Market rates go from {{ before }}% to {{ after }}%. What happens to the price of a fixed-rate bond?
  answer: change(after, before)

- id: quicksort
  text: How does quicksort's time grow in the worst case?
  options: [Quadratically, As n log n, Linearly, Exponentially]
  answer: Quadratically

- id: heparin
  text: Which drug reverses heparin?
  options:
    - Protamine
    - {text: Vitamin K, slip: warfarin, say: That reverses warfarin.}
    - Naloxone
    - Flumazenil
    - Atropine
  answer: Protamine

- id: not-a-vector
  text: Which of these is NOT a vector?
  options: [Work, Momentum, Force, Velocity]
  answer: Work

- id: stable-sorts
  text: Which of these sorts are stable, as they are usually written?
  options: [Merge sort, Insertion sort, Heapsort, Quicksort]
  answer: [Merge sort, Insertion sort]
  partial: true

- id: harmonic-series
  text: The harmonic series converges.
  answer: false

- id: elastic-demand
  variables: {rise: 'randint(4, 12)', fall: 'randint(2, 18)'}
  require: rise != fall
  text: A price rises by {{ rise }}% and sales fall by {{ fall }}%. Demand is elastic.
  answer: fall > rise

- id: cobalt
  text: Give the symbol of cobalt.
  accept: [Co]
  match_case: true

- id: data-structures
  text: Match each rule of removal to its structure.
  match:
    Newest first: stack
    Oldest first: queue
    Smallest first: heap
  spare: [hash table]

- id: mitosis
  text: Put these phases of mitosis in order.
  order: [Prophase, Metaphase, Anaphase, Telophase]
