title: Right, wrong, and two kinds of each
after: []
