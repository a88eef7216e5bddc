title: Averages over classes
after: [several-classes, f1]
steps:
  - text: |
      A **macro** average counts each class equally. A **weighted** average counts each class by its number of actual cases.
