title: Averages over classes
after: [one-against-the-rest, f1]
variables:
  cat: '[randint(1, 3), randint(1, 2)]'
  dog: '[randint(2, 4), randint(4, 6)]'
  fox: '[randint(1, 2), randint(4, 5)]'
  m: multiclass(labels=["Cat", "Dog", "Fox"], counts=[[60 - sum(cat), cat[0], cat[1]], [dog[0], 30 - sum(dog), dog[1]], [fox[0], fox[1], 10 - sum(fox)]])
  each: '[m.against_rest(label) for label in m.labels]'
  f: '[fixed(two.f1, 2) for two in each]'
  tp: sum([two.tp for two in each])
  sizes: [20, 50, 30]
  g: '[pick([0.3, 0.4]), pick([0.8, 0.9]), pick([0.6, 0.7])]'
require: fixed(dot(f, [60, 30, 10]) / 100, 2) != m.accuracy
steps:
  - heading: Three classes, one number
    text: |
      Take each class of the garden camera against the rest. Each gets its own F1.

      {{ table([[two.positive, two.actual_positives, two.tp, two.fp, two.fn, fixed(two.f1, 2)] for two in each], header=["Class", "Support", "TP", "FP", "FN", "F1"]) }}

      The **support** of a class is its number of actual cases. A quick way to F1 is 2 × TP/(2 × TP + FP + FN). It gives the same answer as the way that you know.

      We want one number for the whole camera. Should each *class* count the same, or each *animal*? There are three kinds of average. They work in the same way for precision, recall and F1.

  - heading: Macro and weighted
    text: |
      The F1 scores are {{ f[0] }} for 60 cats, {{ f[1] }} for 30 dogs, and {{ f[2] }} for 10 foxes.

      The **macro average** counts each class the same. It is the plain average, or *mean*: add the three, and divide by 3.

      $$\frac{{{ f[0] }} + {{ f[1] }} + {{ f[2] }}}{3} \approx {{ fixed(sum(f) / 3, 2) }}$$

      The **weighted average** counts each class by its support. Multiply each F1 by its support, add, and divide by all the cases.

      $$\frac{{{ f[0] }} \times 60 + {{ f[1] }} \times 30 + {{ f[2] }} \times 10}{100} \approx {{ fixed(dot(f, [60, 30, 10]) / 100, 2) }}$$

      The sign ≈ means "is about". The camera is poor at foxes. The macro average shows that more clearly, so choose it when a small class matters.

  - heading: Micro
    text: |
      The **micro average** adds up the *counts* of all the classes first. Then it uses the formula just once.

      1. All the TP: {{ join([two.tp for two in each], " + ") }} = {{ tp }}.
      2. All the FP: {{ join([two.fp for two in each], " + ") }} = {{ 100 - tp }}.
      3. All the FN: {{ join([two.fn for two in each], " + ") }} = {{ 100 - tp }}.
      4. The micro precision is {{ tp }}/({{ tp }} + {{ 100 - tp }}) = **{{ m.micro_precision }}**. So is the micro recall.

      That is no accident. A cat that is called a dog is an FN for "Cat", and an FP for "Dog". Every mistake is one of each.

      So when each case has one class, micro precision, micro recall and micro F1 all equal the **accuracy**.

  - slip: |
      For macro F1, some people find the macro precision and the macro recall, and put those two into the F1 formula. That usually gives another number.

      Find the **F1 of each class first**. Take the average last.

      And read which average the question wants. Macro divides by the number of *classes*. Weighted divides by the number of *cases*.

  - heading: Your turn
    text: |
      A road camera has these results.

      {{ table(zip(["Bus", "Car", "Van"], sizes, g), header=["Class", "Support", "F1"]) }}
    parts:
      - text: What is the macro F1?
        answer: mean(g)
        proportion: true
        decimals: 2
        hint: Add the three F1 scores, and divide by 3. You do not need the support.
        solution: ({{ join(g, " + ") }})/3 gives {{ answer }}.
      - text: Multiply each F1 by its support, and add the results.
        answer: round(dot(g, sizes))
        hint: Start with {{ g[0] }} × {{ sizes[0] }} for the buses.
        solution: '{{ g[0] }} × {{ sizes[0] }} + {{ g[1] }} × {{ sizes[1] }} + {{ g[2] }} × {{ sizes[2] }} = {{ answer }}'
      - text: What is the weighted F1?
        answer: dot(g, sizes) / sum(sizes)
        proportion: true
        decimals: 2
        slips:
          - name: arithmetic-mean
            value: mean(g)
            say: taking the macro average, which leaves out the support.
        hint: Divide {{ dot(g, sizes) }} by the support of all three classes together.
        solution: '{{ dot(g, sizes) }}/{{ sum(sizes) }} = {{ answer }}'

  - question: macro-average
terms:
  support: The number of actual cases of a class.
  macro average: The plain average of the classes' metrics. Each class counts the same.
  weighted average: An average in which each class counts by its support.
  micro average: A metric that is found from the counts of all the classes, added up.
formulas:
  Macro average: $\frac{\text{metric 1} + \text{metric 2} + \dots}{\text{number of classes}}$
  Weighted average: $\frac{\text{metric 1} \times \text{support 1} + \dots}{\text{all cases}}$
