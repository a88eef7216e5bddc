title: Type I and Type II errors
after: [four-outcomes]
