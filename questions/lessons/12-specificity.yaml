title: Specificity and its relatives
after: [recall]
steps:
  - text: |
      **Specificity** is the share of the actual negatives that the model calls negative: TN/(TN + FP).
