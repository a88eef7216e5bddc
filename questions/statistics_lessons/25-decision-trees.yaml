title: Decision trees
after: [losses]
variables:
  k: pick([2, 3])
  mixed: entropy([k, 5])
  size: k + 5
  after: split_impurity([[5 - k, 0], [k, 5]])
  half: pick([6, 8, 9, 12])
  j: pick([2, 3, 4])
  split: '[[half - j, 0], [j, half]]'
require:
  # The second step is the same from the rounded first.
  - round(round(entropy([j, half]), 3) * (j + half) / (2 * half), 3) == round(split_impurity(split), 3)
steps:
  - heading: Which question sorts best?
    text: |
      Will a flight be late? "Late" and "on time" are its possible **classes**. What we know of it, such as "is it foggy?", are its **features**.

      A **decision tree** sorts the training data by asking about one feature at a time. Each group of cases is a **node**, and a question *splits* it into branches.

      A good split leaves nodes that are nearly all of one class. **Entropy** measures how mixed a node is. For each class's share p, find −p × log₂ p, and add. A share of 0 adds nothing.

      With two classes, a pure node has 0, and an even mix has 1. The unit is the *bit*. On a calculator, log₂ p is ln p / ln 2.

  - heading: An example
    text: |
      Of 10 flights, 5 are late, so the entropy is 1. Now split on fog.

      {{ table(["Branch", "Late", "On time", "Entropy"], ["Fog", 5 - k, 0, 0], ["No fog", k, 5, fixed(mixed, 3)]) }}

      1. "No fog" has −({{ k }}/{{ size }}) log₂({{ k }}/{{ size }}) − (5/{{ size }}) log₂(5/{{ size }}) ≈ {{ fixed(mixed, 3) }}.
      2. Weight each branch by its share of the cases: {{ (5 - k) / 10 }} × 0 + {{ size / 10 }} × {{ fixed(mixed, 3) }} ≈ {{ fixed(after, 2) }}.
      3. The fall in entropy is the **information gain**: 1 − {{ fixed(after, 2) }} = **{{ fixed(1 - after, 2) }}**.

      The tree takes the split with the largest gain.

  - slip: |
      Some people take the plain mean of the branches. But a big branch must count for more: **weight each by its size**. Then subtract from the entropy *before* the split. And use logs to **base 2**, not ln or log₁₀. Entropy is never negative.

      Some trees use the **Gini impurity** in place of entropy. Add the squared shares, and take that *from 1*. An even mix of two classes has 1 − (0.25 + 0.25) = 0.5. Check which is asked for.

  - heading: Your turn
    text: |
      A node with an even mix is split in two. Measure entropy in bits.

      {{ table(["Branch", "Spam", "Not spam"], ["Link"] + split[0], ["No link"] + split[1]) }}
    parts:
      - text: What is the entropy of the branch "No link"?
        answer: entropy(split[1])
        decimals: 3
        hint: Its shares are {{ fraction(j / (j + half)) }} and {{ fraction(half / (j + half)) }}. Find −p × log₂ p for each, and add.
      - text: What is the weighted mean entropy of the two branches?
        answer: split_impurity(split)
        decimals: 3
        hint: The branch "Link" is pure. The other holds {{ j + half }} of the {{ 2 * half }} cases.
      - text: What is the information gain?
        answer: information_gain(split)
        decimals: 3
        hint: Take {{ fixed(split_impurity(split), 3) }} away from the entropy of an even mix.

  - question: nodes-by-entropy
terms:
  feature: Something known about a case, from which a model predicts.
  decision tree: A model that sorts cases by asking about one feature at a time.
  node: A group of cases in a decision tree.
  entropy: How mixed the classes are, in bits.
  information gain: The fall in entropy that a split brings.
  Gini impurity: Another measure of how mixed the classes are.
formulas:
  Entropy: $-\sum p \log_2 p$
  Gini impurity: $1 - \sum p^2$
