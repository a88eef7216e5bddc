title: One class against the rest
after: [several-classes, recall]
rows: actual
variables:
  cat: '[randint(7, 9), randint(2, 3)]'
  dog: '[1, randint(6, 7)]'
  fox: '[randint(1, 2), randint(3, 4)]'
  m: multiclass(labels=["Cat", "Dog", "Fox"], counts=[[40 - sum(cat), cat[0], cat[1]], [dog[0], 35 - sum(dog), dog[1]], [fox[0], fox[1], 25 - sum(fox)]])
  two: m.against_rest("Fox")
  n: multiclass(labels=["Bus", "Car", "Van"], counts=[[randint(21, 29), randint(1, 2), randint(7, 9)], [3, randint(31, 39), randint(5, 6)], [randint(1, 2), 4, randint(14, 19)]])
  van: n.against_rest("Van")
steps:
  - heading: Is it a fox, or not?
    text: |
      {{ m }}

      You keep hens, so you care only about foxes. What is the garden camera's recall for them? Recall needs a positive class and a negative class, and here we have three.

      So make "Fox" the positive class. Put **all the others together** as the negative class, "Not Fox". This is called **one against the rest**.

  - heading: An example
    text: |
      {{ m }}

      1. **TP** is the cell with actual Fox and predicted Fox: {{ two.tp }}.
      2. **FN** is the rest of the *actual* foxes: {{ fox[0] }} + {{ fox[1] }} = {{ two.fn }}.
      3. **FP** is the rest of the *predicted* foxes: {{ cat[1] }} + {{ dog[1] }} = {{ two.fp }}.
      4. **TN** is every cell with no Fox label: {{ m.counts[0][0] }} + {{ cat[0] }} + {{ dog[0] }} + {{ m.counts[1][1] }} = {{ two.tn }}.

  - heading: Back to two classes
    text: |
      {{ two.labelled }}

      Now every formula that you know works again.

      - The recall for "Fox" is {{ two.tp }}/{{ two.actual_positives }} = **{{ two.recall }}**.
      - The precision for "Fox" is {{ two.tp }}/{{ two.predicted_positives }}, which is about **{{ fixed(two.precision, 2) }}**.

      You could do the same for "Cat" or "Dog". Each class has its own precision and its own recall.

  - slip: |
      "TN is the rest of the diagonal." That leaves some out. Think of a cat that the camera calls a dog. It is a mistake, but not a mistake about *foxes*. It is not a fox, and the camera did not say "Fox". So it is a **true negative**.

      To check, add your four cells. You should get all the cases: {{ two.tp }} + {{ two.fn }} + {{ two.fp }} + {{ two.tn }} = {{ m.total }}.

  - heading: Your turn
    text: |
      "Van" is the positive class, and the others together are negative.

      {{ n }}
    parts:
      - text: How many false negatives are there?
        answer: van.fn
        hint: Add the actual vans that are called something else.
        solution: FN = {{ n.counts[2][0] }} + {{ n.counts[2][1] }} = {{ van.fn }}
      - text: How many false positives are there?
        answer: van.fp
        hint: Add the buses and the cars that are called "Van".
        solution: FP = {{ n.counts[0][2] }} + {{ n.counts[1][2] }} = {{ van.fp }}
      - text: How many true negatives are there?
        answer: van.tn
        hint: Add all four cells that have no "Van" label.
        solution: TN = {{ join(concat(n.counts[0][:2], n.counts[1][:2]), " + ") }} = {{ van.tn }}
      - text: What is the precision for "Van"?
        answer: van.precision
        decimals: 2
        hint: TP is {{ van.tp }}. Divide it by TP + FP.

  - question: precision-and-recall-of-a-class
terms:
  one against the rest: Taking one class as positive, and all the others together as negative.
