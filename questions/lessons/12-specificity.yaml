title: Specificity and its relatives
after: [recall]
