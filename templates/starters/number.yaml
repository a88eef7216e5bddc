# A calculation, with new numbers in each version.
- id: my-number
  variables:
    distance: randint(60, 240, step=10)
    hours: pick([1.5, 2, 2.5, 3])
  # A draw that fails this condition is drawn again.
  require: distance / hours <= 120
  # {{ }} prints a value.
  text: |
    A train covers {{ distance }} km in {{ hours }} hours. What is its average speed?
  answer: distance / hours
  decimals: 1
  unit: km/h
  marks: 2
  # Likely wrong answers, and what to tell the student who gives one.
  slips:
    - name: multiplied
      value: distance * hours
      say: You multiplied. Speed is distance divided by time.
  # A formula stands between $ signs.
  solution: |
    $v = \frac{d}{t} = \frac{{{ distance }}}{{{ hours }}}$
  # To print it as multiple choice, remove the # from the next line.
  # distractors: 3
