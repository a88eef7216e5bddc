title: Which mistake costs more?
after: [precision, recall]
