title: Accuracy
after: [the-table]
