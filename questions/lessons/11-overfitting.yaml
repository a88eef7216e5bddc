title: Training, testing and overfitting
after: [accuracy]
ready_for: school-test
variables:
  a: '[randint(97, 100), randint(62, 70)]'
  b: '[randint(88, 91), randint(85, 87)]'
  c: '[randint(58, 61), randint(55, 57)]'
  models: sample([[randint(96, 99), randint(68, 75)], [randint(86, 89), randint(82, 85)]], 2)
  gaps: '[model[0] - model[1] for model in models]'
steps:
  - heading: Learning, or learning by heart?
    text: |
      A student learns last year's answers by heart. On last year's paper, she gets 100%. On a new paper, she does badly.

      A model can do the same. It learns from examples, which are its **training data**. We keep some other examples hidden from it. These are the **test data**.

      So a model has two accuracies:

      - Its **training accuracy** is on the cases that it learned from.
      - Its **test accuracy** is on new cases. This tells us how well it will really work.

  - heading: An example
    text: |
      | Model | Training accuracy | Test accuracy | Gap |
      |:-:|:-:|:-:|:-:|
      | A | {{ a[0] }}% | {{ a[1] }}% | {{ a[0] - a[1] }} |
      | B | {{ b[0] }}% | {{ b[1] }}% | {{ b[0] - b[1] }} |
      | C | {{ c[0] }}% | {{ c[1] }}% | {{ c[0] - c[1] }} |

      The **gap** is the training accuracy minus the test accuracy.

      - A has a big gap. It learned its examples by heart. This is **overfitting**.
      - B does well on both. We say that it **generalises**: it works on new cases.
      - C does badly on both. It learned too little. This is **underfitting**.

      A small gap is normal. Training accuracy is usually a little higher.

  - slip: |
      "Model A has {{ a[0] }}%, so it is the best." But that is on cases that it has already seen. To choose a model, compare the **test** accuracies.

      And a low accuracy alone is not overfitting. To find overfitting, look for the **big gap**.

  - heading: Your turn
    text: |
      | Model | Training accuracy | Test accuracy |
      |:-:|:-:|:-:|
      | 1 | {{ models[0][0] }}% | {{ models[0][1] }}% |
      | 2 | {{ models[1][0] }}% | {{ models[1][1] }}% |
    parts:
      - text: What is the gap of model 1?
        answer: gaps[0]
        unit: '%'
        hint: Take its test accuracy away from its training accuracy.
        solution: '{{ models[0][0] }} − {{ models[0][1] }} = {{ gaps[0] }}'
      - text: Which model is overfitting?
        shuffle: false
        options:
          - text: Model 1
            right: gaps[0] > gaps[1]
          - text: Model 2
            right: gaps[1] > gaps[0]
        hint: Find the gap of model 2 as well. Which gap is big?
        solution: Model 1 has a gap of {{ gaps[0] }}, and model 2 has a gap of {{ gaps[1] }}.
      - text: Which model would you use on new cases?
        shuffle: false
        options:
          - text: Model 1
            right: models[0][1] > models[1][1]
          - text: Model 2
            right: models[1][1] > models[0][1]
        hint: Only one column is about new cases.
        solution: It has the higher test accuracy.

  - question: spot-overfitting
terms:
  training data: The examples from which a model learns. Also called the training set.
  test data: New examples, kept hidden while the model learns. Also called the test set.
  overfitting: A model does very well on its training data, but much worse on new cases.
  underfitting: A model does badly on both the training data and the test data.
  generalise: To work well on new cases.
