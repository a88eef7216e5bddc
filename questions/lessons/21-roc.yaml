title: ROC curves and AUC
after: [moving-the-cutoff]
steps:
  - text: |
      An **ROC curve** shows recall against 1 − specificity at every cutoff. The area under it, the **AUC**, is 1 for a perfect model and 0.5 for guessing.
