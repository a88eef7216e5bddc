title: Kappa and MCC
after: [rare-classes, specificity]
