title: When accuracy misleads
after: [accuracy, recall, f1]
rows: predicted
variables:
  ill: randint(10, 30, 10)
  m: matrix(tp=0, fp=0, fn=ill, tn=1000 - ill, labels=["Ill", "Well"])
  bad: randint(4, 12, 2)
  n: matrix(tp=0, fp=0, fn=bad, tn=200 - bad, labels=["Broken", "Good"])
steps:
  - heading: A lazy model
    text: |
      Of 1000 people, only {{ ill }} are ill. "Ill" is the positive class, and it is **rare**. A lazy model does no work. It just says "Well" for everyone.

      {{ m.labelled }}

      Its accuracy is {{ m.correct }}/1000 = **{{ percent(m.accuracy) }}**. That sounds wonderful!

      But its recall is 0/{{ ill }} = **0**. It does not find one ill person.

  - slip: |
      "The accuracy is high, so the model is good." When one class is rare, accuracy can **mislead** you: it gives you the wrong idea. The many true negatives hide the misses. So a model can have high accuracy and low recall.

      The share of the cases that really are positive is the **prevalence**. Here it is {{ ill }}/1000 = {{ percent(m.prevalence) }}. When it is small, look at recall, precision or F1.

      The lazy model's accuracy is called the **baseline**. A high accuracy means little if the baseline is just as high.

  - heading: Your turn
    text: A factory makes 200 phones, and {{ bad }} are broken. "Broken" is the positive class. A lazy model says "Good" for every phone.
    parts:
      - text: How many of its predictions are correct?
        answer: n.correct
        hint: It is right about every phone that is not broken.
        solution: 200 − {{ bad }} = {{ n.correct }}
      - text: What is its accuracy?
        answer: n.accuracy
        percent: true
        hint: Divide {{ n.correct }} by 200. Then multiply by 100.
      - text: What is its recall?
        shuffle: false
        options: ['0', '1', Undefined]
        answer: '0'
        hint: How many of the {{ bad }} broken phones does it find?
        solution: It finds none of the {{ bad }} broken phones, and 0/{{ bad }} = 0.
      - text: What is its precision?
        shuffle: false
        options: ['0', '1', Undefined]
        answer: Undefined
        hint: How many times does it say "Broken"? That is the denominator.
        solution: It never says "Broken", so TP + FP = 0. We cannot divide by 0.

  - question: why-accuracy-misleads

  - heading: Judging a statement
    text: |
      Exams often ask if a statement is true. Write down the formula, or think of the lazy model. Take care with *always* and *must*: one example is enough to make them false.

      Some questions give an **assertion** (a claim) and a **reason**. First judge each one alone. If both are true, join them with "because". Does the reason tell you *why*?

      - "The lazy model has a recall of 0, *because* it finds no ill people." Both are true, and the reason explains the assertion.
      - "The lazy model has a recall of 0, *because* recall is also called sensitivity." Both are true, but the reason does not explain it.

  - heading: A statement to judge
    question: false-statement
  - heading: One more
    question: assertion-and-reason
terms:
  prevalence: The share of all the cases that really are positive.
  baseline: The accuracy of a lazy model that always says the more common class.
  assertion: A claim, which may be true or false.
formulas:
  Prevalence: $\frac{\text{TP} + \text{FN}}{\text{TP} + \text{FP} + \text{FN} + \text{TN}}$
