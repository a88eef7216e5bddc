# One page with every kind of bubble: 14 choices, a tick-all, 5 numbers and a teacher's mark.
- id: choices
  variables:
    a: randint(11, 60)
  parts:
    - &four {text: "What is {{ a }} + 7?", answer: a + 7, distractors: 3}
    - *four
    - *four
    - *four
    - *four
    - *four
    - *four
    - *four
    - &five {text: "What is {{ a }} + 9?", answer: a + 9, distractors: 4}
    - *five
    - *five
    - &two {text: "{{ a }} is over 35.", answer: a > 35}
    - *two
    - *two
  text: Choose.
- id: tick-all
  text: Which are even?
  options: [2, 3, 4, 5]
  answer: [2, 4]
- id: numbers
  variables:
    a: randint(11, 60)
    b: randint(61, 99)
  text: Work out each.
  parts:
    - {text: "{{ a }} + {{ b }}", answer: a + b}
    - {text: "{{ a }} − {{ b }}", answer: a - b}
    - {text: "{{ a }} × {{ b }}", answer: a * b}
    - {text: "{{ a }} ÷ {{ b }}", answer: a / b}
    - {text: "{{ a }} out of {{ b }}", answer: a / b, percent: true}
- id: essay
  text: Explain.
  marks: 3
  rubric: [A reason.]
