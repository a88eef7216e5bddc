title: Bias and variance
after: [cross-validation, random-variables]
variables:
  truth: randint(40, 60)
  off: randint(2, 4)
  d: sample([-3, -1, 1, 3], 4)
  noise: randint(2, 3)
  real: randint(20, 30)
  by: pick([-3, -2, 2, 3])
  e: sample(pick([[-2, -2, 0, 4], [-3, 0, 1, 2], [-4, -1, 2, 3]]), 4)
  extra: randint(1, 5)
steps:
  - heading: Two ways to miss
    text: |
      Imagine training one method on many different samples, and asking each model for the same prediction.

      - Its **bias** is the mean prediction minus the true mean. A method that is too simple misses in the same way every time.
      - Its *variance* is how much the predictions differ among themselves. A method that is too flexible follows the accidents of each sample.
      - **Noise** is the chance part of a new value, which no model can predict.

      High bias shows as a training error far above the best that is possible. High variance shows as a much larger error on new cases than on the training data.

  - heading: An example
    text: |
      A method predicts {{ [truth + off + each for each in d] }}, each equally likely. The true mean is {{ truth }}, and the noise has variance {{ noise }}.

      1. The mean prediction is {{ truth + off }}, so the bias is {{ truth + off }} − {{ truth }} = {{ off }}.
      2. These are *all* its possible predictions, so divide by 4: the variance is ({{ join([each^2 for each in d], " + ") }})/4 = 5.
      3. The expected squared error is bias² + variance + noise: {{ off^2 }} + 5 + {{ noise }} = **{{ off^2 + 5 + noise }}**.

      A simpler model usually has more bias and less variance. You get one from a shallower tree, more neighbours, or a stronger penalty on large weights (*ridge* or *lasso*). More data, or averaging many models, mainly lowers the variance.

  - slip: |
      Some people measure the variance around the truth. Measure it around **the predictions' own mean**, or you count the bias twice. Then **square the bias** before you add.

      And a more flexible model is not always better. It can gain more in variance than it loses in squared bias.

  - heading: Your turn
    text: A method predicts {{ [real + by + each for each in e] }}, each equally likely. The true mean is {{ real }}, and the noise has variance {{ extra }}.
    parts:
      - text: What is the bias?
        answer: by
        hint: Take the true mean away from the mean prediction. Keep the sign.
        solution: '{{ real + by }} − {{ real }} = {{ answer }}'
      - text: What is the variance of the predictions?
        answer: variance([real + by + each for each in e], population=true)
        decimals: 1
        hint: Square each one's distance from {{ real + by }}. Add, and divide by 4.
      - text: What is the expected squared error?
        answer: by^2 + dot(e, e) / 4 + extra
        decimals: 1
        slips:
          - {name: bias-not-squared, value: 'by + dot(e, e) / 4 + extra', say: Square the bias first.}
        hint: Add the square of the bias, the variance and the noise.
        solution: '{{ by^2 }} + {{ dot(e, e) / 4 }} + {{ extra }} = {{ answer }}'

  - question: diagnose-bias-or-variance
terms:
  bias: A method's mean prediction minus the true mean.
  noise: The chance part of a value, which no model can predict.
formulas:
  Expected squared error: $\text{bias}^2 + \text{variance} + \text{noise}$
