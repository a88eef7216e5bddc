title: Changing the positive class
after: [specificity]
