title: The F1 score
after: [precision, recall]
