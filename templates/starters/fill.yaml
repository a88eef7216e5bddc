# A confusion matrix to fill in. The marks are shared among its cells.
- id: my-fill
  variables:
    m: matrix(labels=["Spam", "Not spam"], total=randint(100, 300))
  text: |
    A filter checked {{ m.total }} emails and flagged {{ m.tp + m.fp }} as spam.
    Of those, {{ m.tp }} were spam. It missed {{ m.fn }} more. Complete the table.
  fill: m
  marks: 2
