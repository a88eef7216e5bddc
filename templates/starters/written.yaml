# A written answer. You mark it; in practice, students mark their own.
- id: my-written
  text: |
    Explain why ice floats on water.
  # The points that a full answer makes.
  rubric:
    - Ice is less dense than liquid water.
    - Its molecules are held further apart, in an open lattice.
  marks: 2
  # Ruled lines on the paper.
  lines: 5
