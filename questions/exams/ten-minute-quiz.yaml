title: Ten-minute quiz
duration: 10 minutes
questions:
  - pick-the-story
  - read-one-cell
  - accuracy-from-counts
  - metric-to-favour
  - precision-or-recall-from-counts
  - f1-from-rates
