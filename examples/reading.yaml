# One passage, with a part of each form that needs no numbers.

- id: the-ferry
  topic: reading
  text: |
    Read the passage, and answer the questions.

    > When the bridge opened, everyone expected the ferry to close. For a year it ran almost empty, and the council drew up plans to sell it. Then the cyclists found it. The bridge was steep and windy, and the ferry set them down at the start of the river path. Walkers followed, and then a stall selling tea. The crossing still takes eleven minutes, against two by car, but its passengers are not in a hurry. The plans lie forgotten in a drawer.
  parts:
    - text: Why did cyclists prefer the ferry?
      options:
        - It spared them a hard ride.
        - text: It was the quicker crossing.
          say: The ferry takes eleven minutes, and a car takes two.
        - text: It had a stall selling tea.
          say: The stall came after the cyclists.
        - text: It cost less than the bridge.
          say: The passage does not mention prices.
      answer: It spared them a hard ride.
    - text: The council sold the ferry.
      answer: false
    - text: Which word in the passage means "rising sharply"?
      accept: steep
    - text: Put the events in order.
      match:
        First: The bridge opens.
        Second: The council makes plans.
        Third: Walkers use the ferry.
    - text: What does the last sentence suggest, and how does it do so?
      rubric:
        - The ferry is no longer in danger of being sold.
        - The image of a forgotten paper shows this without stating it.
      marks: 2
