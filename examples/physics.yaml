# Units, significant figures, tolerances, trigonometry and an image.

- id: kinetic-energy
  topic: physics
  variables:
    mass: uniform(1.2, 4.8, step=0.1)
    speed: randint(6, 19)
  text: |
    A trolley of mass {{ fixed(mass, 1) }} kg moves at {{ speed }} m/s. Find its kinetic energy.
  answer: mass * speed^2 / 2
  sigfigs: 3
  unit: J
  marks: 2
  slips:
    - name: no-half
      value: mass * speed^2
      say: The formula has a factor of one half.
    - name: no-square
      value: mass * speed / 2
      say: The speed is squared.
  solution: |
    $E = \frac{1}{2} m v^2 = \frac{1}{2} \times {{ fixed(mass, 1) }} \times {{ speed }}^2$

- id: block-on-a-ramp
  topic: physics
  variables:
    angle: randint(15, 40)
    length: uniform(1.5, 4, step=0.5)
    g: 9.81
  text: |
    A block starts from rest and slides {{ length }} m down a smooth ramp, where $\theta = {{ angle }}^\circ$.
    Take $g$ = {{ g }} m/s².

    ![A block on a ramp that rises at the angle theta from the ground](images/ramp.svg)
  parts:
    - name: a
      text: Find its acceleration.
      answer: g * sin(radians(angle))
      tolerance: 1%
      unit: m/s²
      slips:
        - name: cosine
          value: g * cos(radians(angle))
          say: The part of the weight along the slope goes with the sine.
      solution: $a = g \sin\theta = {{ g }} \sin {{ angle }}^\circ$
    - text: Find its speed at the end.
      answer: sqrt(2 * a * length)
      tolerance: 1%
      unit: m/s
      solution: $v = \sqrt{2as} = \sqrt{2 \times {{ a }} \times {{ length }}}$

- id: photon-energy
  topic: physics
  variables:
    h: 6.63e-34
    frequency: uniform(4.3, 7.5, step=0.1) * 10^14
  text: |
    Find the energy of a photon of frequency {{ sci(frequency, 2) }} Hz. Take $h = {{ sci(h) }}$ J s.
  answer: h * frequency
  sigfigs: 2
  unit: J
  solution: $E = hf = {{ sci(h) }} \times {{ sci(frequency, 2) }}$

- id: half-life
  topic: physics
  variables:
    left: randint(5, 45) / 100
    days: randint(6, 30)
  text: |
    After {{ days }} days, {{ percent(left) }} of a radioactive sample remains. What is its half-life?
  answer: days * ln(2) / -ln(left)
  decimals: 1
  unit: days
  solution: $T = \frac{t \ln 2}{-\ln(N/N_0)} = \frac{{{ days }} \ln 2}{-\ln {{ left }}}$
