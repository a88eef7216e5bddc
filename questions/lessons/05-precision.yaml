title: Precision
after: [rows-and-columns, accuracy]
