title: Changing the positive class
after: [specificity]
steps:
  - text: |
      If the other class is made positive, TP and TN change names, and so do FP and FN. Recall and specificity change places. Accuracy stays the same.
