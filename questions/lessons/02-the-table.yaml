title: The confusion matrix
after: [four-outcomes]
