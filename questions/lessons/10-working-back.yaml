title: From a share back to a count
after: [precision, recall]
variables:
  rainy: randint(30, 60, 10)
  recall: pick([0.7, 0.8, 0.9])
  found: round(rainy * recall)
  warnings: randint(20, 40, 10)
  precision: pick([0.6, 0.8])
  hits: round(warnings * precision)
  spam: randint(80, 160, 20)
  recall2: pick([0.65, 0.75, 0.85])
  found2: round(spam * recall2)
steps:
  - heading: Going backwards
    text: |
      So far you had the counts, and found a share. Sometimes you have the share, and must find a count.

      You know this from school marks. If you get 80% in a test with 50 marks, you have 0.8 × 50 = 40 marks. You lost the other 10.

      **part = share × whole**

      So first ask what the whole is. For recall, it is the actual positives. For precision, it is the predicted positives.

  - heading: An example with recall
    text: |
      It rained on {{ rainy }} days. The recall of the weather app is {{ percent(recall) }}. How many false negatives are there?

      1. Write the percentage as a share: {{ percent(recall) }} = {{ recall }}.
      2. The whole is the {{ rainy }} rainy days. The app found TP = {{ recall }} × {{ rainy }} = {{ found }}.
      3. It missed the rest: FN = {{ rainy }} − {{ found }} = **{{ rainy - found }}**.

      Check by going forwards: {{ found }}/({{ found }} + {{ rainy - found }}) = {{ recall }}.

  - heading: An example with precision
    text: |
      Another app has {{ hits }} true positives, and a precision of {{ precision }}. How many false positives are there?

      This time we know the part, and not the whole. So we divide.

      **whole = part ÷ share**

      1. The whole is the predicted positives: {{ hits }} ÷ {{ precision }} = {{ warnings }}.
      2. Of those, {{ hits }} were right. The rest were false alarms: FP = {{ warnings }} − {{ hits }} = **{{ warnings - hits }}**.

  - slip: |
      It is easy to stop one step too early. Recall × actual positives gives TP, the cases that were *found*. If the question asks for false negatives, you must still subtract.

      Read the question once more before you answer.

  - heading: Your turn
    text: There are {{ spam }} spam emails, and "Spam" is the positive class. A model has a recall of {{ percent(recall2) }}.
    parts:
      - text: How many spam emails does it find? These are the true positives.
        answer: found2
        slips:
          - name: complement
            value: spam - found2
            say: giving the emails that it misses.
        hint: Multiply the share, {{ recall2 }}, by the whole.
        solution: TP = {{ recall2 }} × {{ spam }} = {{ found2 }}
      - text: How many false negatives are there?
        answer: spam - found2
        slips:
          - name: complement
            value: found2
            say: giving the emails that it finds.
        hint: These are the spam emails that it does not find.
        solution: FN = {{ spam }} − {{ found2 }} = {{ spam - found2 }}

  - question: count-from-recall
formulas:
  TP, from recall: $\text{recall} \times \text{actual positives}$
  Predicted positives, from precision: $\frac{\text{TP}}{\text{precision}}$
