# An exam. As it stands, it picks from the built-in questions, which `quizgen list` shows.
title: Unit test
institution: My school
duration: 30 minutes
instructions: |
  Answer all the questions, and show your working.
# a4 or letter
paper: a4
# To give grades, list each one's lowest percentage.
# grades: {Merit: 80, Pass: 40, Fail: 0}
# To use your own questions, name their files here and give their ids below.
# bank:
#   - questions.yaml
sections:
  - title: Section A
    marks_each: 1
    questions:
      # A question by its id.
      - board-mcq-outcome
      - most-confused-pair
  - title: Section B
    questions:
      # A question for other marks than its own.
      - id: cutoff-comparison
        marks: 6
      # So many questions picked from a topic.
      - topic: metrics
        count: 2
