# True or false. The answer is a condition, or simply true or false.
- id: my-true-false
  variables:
    n: randint(100, 999)
  text: |
    The number {{ n }} is even.
  answer: n % 2 == 0
