title: Testing a claim
after: [overfitting, positive-class, f-beta, moving-the-cutoff]
rows: predicted
variables:
  fp: randint(4, 8)
  m: matrix(tp=20 - fp, fp=fp, fn=randint(2, 3), tn=100 - fp, labels=["Rain", "Dry"])
  n: matrix(tp=randint(21, 29), fp=randint(3, 6), fn=randint(9, 14), tn=randint(71, 88), labels=["Spam", "Not spam"])
steps:
  - heading: True for every table?
    text: |
      An exam may give a claim about the metrics, and ask if it is true. It is true only if it holds for **every** table.

      So one table for which it fails is enough to make it false. That table is a **counterexample**.

      1. Write each metric in the claim as a formula in TP, FP, FN and TN.
      2. If the formulas show that it must hold, it is true.
      3. If they do not, try a table whose four cells are very different.

  - heading: An example
    text: |
      "The false positive rate is one minus the precision." Try it on this table.

      {{ m.labelled }}

      1. The false positive rate is FP/(FP + TN) = {{ m.fp }}/{{ m.actual_negatives }} = {{ m.fpr }}.
      2. One minus the precision is FP/(TP + FP) = {{ m.fp }}/{{ m.predicted_positives }} = {{ m.fdr }}.

      They differ, so the claim is **false**.

  - slip: |
      "I tried one table and it worked, so the claim is true." An example can show that a claim is false, but never that it is true.

      Tidy tables mislead most. If FP and FN are equal, precision and recall are equal too, though in most tables they are not.

  - heading: Your turn
    text: |
      "Spam" is the positive class. Test this claim: "Recall stays the same when the other class is taken as positive."

      {{ n }}
    parts:
      - text: What is the recall?
        answer: n.recall
        decimals: 2
        hint: Start from the emails that really are spam.
      - text: Now take "Not spam" as positive. What is the recall?
        answer: n.swapped.recall
        decimals: 2
        hint: Start from the emails that really are not spam.
      - text: So is the claim true or false?
        shuffle: false
        options: ["True", "False"]
        answer: "False"
        hint: Compare your two answers.
        solution: The two recalls differ, so this table is a counterexample.

  - question: true-or-false-block
terms:
  counterexample: One example for which a claim fails. It shows that the claim is false.
