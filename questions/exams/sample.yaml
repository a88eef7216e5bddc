title: Confusion matrices
institution: Sample exam
duration: 25 minutes
instructions: Answer all the questions, and show your working. You may use a calculator.
sections:
  - title: "Section A: Multiple choice"
    instructions: Mark one option in each question.
    questions:
      - board-mcq-outcome
      - costlier-error
      - precision-from-story
      - f1-of-uneven-rates
      - most-confused-pair
      - shaded-region
      - cutoffs-on-roc
  - title: "Section B: Calculations"
    questions:
      - matrix-from-story
      - compute-sensitivity
      - cutoff-comparison
