title: Confusion matrices
institution: Sample exam
duration: 35 minutes
instructions: Answer all the questions, and show your working. You may use a calculator.
sections:
  - title: "Section A: Multiple choice"
    instructions: Mark one option in each question.
    questions:
      - board-mcq-outcome
      - costlier-error
      - precision-from-story
      - most-confused-pair
      - shaded-region
  - title: "Section B: Calculations"
    questions:
      - compute-sensitivity
      - case-study-from-story
      - cutoff-comparison
      - cutoffs-on-roc
