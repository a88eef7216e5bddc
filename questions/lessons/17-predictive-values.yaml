title: Predictive values and prevalence
after: [specificity, working-back]
