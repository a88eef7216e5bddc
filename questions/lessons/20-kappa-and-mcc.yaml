title: From kappa to MCC
after: [kappa]
rows: predicted
variables:
  m: matrix(tp=randint(6, 9), fp=randint(4, 5), fn=randint(2, 3), tn=randint(11, 16), labels=["Rain", "Dry"])
  top: m.tp * m.tn - m.fp * m.fn
  product: m.predicted_positives * m.actual_positives * m.actual_negatives * m.predicted_negatives
  n: matrix(tp=randint(6, 8), fp=2, fn=randint(3, 4), tn=randint(9, 12), labels=["Spam", "Not spam"])
  top2: n.tp * n.tn - n.fp * n.fn
  product2: n.predicted_positives * n.actual_positives * n.actual_negatives * n.predicted_negatives
require: fixed(top / fixed(sqrt(product), 1), 2) == fixed(m.mcc, 2)
steps:
  - heading: All four cells in one number
    text: |
      Like kappa, the **Matthews correlation coefficient** (MCC) is hard to fool with a rare class. It tells how closely the predictions follow the actual classes.

      | MCC | The model is |
      |:-:|---|
      | 1 | always right |
      | 0 | no better than luck |
      | −1 | always wrong |

      $$\text{MCC} = \frac{\text{TP} \times \text{TN} - \text{FP} \times \text{FN}}{\sqrt{\text{the four totals, multiplied}}}$$

      The top sets the two right cells against the two wrong ones. The four totals are those of the two rows and the two columns. The sign √ is the *square root*: √25 = 5, because 5 × 5 = 25.

  - heading: An example
    text: |
      "Rain" is the positive class.

      {{ m.labelled }}

      1. Find the top: {{ m.tp }} × {{ m.tn }} − {{ m.fp }} × {{ m.fn }} = {{ top }}.
      2. The rows add up to {{ m.predicted_positives }} and {{ m.predicted_negatives }}. The columns add up to {{ m.actual_positives }} and {{ m.actual_negatives }}.
      3. Multiply the four totals: {{ m.predicted_positives }} × {{ m.predicted_negatives }} × {{ m.actual_positives }} × {{ m.actual_negatives }} = {{ product }}.
      4. Take the square root, which is about {{ fixed(sqrt(product), 1) }}.
      5. Divide the top by that. To 2 decimal places, MCC is **{{ fixed(m.mcc, 2) }}**.

  - slip: |
      It is easy to forget the square root. Then the answer is tiny, even for a good model.

      And under the root, multiply the four **totals**, not the four cells.

      To check your answer, see that it lies between −1 and 1. It is above 0 when TP × TN is more than FP × FN.

      The lazy model never says "positive". One of its totals is 0, so its MCC is undefined.

  - heading: Your turn
    text: |
      "Spam" is the positive class.

      {{ n }}
    parts:
      - text: Find the top, TP × TN − FP × FN.
        answer: top2
        hint: Multiply the two right cells. Multiply the two wrong cells. Then subtract.
        solution: '{{ n.tp }} × {{ n.tn }} − {{ n.fp }} × {{ n.fn }} = {{ top2 }}'
      - text: Multiply the four totals.
        answer: product2
        slips:
          - name: wrong-cells
            value: n.tp * n.fp * n.fn * n.tn
            say: multiplying the four cells, and not the four totals.
        hint: The rows add up to {{ n.predicted_positives }} and {{ n.predicted_negatives }}. Now add up each column.
        solution: '{{ n.predicted_positives }} × {{ n.predicted_negatives }} × {{ n.actual_positives }} × {{ n.actual_negatives }} = {{ product2 }}'
      - text: What is the MCC?
        answer: n.mcc
        decimals: 2
        hint: Divide {{ top2 }} by the square root of {{ product2 }}.

  - question: compute-mcc
terms:
  Matthews correlation coefficient (MCC): How closely the predictions follow the actual classes, from −1 (always wrong) through 0 (luck) to 1 (always right).
formulas:
  MCC: $\mathrm{\frac{TP \times TN - FP \times FN}{\sqrt{(TP+FP)(TP+FN)(TN+FP)(TN+FN)}}}$
