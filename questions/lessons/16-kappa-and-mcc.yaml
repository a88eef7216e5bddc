title: Kappa and MCC
after: [rare-classes, specificity]
steps:
  - text: |
      **Kappa** and **MCC** compare a model with guessing. Each is 1 for a perfect model, and 0 for one that is no better than chance.
