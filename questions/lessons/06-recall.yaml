title: Recall
after: [precision]
