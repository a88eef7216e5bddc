title: When accuracy misleads
after: [accuracy, recall]
