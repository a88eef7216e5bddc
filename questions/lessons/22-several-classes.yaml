title: More than two classes
after: [accuracy, recall]
