# In the form of a CBSE skill subject's paper: groups of objective questions, then written ones.
title: Evaluating a model
institution: Unit test, Artificial Intelligence
duration: 1 hour
layout: compact
numbering: board
fields: [Name, Roll no, Class]
instructions: |
  A wrong answer loses no marks. On paper, answer in order, write each question's number, and show your working in Section B.
rows: predicted
sections:
  - title: "Section A: Objective questions"
    marks_each: 1
    questions:
      - answer_any: 4
        instructions: "Topic: the four outcomes."
        questions:
          - board-mcq-outcome
          - define-outcome
          - correct-cells-by-place
          - count-right-or-wrong
          - costlier-error
          - pick-the-story
      - answer_any: 5
        instructions: "Topic: the metrics."
        questions:
          - false-statement
          - accuracy-from-counts
          - precision-or-recall-from-counts
          - f1-of-uneven-rates
          - metric-for-a-goal
          - spot-overfitting
      - answer_any: 2
        questions:
          - id: assertion-and-reason
            count: 3
  - title: "Section B: Written questions"
    instructions: Keep each explanation to about 30 words.
    marks_each: 2
    answer_any: 5
    questions:
      - define-both-errors
      - matrix-from-story
      - compute-accuracy
      - f1-from-rates
      - explain-costlier-error
      - count-from-recall
  - marks_each: 4
    answer_any: 1
    questions:
      - case-study-from-story
      - case-study-from-table
