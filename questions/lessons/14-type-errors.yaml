title: Type I and Type II errors
after: [four-outcomes]
steps:
  - text: |
      The **null hypothesis** is what we assume at first. If it is "the case is negative", a false positive is a **Type I** error, and a false negative is a **Type II** error.
