title: Reading software output
after: [positive-class, class-averages]
