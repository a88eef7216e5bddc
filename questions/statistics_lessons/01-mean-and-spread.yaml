title: The mean and the spread
variables:
  m: randint(14, 24)
  first: sample(integers(-5, 5), 4)
  d: concat(first, [-sum(first)])
  x: '[m + each for each in d]'
  ss: dot(d, d)
  centre: randint(9, 16)
  some: sample(integers(-4, 4), 4)
  e: concat(some, [-sum(some)])
  y: '[centre + each for each in e]'
require: ['abs(d[4]) < 7', 'abs(e[4]) < 7']
steps:
  - heading: How far from the middle?
    text: |
      How long does your bus take? All its trips are the **population**: the whole group that you want to know about. You time only a few. They are a **sample**, and n is how many there are.

      Two numbers sum up a sample.

      - The **mean** is the total divided by n. It says where the middle is. Formulas write $x$ for a value, and $\bar{x}$ ("x bar") for the mean.
      - The **standard deviation**, s or SD, says how far the values typically lie from the mean.

      A value minus the mean is its **deviation**. The deviations always add up to 0, so we square them first. Add the squares and divide by n − 1: that is the sample's **variance**. Its square root is s.

  - heading: An example
    text: |
      Five trips take {{ sum(x) }} minutes in all, so the mean is {{ sum(x) }}/5 = {{ m }}. Take that from each time, and multiply the result by itself.

      {{ table(["Minutes"] + x, ["Deviation"] + d, ["Square"] + [each^2 for each in d]) }}

      1. The squares add up to {{ ss }}.
      2. Divide by n − 1 = 4. The variance is {{ ss }}/4 = {{ ss / 4 }}.
      3. Take the square root: s ≈ **{{ fixed(stdev(x), 2) }}** minutes.

      If every trip took 10 minutes longer, the mean would rise by 10, and s would stay the same. If every time were doubled, both would double.

  - slip: |
      Some people divide by n. But a sample tends to lie closer to its own mean than to the population's, so that makes the variance too small on average. For a sample, divide by **n − 1**. Divide by n only when you have the whole population.

      And do not stop too soon. The variance is in *squared* minutes. The standard deviation is its **square root**.

  - heading: Your turn
    text: Five patients are a sample from a clinic. They wait {{ y }} minutes.
    parts:
      - text: What is the mean?
        answer: centre
        hint: Add the five values, and divide by 5.
        solution: '{{ sum(y) }}/5 = {{ centre }}'
      - text: Square each deviation. What do the squares add up to?
        answer: dot(e, e)
        slips:
          - {name: values-squared, value: 'dot(y, y)', say: That squares the waits themselves. Take the mean from each one first.}
        hint: The deviations are {{ e }}. A square is never negative.
        solution: '{{ join([each^2 for each in e], " + ") }} = {{ answer }}'
      - text: What is the variance?
        answer: variance(y)
        decimals: 2
        hint: Divide {{ dot(e, e) }} by n − 1.
      - text: What is the standard deviation?
        answer: stdev(y)
        decimals: 2
        hint: Take the square root of {{ variance(y) }}.

  - question: spread-of-a-sample
terms:
  population: The whole group that you want to know about.
  sample: The part of a population that you measure. Its size is n.
  mean: The total divided by the number of values.
  deviation: A value minus the mean.
  variance: A measure of spread, made from the squared deviations. It is written s². The sign ∑ in its formula says "add up".
  standard deviation: The square root of the variance. Also written SD.
formulas:
  Sample variance, s²: $\frac{\sum (x - \bar{x})^2}{n - 1}$
