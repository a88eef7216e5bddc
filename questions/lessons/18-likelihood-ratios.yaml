title: Likelihood ratios
after: [predictive-values]
