title: Evaluating a model
institution: Unit test, Artificial Intelligence
duration: 45 minutes
instructions: Show your working in Sections C and D. There are no negative marks.
rows: predicted
sections:
  - title: "Section A: Multiple choice"
    marks_each: 1
    answer_any: 5
    questions:
      - board-mcq-outcome
      - name-the-formula
      - count-right-or-wrong
      - accuracy-from-counts
      - costlier-error
      - spot-overfitting
  - title: "Section B: Assertion and reason"
    questions:
      - id: assertion-and-reason
        count: 3
  - title: "Section C: Short answers"
    marks_each: 2
    answer_any: 4
    questions:
      - define-both-errors
      - matrix-from-story
      - compute-accuracy
      - f1-from-rates
      - explain-costlier-error
      - explain-misleading-accuracy
  - title: "Section D: Case study"
    questions:
      - id: case-study-from-story
        marks: 4
