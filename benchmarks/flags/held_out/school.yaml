# Held out from the choice of the flags' rule. See docs/accuracy.md before you tune on these.
- id: sale-price
  variables: {price: 'randint(40, 240, step=4)', cut: 'pick([15, 20, 30, 35])'}
  text: A coat costs {{ price }} euros. Find its price after a {{ cut }}% reduction.
  answer: price * (1 - cut / 100)
  decimals: 2
  slips:
    - {name: the-saving, value: price * cut / 100, say: That is the saving.}
    - {name: took-euros, value: price - cut, say: The reduction is a percentage.}

- id: circle-area
  variables: {d: 'randint(6, 38, step=2)'}
  text: A round pond is {{ d }} m across. Find its area.
  answer: pi * (d / 2)^2
  decimals: 1
  unit: m²
  slips:
    - {name: diameter, value: pi * d^2, say: Halve the diameter first.}
    - {name: circumference, value: pi * d, say: That is the distance round it.}

- id: linear-equation
  variables: {a: 'randint(3, 9)', x: 'randint(4, 15)', b: 'randint(5, 30)', c: a * x + b}
  text: Solve ${{ a }}x + {{ b }} = {{ c }}$.
  answer: (c - b) // a

- id: nth-term
  variables: {first: 'randint(2, 19)', step: 'randint(3, 9)', n: 'randint(20, 60)'}
  text: A sequence starts at {{ first }} and rises by {{ step }} each time. Find term {{ n }}.
  answer: first + (n - 1) * step
  slips:
    - {name: one-step-more, value: first + n * step, say: The first term takes no step.}

- id: bus-speed
  variables: {km: 'randint(12, 48)', minutes: 'pick([25, 35, 40, 45, 50])'}
  text: A bus goes {{ km }} km in {{ minutes }} minutes. Find its mean speed.
  answer: km / minutes * 60
  decimals: 1
  unit: km/h

- id: ladder
  variables: {length: 'uniform(3, 8, step=0.5)', angle: 'randint(56, 78)'}
  text: A {{ length }} m ladder makes {{ angle }}° with level ground. How high does it reach?
  answer: length * sin(radians(angle))
  sigfigs: 3
  unit: m
  slips:
    - {name: cosine, value: length * cos(radians(angle)), say: The height is opposite the angle.}

- id: two-socks
  variables: {black: 'randint(4, 9)', grey: 'randint(3, 8)', n: black + grey}
  text: A drawer has {{ black }} black and {{ grey }} grey socks. Two are taken. Find the chance that both are black.
  answer: black / n * (black - 1) / (n - 1)
  proportion: true
  slips:
    - {name: replaced, value: (black / n)^2, say: The first sock is not put back.}
    - {name: one-sock, value: black / n, say: That is for one sock.}

- id: rounding-a-length
  variables: {x: 'uniform(11, 89, step=0.001)'}
  require: round(x, 1) > x
  text: Round {{ x }} to one decimal place.
  answer: x
  decimals: 1
  strict: true

- id: kettle
  variables: {volts: 'pick([110, 120, 230, 240])', ohms: 'randint(21, 58)'}
  text: A kettle of {{ ohms }} Ω is on a {{ volts }} V supply.
  parts:
    - name: current
      text: Find the current.
      answer: volts / ohms
      sigfigs: 3
      unit: A
    - text: Find the power.
      answer: current * volts
      sigfigs: 3
      unit: W

- id: triangle-area
  variables: {base: 'randint(6, 30, step=2)', height: 'randint(5, 17)'}
  text: A triangle has base {{ base }} cm and height {{ height }} cm. What is its area in cm²?
  answer: base * height // 2
  distractors: 3
  slips:
    - {name: no-half, value: base * height, say: That is the rectangle.}

- id: neutrons
  variables:
    atoms:
      - {name: sodium-23, z: 11, a: 23}
      - {name: chlorine-37, z: 17, a: 37}
      - {name: iron-56, z: 26, a: 56}
      - {name: fluorine-19, z: 9, a: 19}
    atom: pick(atoms)
  text: How many neutrons has an atom of {{ atom.name }}, whose atomic number is {{ atom.z }}?
  answer: atom.a - atom.z
  slips:
    - {name: protons, value: atom.z, say: That counts the protons.}

- id: seasons
  text: What chiefly causes the Earth's seasons?
  options: [The tilt of its axis, Its distance from the Sun, The Moon's pull, Sunspots]
  answer: The tilt of its axis

- id: apostrophe
  text: Which word completes "The dog wagged ... tail"?
  options: [its, it's, its']
  answer: its

- id: australian-capital
  text: Which city is the capital of Australia?
  options: [Canberra, Sydney, Melbourne, Perth, Brisbane]
  answer: Canberra

- id: acid-or-alkali
  variables: {ph: 'pick([2, 3, 5, 7, 9, 11, 12])'}
  text: A solution at room temperature has pH {{ ph }}. What is it?
  options:
    - {text: Acidic, right: ph < 7}
    - {text: Neutral, right: ph == 7}
    - {text: Alkaline, right: ph > 7}

- id: noble-gas
  text: Which of these is a noble gas?
  options: [Argon, Nitrogen, Chlorine, Hydrogen, Oxygen, Fluorine]
  answer: Argon
  show: 4

- id: renewables
  text: Which of these sources of energy are renewable?
  options: [Wind, Tides, Uranium, Coal, Sunlight]
  answer: [Wind, Tides, Sunlight]

- id: sound-in-space
  text: Sound can cross a vacuum.
  answer: false

- id: leap-year
  variables: {year: 'randint(1950, 2090, step=2)'}
  text: The year {{ year }} is a leap year.
  answer: year % 4 == 0

- id: water-loss
  text: Name the loss of water vapour from a plant's leaves.
  accept: [transpiration]

- id: past-tense
  text: Give the simple past of "to seek".
  accept: [sought]

- id: organs
  text: Match each organ to what it makes.
  match:
    Liver: bile
    Pancreas: insulin
    Kidney: urine
    Thyroid: thyroxine

- id: planets
  text: Put these planets in order, from the Sun outwards.
  order: [Mars, Jupiter, Saturn, Uranus]
