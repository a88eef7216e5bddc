- id: double
  variables: {n: "randint(100, 999)"}
  text: Double {{ n }}.
  answer: 2 * n
- id: even
  text: Which are even?
  options: [two, four, five]
  answer: [two, four]
  shuffle: false
- id: pairs
  text: Match these.
  match: {One: "1", Two: "2"}
- id: essay
  text: Why?
  rubric: [First., Second.]
  marks: 2
- id: tiles
  text: A floor is 12 m by 4 m, and tiles cost 10 euros a square metre.
  parts:
    - {name: area, text: Find its area., answer: 12 * 4}
    - {text: Find the cost., answer: area * 10}
