title: Two tests together
after: [predictive-values]
