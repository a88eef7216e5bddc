title: Averages over classes
after: [several-classes, f1]
