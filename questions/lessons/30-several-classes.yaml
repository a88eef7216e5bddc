title: More than two classes
after: [accuracy]
rows: actual
variables:
  cat: '[randint(8, 9), randint(2, 3)]'
  dog: '[1, randint(6, 7)]'
  fox: '[randint(1, 2), randint(5, 7)]'
  m: multiclass(labels=["Cat", "Dog", "Fox"], counts=[[40 - sum(cat), cat[0], cat[1]], [dog[0], 35 - sum(dog), dog[1]], [fox[0], fox[1], 25 - sum(fox)]])
  right: '[m.counts[i][i] for i in [0, 1, 2]]'
  n: multiclass(labels=["Bus", "Car", "Van"], counts=[[randint(21, 29), randint(0, 1), randint(8, 9)], [randint(2, 3), randint(31, 39), randint(6, 7)], [1, 5, randint(14, 19)]], rows="predicted")
steps:
  - heading: A bigger table
    text: |
      A garden camera names each animal that it sees: "Cat", "Dog" or "Fox". With three classes, the table has three rows and three columns.

      {{ m }}

      Each cell still has two labels. Find the {{ cat[0] }} in the top row: *actual Cat, predicted Dog*. So {{ cat[0] }} times, a cat was **mistaken for** a dog.

  - heading: An example
    text: |
      {{ m }}

      What is the accuracy? A prediction is still correct where the two labels agree. Those cells run from the top left to the bottom right. That line is the **diagonal**.

      1. Add the diagonal: {{ join(right, " + ") }} = {{ sum(right) }}.
      2. Add all nine cells: {{ m.total }}.
      3. Divide: {{ sum(right) }}/{{ m.total }} = **{{ m.accuracy }}**.

      The cells off the diagonal are mistakes. The error rate is 1 − {{ m.accuracy }} = {{ m.error_rate }}.

  - heading: Which two does it mix up?
    text: |
      {{ m }}

      Each pair of classes has two cells, one for each direction. Add them.

      - Cat and Dog: {{ cat[0] }} + {{ dog[0] }} = {{ cat[0] + dog[0] }}
      - Cat and Fox: {{ cat[1] }} + {{ fox[0] }} = {{ cat[1] + fox[0] }}
      - Dog and Fox: {{ dog[1] }} + {{ fox[1] }} = **{{ dog[1] + fox[1] }}**

      Dog and Fox are the **most confused pair**. Why? Perhaps they look alike in the dark. Or perhaps the camera had too few foxes to learn from.

  - slip: |
      "The biggest cell off the diagonal is the {{ cat[0] }}, so the pair is Cat and Dog." But that is only one direction. Add **both** cells of each pair before you compare.

      Mind the direction when you read one cell, too. "A cat is mistaken for a dog" means *actual* Cat, *predicted* Dog. And as always, check where the word *Predicted* is.

  - heading: Your turn
    text: |
      A road camera names each vehicle.

      {{ n }}
    parts:
      - text: How many times is a bus mistaken for a van?
        answer: n.count("Bus", "Van")
        hint: Find actual "Bus" and predicted "Van". Here the predictions are in the rows.
      - text: How many predictions are correct?
        answer: sum([n.counts[i][i] for i in [0, 1, 2]])
        hint: Add the three cells of the diagonal.
        solution: '{{ join([n.counts[i][i] for i in [0, 1, 2]], " + ") }} = {{ answer }}'
      - text: Adding both directions, which is the most confused pair?
        answer: n.most_confused_pair
        hint: For Bus and Van, add {{ n.counts[0][2] }} and {{ n.counts[2][0] }}. Do the same for the other two pairs.

  - question: multiclass-error-rate
terms:
  diagonal: The cells whose two labels agree. They hold the correct predictions.
  most confused pair: The two classes with the most mistakes between them, adding both directions.
