title: Tiles
steps:
  - heading: The idea
    text: Area counts squares.
  - heading: Your turn
    text: A floor has 4 rows of 3 tiles.
    parts:
      - name: floor
        text: How many tiles?
        answer: 12
        hint: Multiply.
        solution: Four threes.
        slips:
          - value: 7
            say: adding the sides.
      - text: How many on two floors?
        answer: 2 * floor
  - question: double
terms:
  area: The squares that cover a shape.
