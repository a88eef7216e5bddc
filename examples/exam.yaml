# All the examples as one paper: quizgen build examples/exam.yaml --versions 3
title: Three subjects
duration: 60 minutes
instructions: Show your working. You may use a calculator.
bank:
  - physics.yaml
  - statistics.yaml
  - reading.yaml
sections:
  - title: Physics
    questions:
      - topic: physics
        count: 4
  - title: Statistics
    questions:
      - topic: statistics
        count: 4
  - title: Reading
    questions:
      - the-ferry
