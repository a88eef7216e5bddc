title: ROC curves and AUC
after: [moving-the-cutoff]
