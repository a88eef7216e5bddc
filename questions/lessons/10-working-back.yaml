title: From a rate back to a count
after: [precision, recall]
