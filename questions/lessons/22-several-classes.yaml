title: More than two classes
after: [accuracy, recall]
steps:
  - text: |
      With more classes, the table has a row and a column for each. A prediction is still correct where the two labels agree.
