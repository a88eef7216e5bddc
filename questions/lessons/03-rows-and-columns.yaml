title: Rows and columns
after: [the-table]
