title: Nearest neighbours
after: [decision-trees]
variables:
  x: randint(5, 7)
  y: randint(5, 7)
  u: randint(6, 9)
  v: randint(6, 9)
  moves: sample([[1, -1], [-2, 2], [3, 0], [-3, -4]], 4)
  kinds: sample(["Apple", "Pear"], 2)
  squares: '[dot(move, move) for move in moves]'
  classes: '[kinds[1] if square in [8, 9] else kinds[0] for square in squares]'
  names: '["P", "Q", "R", "S"]'
require: squares[0] != 2
steps:
  - heading: Ask the cases that are most alike
    text: |
      Will you like a new song? Find the songs most like it, and see whether you liked those.

      That is **k-nearest neighbours**. Take the k training cases nearest to the new one. To predict a class, let them vote. To predict a number, take the mean of their values.

      "Nearest" usually means the **Euclidean distance**, which is the straight line between two points. Find the difference in each feature. Square these, add them, and take the square root.

  - heading: An example
    text: |
      The new song has pace {{ x }} and volume {{ y }}.

      {{ table(["Song", "Pace", "Volume", "Distance", "Class"], ["A", x + 1, y, "√(1 + 0) = 1", "Skipped"], ["B", x - 1, y + 2, "√(1 + 4) ≈ 2.24", "Liked"], ["C", x + 2, y - 2, "√(4 + 4) ≈ 2.83", "Liked"], ["D", x - 3, y - 4, "√(9 + 16) = 5", "Skipped"]) }}

      With k = 1, only A votes, and the prediction is "Skipped".

      With k = 3, songs A, B and C vote. "**Liked**" wins by two to one.

  - slip: |
      Some people compare features in very different units. A gap of 200 kg then swamps a gap of 2 metres, just because its number is bigger.

      **Standardise** first: take away each feature's mean, and divide by its standard deviation. For a distance, that comes to dividing each difference by the feature's SD.

      And let **all k** neighbours vote, not only the nearest.

  - heading: Your turn
    text: |
      A new fruit has width {{ u }} and height {{ v }}. Use Euclidean distance, with no scaling.

      {{ table([[name, u + move[0], v + move[1], kind] for name, move, kind in zip(names, moves, classes)], header=["Fruit", "Width", "Height", "Class"]) }}
    parts:
      - text: What is its distance from P?
        answer: sqrt(squares[0])
        decimals: 2
        hint: The differences are {{ abs(moves[0][0]) }} and {{ abs(moves[0][1]) }}. Square, add, and take the root.
        solution: √({{ moves[0][0]^2 }} + {{ moves[0][1]^2 }}) gives {{ answer }}.
      - text: Which fruit is nearest?
        shuffle: false
        options:
          - {text: P, right: 'squares[0] == 2'}
          - {text: Q, right: 'squares[1] == 2'}
          - {text: R, right: 'squares[2] == 2'}
          - {text: S, right: 'squares[3] == 2'}
        hint: The smallest sum of squared differences has the smallest root.
        solution: The squared distances are {{ squares }}.
      - text: What is the prediction with k = 3?
        shuffle: false
        options:
          - {text: Apple, right: 'kinds[1] == "Apple"'}
          - {text: Pear, right: 'kinds[1] == "Pear"'}
        hint: The squared distances are {{ squares }}. The nearest three vote.
        solution: '{{ join([name for name, square in zip(names, squares) if square in [8, 9]], " and ") }} outvote the nearest one.'

  - question: neighbours-predict-a-number
terms:
  k-nearest neighbours: A model that predicts from the k training cases nearest to the new one.
  Euclidean distance: The length of the straight line between two points.
  standardise: To take away a feature's mean, and divide by its standard deviation.
formulas:
  Euclidean distance: $\sqrt{\sum \text{difference}^2}$
