import pytest


@pytest.fixture
def tiles():
    """A lesson whose step has the keys 12 and 24, and whose last question has 5 and 50."""
    return """
        title: Tiles
        variables:
          across: 3
        steps:
          - heading: The idea
            text: Area counts squares.
          - slip: Do not add the sides.
          - text: A floor has 4 rows of {{ across }} tiles.
            parts:
              - name: floor
                text: How many tiles?
                answer: 4 * across
                hint: Multiply.
                solution: Four threes.
                slips:
                  - value: 4 + across
                    say: adding the sides.
              - text: How many on two floors?
                answer: 2 * floor
          - alone: true
            text: A wall has 10 rows.
            parts:
              - name: row
                text: A row has 2 red tiles and 3 blue. How many is that?
                answer: 5
              - text: How many are on the wall?
                answer: 10 * row
        terms:
          area: The squares that cover a shape.
        formulas:
          Area: $w \\times l$
        """
