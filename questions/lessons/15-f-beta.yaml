title: The F-beta score
after: [f1, costly-errors]
