title: Judging a model's predictions
after: [residuals]
variables:
  actual: sample(integers(20, 40), 4)
  e: sample([-1, 1, -2, randint(6, 8, 2)], 4)
  ys: sample(integers(11, 29), 5)
  d: sample([-3, -1, 2, randint(4, 6), pick([-2, 0, 1])], 5)
  guesses: '[y - each for y, each in zip(ys, d)]'
steps:
  - heading: One number for all the errors
    text: |
      A **model** is any rule that makes predictions. It learns from cases that are called its **training data**. To judge it fairly, try it on other cases: the **test data**.

      Each *error* is an actual value minus its prediction. A **loss** turns the errors into one number. Lower is better.

      - The mean absolute error, **MAE**: drop the signs, and take the mean.
      - The mean squared error, **MSE**: square them, and take the mean. Here we divide by n.
      - The root mean squared error, **RMSE**: the square root of the MSE. It is back in the units of y.

  - heading: An example
    text: |
      {{ table(["Actual"] + actual, ["Predicted"] + [y - each for y, each in zip(actual, e)], ["Error"] + e) }}

      1. MAE = ({{ join([abs(each) for each in e], " + ") }})/4 = **{{ mean([abs(each) for each in e]) }}**.
      2. MSE = ({{ join([each^2 for each in e], " + ") }})/4 = **{{ dot(e, e) / 4 }}**.
      3. RMSE = √{{ dot(e, e) / 4 }} ≈ **{{ fixed(sqrt(dot(e, e) / 4), 2) }}**.

      The one error of {{ max(e) }} makes most of the MSE. Squaring punishes big errors, so MAE and MSE can prefer different models.

  - slip: |
      Some people average the errors with their signs. Then +5 and −5 **cancel**, and a bad model looks perfect. Drop the signs for MAE, or square for MSE. For RMSE, divide first, and take the root **last**.

      R² = 1 − SSE/SST works on test data too. SST comes from the *actual* values, not the predictions. A model that is worse than their mean has a negative R².

  - heading: Your turn
    text: |
      {{ table(["Actual"] + ys, ["Predicted"] + guesses) }}
    parts:
      - text: What is the MAE?
        answer: mae(ys, guesses)
        decimals: 1
        hint: The errors are {{ d }}. Drop the signs, and take the mean.
      - text: What is the MSE?
        answer: mse(ys, guesses)
        decimals: 1
        hint: Square each of {{ d }}, and take the mean.
      - text: What is the RMSE?
        answer: rmse(ys, guesses)
        decimals: 2
        hint: Take the square root of {{ mse(ys, guesses) }}.

  - question: which-loss-prefers-which
terms:
  training data: The examples from which a model learns. Also called the training set.
  test data: New examples, kept hidden while the model learns. Also called the test set.
  loss: One number for how wrong a model's predictions are.
  MAE: The mean absolute error.
  MSE: The mean squared error.
  RMSE: The square root of the MSE.
formulas:
  MAE: $\frac{\sum |y - \hat{y}|}{n}$
  MSE: $\frac{\sum (y - \hat{y})^2}{n}$
