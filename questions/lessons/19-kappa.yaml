title: Kappa, or better than luck
after: [rare-classes, npv]
rows: predicted
variables:
  said: pick([30, 40])
  tp: randint(15, 18)
  m: matrix(tp=tp, fp=said - tp, fn=20 - tp, tn=80 - said + tp, labels=["Rain", "Dry"])
  lucky: '[20 * said / 100, 80 * (100 - said) / 100]'
  said2: pick([20, 40])
  tp2: randint(16, 19) if said2 == 20 else randint(24, 28)
  n: matrix(tp=tp2, fp=said2 - tp2, fn=30 - tp2, tn=70 - said2 + tp2, labels=["Spam", "Not spam"])
steps:
  - heading: Some answers are right by luck
    text: |
      This weather app has an accuracy of {{ m.accuracy }}. How much of that is skill?

      {{ m.labelled }}

      It said "Rain" on {{ said }} of the 100 days. Think of a guesser who never looks at the sky. She also says "Rain" on {{ said }} days, but picks them from a hat. She will often be right, just by luck. The accuracy that we expect from her is called the **chance agreement**.

  - heading: How well does luck do?
    text: |
      The guesser says "Rain" {{ said }}% of the time, and "Dry" {{ 100 - said }}% of the time.

      1. There are 20 rainy days. We expect her to get {{ said }}% of them right: {{ lucky[0] }} days.
      2. There are 80 dry days. We expect her to get {{ 100 - said }}% of them right: {{ lucky[1] }} days.
      3. That is {{ sum(lucky) }} of the 100 days. The chance agreement is **{{ m.chance_agreement }}**.

      Here is the same in one line. For each class, multiply its predicted total by its actual total. Add the results. Then divide by all the cases, squared.

      $$\frac{{{ said }} \times 20 + {{ 100 - said }} \times 80}{100 \times 100} = {{ m.chance_agreement }}$$

  - heading: From luck to perfect
    text: |
      **Cohen's kappa** tells how far a model has come on the way from luck to perfect.

      $$\text{Kappa} = \frac{\text{accuracy} - \text{chance agreement}}{1 - \text{chance agreement}}$$

      1. The app beats luck by {{ m.accuracy }} − {{ m.chance_agreement }} = {{ m.accuracy - m.chance_agreement }}.
      2. A perfect app would beat luck by 1 − {{ m.chance_agreement }} = {{ 1 - m.chance_agreement }}.
      3. Divide the first by the second. To 2 decimal places, kappa is **{{ fixed(m.kappa, 2) }}**.

      Kappa is 1 for a perfect model, and 0 for one that is no better than luck. Below 0, the model is worse than luck.

  - slip: |
      "There are two classes, so luck gets half of them right." Not always. Our guesser gets {{ percent(m.chance_agreement) }}, because most days are dry and she mostly says "Dry". Always work out the chance agreement from the totals.

      And do not stop at the accuracy. Take luck away from both the top and the bottom.

  - heading: Your turn
    text: |
      "Spam" is the positive class. There are 100 emails.

      {{ n }}
    parts:
      - text: What is the accuracy?
        answer: n.accuracy
        decimals: 2
        hint: Add the two cells whose labels agree, and divide by 100.
      - text: What is the chance agreement?
        answer: n.chance_agreement
        decimals: 2
        hint: For "Spam", the two totals give {{ n.predicted_positives }} × {{ n.actual_positives }}. Do the same for "Not spam". Add, and divide by 100 × 100.
      - text: What is kappa?
        answer: n.kappa
        decimals: 2
        hint: The top is {{ n.accuracy }} − {{ n.chance_agreement }}. The bottom is 1 − {{ n.chance_agreement }}.

  - question: compute-kappa
terms:
  chance agreement: The accuracy that we expect by luck, from guesses that name each class as often as the model does.
  kappa: How far a model has come from luck (0) to perfect (1). Its full name is Cohen's kappa.
formulas:
  Chance agreement: $\frac{\mathrm{(TP + FP)(TP + FN) + (TN + FN)(TN + FP)}}{(\text{all cases})^2}$
  Kappa: $\frac{\text{accuracy} - \text{chance agreement}}{1 - \text{chance agreement}}$
