title: Likelihood ratios
after: [predictive-values]
steps:
  - text: |
      The **positive likelihood ratio** is sensitivity/(1 − specificity). The **negative** one is (1 − sensitivity)/specificity.
