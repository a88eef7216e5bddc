# Several parts on the same numbers. Each part has an answer of any form.
- id: my-parts
  variables:
    width: randint(3, 9)
    length: randint(10, 15)
    price: randint(12, 30)
  text: |
    A floor is {{ length }} m long and {{ width }} m wide. Tiles cost {{ price }} euros a square metre.
  parts:
    - name: area
      text: |
        Find the area of the floor.
      answer: width * length
      unit: m²
    # This answer uses the name above, so a wrong area costs the student only once.
    - text: |
        Find the cost of the tiles, in euros.
      answer: area * price
