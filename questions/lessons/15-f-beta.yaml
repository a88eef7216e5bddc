title: The F-beta score
after: [f1, costly-errors]
steps:
  - text: |
      The **F-beta score** is (1 + β²) × P × R/(β² × P + R), with P for precision and R for recall. A β above 1 gives recall more weight.
