title: Confusion matrices
institution: Sample exam
duration: 25 minutes
instructions: Answer all the questions, and show your working. You may use a calculator.
sections:
  - title: "Section A: Multiple choice"
    instructions: Mark one option in each question.
    questions: [board-mcq-outcome, board-mcq-outcome, most-confused-pair]
  - title: "Section B: Calculations"
    questions: [compute-sensitivity, cutoff-comparison]
