title: Moving the cutoff
after: [specificity]
