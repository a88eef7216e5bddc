title: Cross-validation
after: [nearest-neighbours]
variables:
  n: randint(200, 400, 40)
  small: '[randint(11, 15) for each in integers(1, 4)]'
  deep: '[randint(17, 23) for each in integers(1, 4)]'
  cases: randint(150, 450, 50)
  settings: randint(3, 4)
  errors: sample(integers(8, 19), 5)
steps:
  - heading: Every case takes a turn
    text: |
      How many questions deep should a tree be? Its error on the training data cannot tell you: a deep tree can learn those cases by heart.

      **Cross-validation** tries it on cases that it has not seen.

      1. Deal the data into k equal parts, called **folds**.
      2. Hold one fold out. Train a model on the others, and find its error on that fold.
      3. Do that for each fold in turn, and take the mean of the k errors.

      Choose the setting with the lowest mean. Then train one last model on all the data.

      Cases that are held out to choose a setting are a *validation set*. With one case in each fold, the method is called *leave-one-out*.

  - heading: An example
    text: |
      With {{ n }} cases and 4 folds, each model is trained on {{ 3 * n / 4 }} cases and tried on {{ n / 4 }}. The table gives the percentage that it gets wrong.

      {{ table(["Depth", "Training", "Fold 1", "Fold 2", "Fold 3", "Fold 4"], [3, 10] + small, [12, 1] + deep) }}

      - Depth 3 has ({{ join(small, " + ") }})/4 = **{{ mean(small) }}**.
      - Depth 12 has ({{ join(deep, " + ") }})/4 = **{{ mean(deep) }}**.

      So choose depth 3, although depth 12 does better on its training data. That took 2 × 4 = 8 models, and the last one makes 9.

  - slip: |
      Some people prepare *all* the data first, and make the folds afterwards. They standardise, fill in gaps, or pick the best features. Then the held-out cases have already helped, and the error can look too good. That is a **leak**.

      Learn every such step **from the training folds alone**. And keep copies of a case, or records of one person, in the same fold.

  - heading: Your turn
    text: You compare {{ settings }} settings by 5-fold cross-validation, on {{ cases }} cases. One setting gets {{ errors }} per cent wrong on the held-out folds.
    parts:
      - text: On how many cases is each of its models trained?
        answer: 4 * cases // 5
        slips:
          - {name: held-out-fold, value: cases // 5, say: That is the fold that is held out.}
        hint: One fold of the five is held out.
        solution: '{{ cases }} − {{ cases / 5 }} = {{ answer }}'
      - text: What is that setting's cross-validation error?
        answer: mean(errors) / 100
        percent: true
        decimals: 1
        hint: Take the mean of the five errors.
        solution: '{{ sum(errors) }}/5 = {{ mean(errors) }}'
      - text: How many models do you train in all, with the last one on all the data?
        answer: 5 * settings + 1
        hint: Each setting needs one model for each fold.
        solution: '{{ settings }} × 5 + 1 = {{ answer }}'

  - question: choose-by-cross-validation
terms:
  cross-validation: Judging a method by holding out each part of the data in turn.
  fold: One of the parts into which cross-validation deals the data.
  leak: Information from held-out cases that reaches the model while it learns.
