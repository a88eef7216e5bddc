# Tick all that apply. The marks are all or nothing.
- id: my-tick-all
  text: |
    Which of these numbers are prime?
  options:
    - 2
    - 9
    - 13
    - 21
  # A list of answers makes it a tick-all question.
  answer:
    - 2
    - 13
