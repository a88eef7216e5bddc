title: Predictive values and prevalence
after: [specificity, working-back]
steps:
  - text: |
      The **positive predictive value** is the precision, TP/(TP + FP). The **negative predictive value** is TN/(TN + FN). Both change with the prevalence.
