title: A table of shares
after: [one-against-the-rest, working-back]
rows: actual
variables:
  cat: '[randint(6, 12, 2), randint(2, 4, 2)]'
  dog: '[randint(1, 2), randint(8, 10)]'
  fox: '[randint(1, 2), randint(6, 7)]'
  m: multiclass(labels=["Cat", "Dog", "Fox"], counts=[[200 - sum(cat), cat[0], cat[1]], [dog[0], 50 - sum(dog), dog[1]], [fox[0], fox[1], 20 - sum(fox)]])
  right: '[m.counts[i][i] for i in [0, 1, 2]]'
  recalls: '[right[0] / 200, right[1] / 50, right[2] / 20]'
  bus: '[randint(1, 2), randint(5, 7)]'
  car: '[randint(2, 4, 2), randint(8, 12, 2)]'
  van: '[randint(2, 4), randint(8, 11)]'
  n: multiclass(labels=["Bus", "Car", "Van"], counts=[[20 - sum(bus), bus[0], bus[1]], [car[0], 200 - sum(car), car[1]], [van[0], van[1], 50 - sum(van)]])
  right2: '[n.counts[i][i] for i in [0, 1, 2]]'
  recalls2: '[right2[0] / 20, right2[1] / 200, right2[2] / 50]'
steps:
  - heading: Classes of different sizes
    text: |
      The garden camera sees 200 cats, 50 dogs and 20 foxes.

      {{ m }}

      It calls {{ cat[0] }} cats "Dog", and {{ fox[1] }} foxes "Dog". But {{ fox[1] }} of 20 is much worse than {{ cat[0] }} of 200.

      To make the rows easy to compare, divide each cell by the total of its row. For those foxes, {{ fox[1] }}/20 = {{ fox[1] / 20 }}. The result is a **normalised** table.

  - heading: Reading the shares
    text: |
      {{ m.normalised }}

      Each row now adds up to 1. So each number is a share of one **actual** class.

      Read the {{ fixed(fox[1] / 20, 2) }} in the bottom row like this: "Of the animals that really are foxes, {{ percent(fox[1] / 20) }} are predicted Dog."

      The diagonal holds the share of each class that is found. That is its **recall**.

  - heading: Back to counts
    text: |
      {{ m.normalised }}

      To get a count back, multiply the share by the size of its class. There are 200 cats, 50 dogs and 20 foxes. What is the accuracy?

      1. Count the correct ones in each class: {{ recalls[0] }} × 200 = {{ right[0] }} cats, {{ recalls[1] }} × 50 = {{ right[1] }} dogs, and {{ recalls[2] }} × 20 = {{ right[2] }} foxes.
      2. Add them: {{ join(right, " + ") }} = {{ sum(right) }}.
      3. Divide by all the cases: {{ sum(right) }}/{{ m.total }} is about **{{ fixed(m.accuracy, 2) }}**.

  - slip: |
      "The accuracy is the average of the diagonal." Here that gives about {{ fixed(mean(recalls), 2) }}, and not {{ fixed(m.accuracy, 2) }}. It treats the 20 foxes as if they were as many as the 200 cats. Go back to counts first.

      And do not read down a column. Its shares belong to different classes, so it need not add up to 1. You cannot read the precision from it.

  - heading: Your turn
    text: |
      A road camera sees 20 buses, 200 cars and 50 vans. Each row has been divided by its total.

      {{ n.normalised }}
    parts:
      - text: What is the recall for "Van"?
        answer: recalls2[2]
        proportion: true
        decimals: 2
        hint: The recalls are on the diagonal.
        solution: The cell with actual "Van" and predicted "Van" holds {{ answer }}.
      - text: How many times is a bus mistaken for a van?
        answer: bus[1]
        slips:
          - name: transposed
            value: van[0]
            say: counting the vans that are mistaken for a bus.
        hint: Multiply the share in the row "Bus" and the column "Van" by the number of buses.
        solution: '{{ bus[1] / 20 }} × 20 = {{ bus[1] }}'
      - text: How many predictions are correct in all?
        answer: sum(right2)
        hint: Multiply each share on the diagonal by the size of its class. Then add.
        solution: '{{ recalls2[0] }} × 20 + {{ recalls2[1] }} × 200 + {{ recalls2[2] }} × 50 = {{ answer }}'

  - question: read-normalised-table
terms:
  normalised: With each cell divided by a total. Here it is the total of the cell's actual class.
