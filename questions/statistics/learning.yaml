# Decision trees

- id: nodes-by-entropy
  topic: learning
  lesson: decision-trees
  level: easy
  tags: [school, university, trees]
  variables:
    s: pick(stories)
    stories:
      - {things: mushrooms, a: edible, b: poisonous}
      - {things: parcels, a: late, b: punctual}
      - {things: seeds, a: sprouted, b: dormant}
    tenths: sorted(sample(integers(0, 5), 4))
    sizes: sample([10, 20, 30, 40, 50, 60], 4)
    fewer: '[t * n // 10 for t, n in zip(tenths, sizes)]'
    nodes: '[sample([f, n - f], 2) for f, n in zip(fewer, sizes)]'
    names: '[join([a, s.a, "and", b, s.b], " ") for a, b in nodes]'
  require: [fewer != sorted(fewer), sizes != sorted(sizes)]
  text: Four nodes of a decision tree hold these numbers of {{ s.things }}. Put the nodes in order of entropy, from the lowest to the highest.
  order: ['{{ names[0] }}', '{{ names[1] }}', '{{ names[2] }}', '{{ names[3] }}']
  marks: 2
  hint: No logarithms are needed. What share of each node is in its smaller class?
  solution: |
    With two classes, entropy rises as the smaller class's share nears one half. The size of the node does not matter.
    {{ table(zip(names, [percent(t / 10) for t in tenths], [fixed(entropy(n), 3) for n in nodes]), header=["Node", "Smaller class", "Entropy (bits)"]) }}

- id: gain-step-by-step
  topic: learning
  lesson: decision-trees
  level: medium
  tags: [university, trees]
  variables:
    s: pick(stories)
    stories:
      - {aim: a gym member will renew, cases: members, classes: [Renewed, Left], tests: [Comes weekly, Lives nearby]}
      - {aim: a flight will be late, cases: flights, classes: [Late, On time], tests: [Evening departure, Strong wind]}
      - {aim: a cutting will take root, cases: cuttings, classes: [Rooted, Died], tests: [Taken in spring, Kept covered]}
    left: '[randint(7, 12), randint(1, 2)]'
    right: '[randint(4, 8), randint(17, 26)]'
    whole: '[a + b for a, b in zip(left, right)]'
    n: sum(whole)
  require: [abs(entropy(left) - entropy(right)) > 0.1, entropy(whole) < 0.97]
  text: |
    A decision tree is to predict whether {{ s.aim }}. A node with {{ n }} {{ s.cases }} is split in two.
    {{ table([s.tests[0]] + s.classes, ["Yes"] + left, ["No"] + right) }}
    Measure entropy in bits, with logarithms to base 2.
  parts:
    - name: before
      text: Find the entropy of the node before the split.
      answer: entropy(whole)
      hint: Add up each column, and turn the two totals into shares.
    - name: after
      text: Find the mean entropy of the two branches, each weighted by its number of {{ s.cases }}.
      answer: split_impurity([left, right])
      marks: 2
      hint: Find the entropy of each row. Multiply it by that row's share of all the {{ s.cases }}, and add.
    - text: Find the information gain of the split.
      answer: before - after
      decimals: 3
      tolerance: 0.001  # Two rounded steps can move the last place.
      lines: 1
      slips:
        - {name: subtracted-backwards, value: after - before, say: 'The gain is how far the entropy falls, so it is never negative.'}
      hint: How far has the entropy fallen?
      solution: ${{ fixed(before, 4) }} - {{ fixed(after, 4) }} \approx {{ answer }}$ bits.

- id: gain-from-cases
  topic: learning
  lesson: decision-trees
  level: hard
  tags: [university, trees]
  variables:
    s: pick(stories)
    stories:
      - {aim: a gym member will renew, cases: members, classes: [Renewed, Left], tests: [Comes weekly, Lives nearby]}
      - {aim: a flight will be late, cases: flights, classes: [Late, On time], tests: [Evening departure, Strong wind]}
      - {aim: a cutting will take root, cases: cuttings, classes: [Rooted, Died], tests: [Taken in spring, Kept covered]}
    cells: '[[randint(2, 4), randint(0, 1)], [randint(1, 2), randint(2, 5)]]'
    cases: 'concat([[[x, y] for i in integers(1, k)] for x, row in zip(["Yes", "No"], cells) for y, k in zip(s.classes, row)])'
    rows: '[[x, pick(["Yes", "No"]), y] for x, y in sample(cases, len(cases))]'
  require: [8 <= len(cases) <= 10, 'sum(cells[0]) != sum(cells[1])', information_gain(cells) > 0.05]
  text: |
    A decision tree is to predict whether {{ s.aim }}. These are its training cases.
    {{ table(rows, header=s.tests + ["Outcome"]) }}
    Find the information gain, in bits, of a first split on "{{ s.tests[0] }}".
  answer: information_gain(cells)
  marks: 3
  lines: 6
  hint: Count each outcome among the "Yes" cases and among the "No" cases. Take their weighted entropy from that of all the cases.
  solution: |
    {{ table([s.tests[0]] + s.classes, ["Yes"] + cells[0], ["No"] + cells[1]) }}
    {{ information_gain(cells).working }}

- id: better-split-by-gini
  topic: learning
  lesson: decision-trees
  level: medium
  tags: [university, trees]
  variables:
    s: pick(stories)
    stories:
      - {aim: a gym member will renew, cases: members, classes: [Renewed, Left], tests: [Comes weekly, Lives nearby]}
      - {aim: a flight will be late, cases: flights, classes: [Late, On time], tests: [Evening departure, Strong wind]}
      - {aim: a cutting will take root, cases: cuttings, classes: [Rooted, Died], tests: [Taken in spring, Kept covered]}
    totals: sample([20, 25, 30, 35, 40], 2)
    splits: '[[[a, b], [totals[0] - a, totals[1] - b]] for a, b in [[randint(8, 18), randint(1, 7)] for k in [1, 2]]]'
    n: sum(totals)
    weighted: '[split_impurity(split, by="gini") for split in splits]'
    best: 0 if weighted[0] < weighted[1] else 1
  require: ['abs(weighted[0] - weighted[1]) > 0.03', 'max(weighted) < gini(totals) - 0.025']
  text: |
    A decision tree is to predict whether {{ s.aim }}. A node with {{ n }} {{ s.cases }} could be split in two ways.
    {{ table([[test, side] + branch for test, split in zip(s.tests, splits) for side, branch in zip(["Yes", "No"], split)], header=["Split", "Branch"] + s.classes) }}
    A branch's Gini impurity is $1 - \sum p^2$. A split's impurity is the mean over its two branches, weighted by their sizes.
  parts:
    - text: Find the Gini impurity of the split on "{{ s.tests[0] }}".
      answer: split_impurity(splits[0], by="gini")
      marks: 2
      hint: Find the impurity of each of its two rows. Multiply it by that row's share of the {{ n }} {{ s.cases }}, and add.
    - text: The tree chooses by Gini impurity. Which split does it make?
      options:
        - {text: '{{ s.tests[0] }}', right: best == 0, say: 'That split leaves more impurity, and the tree takes the one that leaves less.'}
        - {text: '{{ s.tests[1] }}', right: best == 1, say: 'That split leaves more impurity, and the tree takes the one that leaves less.'}
      shuffle: false
      lines: 3
      hint: Work out the other split in the same way. Purer branches are better.
      solution: The first split leaves {{ fixed(weighted[0], 3) }} and the second {{ fixed(weighted[1], 3) }}. The tree takes the lower, **{{ s.tests[best] }}**.

# Naive Bayes

- id: naive-bayes-from-counts
  topic: learning
  lesson: naive-bayes
  level: medium
  tags: [university, naive-bayes]
  variables:
    s: pick(stories)
    stories:
      - {cases: emails, case: email, classes: [Spam, Genuine], signs: [Has a link, Sent at night]}
      - {cases: reviews, case: review, classes: [Fake, Honest], signs: [Gives five stars, Is very short]}
      - {cases: tomato plants, case: plant, classes: [Blighted, Healthy], signs: [Has spots, Has curled leaves]}
    sizes: pick([[20, 80], [30, 70], [40, 60], [30, 120], [60, 90], [60, 140]])
    first: '[sizes[0] * randint(6, 9) // 10, sizes[1] * randint(2, 4) // 10]'
    second: '[sizes[0] * pick([3, 4, 6, 7]) // 10, sizes[1] * randint(1, 4) // 10]'
    n: sum(sizes)
    priors: '[size / n for size in sizes]'
    has: '[a / size for a, size in zip(first, sizes)]'
    lacks: '[1 - b / size for b, size in zip(second, sizes)]'
    likelihoods: '[a * b for a, b in zip(has, lacks)]'
  require: ['lacks[0] != lacks[1]', 'all([a != b for a, b in zip(lacks, priors)])']
  tells: smoothing
  text: |
    A naive Bayes classifier is trained on {{ n }} {{ s.cases }}, with no smoothing. The table counts them.
    {{ table(zip(s.classes, sizes, first, second), header=["Class", "In all"] + s.signs) }}
    For a new {{ s.case }}, "{{ s.signs[0] }}" is true and "{{ s.signs[1] }}" is false. A class's score is its prior probability times the likelihood of these two facts.
  parts:
    - name: one
      text: Find the score of the class "{{ s.classes[0] }}".
      answer: priors[0] * likelihoods[0]
      decimals: 3
      lines: 2
      slips:
        - {name: prior-left-out, value: 'likelihoods[0]', say: That is the likelihood alone. Multiply it by the class's share of all the cases.}
        - {name: absent-as-present, value: 'priors[0] * has[0] * (1 - lacks[0])', say: 'The second fact is false, so use the share of the class without it.'}
        - {name: absent-left-out, value: 'priors[0] * has[0]', say: A fact that is false is evidence too. Multiply by the share of the class without it.}
      hint: Multiply the class's share of all the cases by the shares of that class which agree with each fact.
      solution: $\frac{{{ sizes[0] }}}{{{ n }}} \times \frac{{{ first[0] }}}{{{ sizes[0] }}} \times \frac{{{ sizes[0] - second[0] }}}{{{ sizes[0] }}} = {{ answer }}$
    - name: other
      text: Find the score of the class "{{ s.classes[1] }}".
      answer: priors[1] * likelihoods[1]
      decimals: 3
      lines: 2
      slips:
        - {name: prior-left-out, value: 'likelihoods[1]', say: That is the likelihood alone. Multiply it by the class's share of all the cases.}
        - {name: absent-as-present, value: 'priors[1] * has[1] * (1 - lacks[1])', say: 'The second fact is false, so use the share of the class without it.'}
        - {name: absent-left-out, value: 'priors[1] * has[1]', say: A fact that is false is evidence too. Multiply by the share of the class without it.}
      hint: Do the same with the other row.
      solution: $\frac{{{ sizes[1] }}}{{{ n }}} \times \frac{{{ first[1] }}}{{{ sizes[1] }}} \times \frac{{{ sizes[1] - second[1] }}}{{{ sizes[1] }}} = {{ answer }}$
    - text: What probability does the classifier give to "{{ s.classes[0] }}"?
      answer: one / (one + other)
      proportion: true
      decimals: 2
      lines: 2
      slips:
        - {name: not-normalised, value: one, say: That is the score. Divide it by the sum of both scores.}
        - {name: other-score, value: other / (one + other), say: That is the probability of the other class.}
      hint: Scale the two scores so that they add up to 1.
      solution: $\frac{{{ fixed(one, 3) }}}{{{ fixed(one, 3) }} + {{ fixed(other, 3) }}} \approx {{ answer }}$

- id: smooth-a-word-count
  topic: learning
  lesson: naive-bayes
  level: medium
  tags: [university, naive-bayes]
  variables:
    s: pick(stories)
    stories:
      - {texts: headlines, label: Sport, word: budget}
      - {texts: support requests, label: Billing, word: password}
      - {texts: recipe titles, label: Dessert, word: pepper}
    seen: randint(0, 3)
    words: randint(40, 90)
    vocabulary: randint(25, 60)
  require: words != vocabulary
  tells: smoothing
  text: |
    A multinomial naive Bayes classifier sorts {{ s.texts }}. Its vocabulary has {{ vocabulary }} different words. In the training data, the {{ s.texts }} of the class "{{ s.label }}" hold {{ words }} words in all, repeats included, and the count of "{{ s.word }}" among them is {{ seen }}.

    Estimate P("{{ s.word }}" | {{ s.label }}) with add-one (Laplace) smoothing.
  answer: (seen + 1) / (words + vocabulary)
  decimals: 4
  slips:
    - {name: not-smoothed, value: seen / words, say: That is the estimate without smoothing. Add 1 to the count of every word first.}
    - {name: total-not-raised, value: (seen + 1) / words, say: 'Every word of the vocabulary gains 1, so the total grows too.'}
    - {name: total-raised-by-one, value: (seen + 1) / (words + 1), say: 'Every word of the vocabulary gains 1, so the total grows by {{ vocabulary }}.'}
  hint: Add 1 to the count of every word in the vocabulary. What is the new total?
  solution: Each of the {{ vocabulary }} words gains 1, so the estimate is $\frac{{{ seen }} + 1}{{{ words }} + {{ vocabulary }}} \approx {{ answer }}$.

- id: explain-a-zero-count
  topic: learning
  lesson: naive-bayes
  level: medium
  tags: [university, naive-bayes]
  variables:
    s: pick(stories)
    stories:
      - {case: email, label: Spam, word: invoice}
      - {case: film review, label: Favourable, word: slow}
      - {case: news story, label: Science, word: referee}
  asks: smoothing
  text: |
    A naive Bayes classifier estimates its probabilities as plain shares of the training data. The word "{{ s.word }}" occurs in the training data, but in no {{ s.case }} of the class "{{ s.label }}". A new {{ s.case }} has this word, and many others that point strongly to "{{ s.label }}".

    What probability does the classifier give to "{{ s.label }}", and why? Suggest a remedy.
  marks: 3
  rubric:
    - The probability is zero.
    - The word's estimated probability in that class is zero, and the probabilities are multiplied, so no other word can make up for it.
    - Smooth the estimates, by adding a small number to every count.
  hint: How are the probabilities of the separate words combined?
  solution: The class's score is a product with one factor for each word. The factor for "{{ s.word }}" is zero, so the whole product is zero. Smoothing keeps every factor above zero.

# Nearest neighbours

- id: five-neighbours
  topic: learning
  lesson: nearest-neighbours
  level: easy
  tags: [school, university, nearest-neighbours]
  variables:
    s: pick(stories)
    stories:
      - {thing: melon, features: [Sweetness, Firmness], classes: [Ripe, Unripe]}
      - {thing: song, features: [Pace, Loudness], classes: [Liked, Skipped]}
      - {thing: coffee, features: [Acidity, Bitterness], classes: [Arabica, Robusta]}
    names: [P, Q, R, S, T]
    xs: sample(integers(1, 9), 5)
    ys: sample(integers(1, 9), 5)
    labels: sample(s.classes + s.classes + [pick(s.classes)], 5)
    new: '[randint(3, 7), randint(3, 7)]'
    squares: '[(x - new[0])^2 + (y - new[1])^2 for x, y in zip(xs, ys)]'
    nearest: sorted(names, by=squares)[:3]
    votes: sorted(labels, by=squares)[:3]
    winner: s.classes[0] if count(votes, s.classes[0]) > 1 else s.classes[1]
    dx: abs(xs[0] - new[0])
    dy: abs(ys[0] - new[1])
  require: [dx * dy > 1, 'sqrt(squares[0]) % 1 > 0', min(squares) > 0, 'sorted(squares)[2] < sorted(squares)[3]', len(unique(votes)) == 2]
  text: |
    Five training cases have been rated on two scales.
    {{ table(zip(names, xs, ys, labels), header=["Case"] + s.features + ["Class"]) }}
    A new {{ s.thing }} has {{ lower(s.features[0]) }} {{ new[0] }} and {{ lower(s.features[1]) }} {{ new[1] }}. Use Euclidean distance, with no scaling.
  parts:
    - text: Find its distance from P.
      answer: sqrt(squares[0])
      decimals: 2
      lines: 1
      slips:
        - {name: squared-distance, value: 'squares[0]', say: That is the squared distance. Take its square root.}
        - {name: manhattan, value: dx + dy, say: 'That is the Manhattan distance. Square the two differences, add them, and take the root.'}
      hint: Use Pythagoras' theorem on the two differences.
      solution: $\sqrt{{{ dx }}^2 + {{ dy }}^2} = \sqrt{{{ squares[0] }}} \approx {{ answer }}$
    - text: Which cases are among its three nearest neighbours?
      multiple: true
      shuffle: false
      lines: 3
      options:
        - {text: Case P, right: '"P" in nearest', say: Three other cases are nearer than that one.}
        - {text: Case Q, right: '"Q" in nearest', say: Three other cases are nearer than that one.}
        - {text: Case R, right: '"R" in nearest', say: Three other cases are nearer than that one.}
        - {text: Case S, right: '"S" in nearest', say: Three other cases are nearer than that one.}
        - {text: Case T, right: '"T" in nearest', say: Three other cases are nearer than that one.}
      hint: Squared distances have the same order as distances, and need no roots.
      solution: |
        {{ table(["Case"] + names, ["Squared distance"] + squares) }}
        The three smallest are those of {{ nearest }}.
    - text: Which class does 3-nearest neighbours predict, if each neighbour has one vote?
      shuffle: false
      options:
        - {text: '{{ s.classes[0] }}', right: 'winner == s.classes[0]', say: That class has only one of the three votes.}
        - {text: '{{ s.classes[1] }}', right: 'winner == s.classes[1]', say: That class has only one of the three votes.}
      hint: Look up the class of each of the three.
      solution: The votes are {{ votes }}, so the prediction is **{{ winner }}**.

- id: neighbours-predict-a-number
  topic: learning
  lesson: nearest-neighbours
  level: easy
  tags: [school, university, nearest-neighbours]
  variables:
    s: pick(stories)
    stories:
      - {cases: flats, x: Floor area (m²), y: Weekly rent (€), given: floor area, unit: m², aim: weekly rent in euros, slope: 4}
      - {cases: deliveries, x: Distance (km), y: Time (minutes), given: distance, unit: km, aim: time in minutes, slope: 1.5}
      - {cases: pine trees, x: Girth (cm), y: Age (years), given: girth, unit: cm, aim: age in years, slope: 0.6}
    xs: sorted(sample(integers(30, 95), 7))
    ys: '[round(s.slope * (x + randint(-9, 9))) for x in xs]'
    new: randint(xs[0] + 1, xs[-1] - 1)
    k: randint(2, 4)
    gaps: '[abs(x - new) for x in xs]'
    near: sorted(ys, by=gaps)[:k]
  require: [min(gaps) > 0, 'sorted(gaps)[k - 1] < sorted(gaps)[k]']
  text: |
    A model is trained on seven {{ s.cases }}.
    {{ table([s.x] + xs, [s.y] + ys) }}
    It uses $k$-nearest neighbours with $k = {{ k }}$ and equal weights. Predict the {{ s.aim }} for a {{ s.given }} of {{ new }} {{ s.unit }}.
  answer: mean(near)
  decimals: 1
  slips:
    - {name: nearest-only, value: 'near[0]', say: 'That is the value of the nearest case alone. Take the mean of the nearest {{ k }}.'}
    - {name: all-cases, value: mean(ys), say: 'That is the mean of all seven. Use only the nearest {{ k }}.'}
    - {name: feature-averaged, value: 'mean(sorted(xs, by=gaps)[:k])', say: That is the neighbours' mean in the first row. The prediction comes from the second.}
  hint: Find the {{ k }} values in the first row that are closest to {{ new }}, and look below them.
  solution: The nearest to {{ new }} are {{ sorted(xs, by=gaps)[:k] }}. The mean of their values is $\frac{{{ formula(join(near, " + ")) }}}{{{ k }}} \approx {{ answer }}$.

- id: scale-before-neighbours
  topic: learning
  lesson: nearest-neighbours
  level: hard
  tags: [university, nearest-neighbours]
  variables:
    s: pick(stories)
    stories:
      - {case: customer, small: Age (years), large: Monthly pay (€), centre: [40, 3000], sd: [10, 500]}
      - {case: car, small: Engine power (kW), large: Mass (kg), centre: [90, 1500], sd: [10, 200]}
    names: [P, Q, R, S]
    steps: 'zip(sample([-20, -15, -10, -5, 5, 10, 15, 20], 4), [pick([-1, 1]) * n for n in sample([5, 10, 15, 20], 4)])'
    gaps: '[[a * s.sd[0] // 10, b * s.sd[1] // 10] for a, b in steps]'
    raw: '[dot(gap, gap) for gap in gaps]'
    scaled: '[dot(step, step) / 100 for step in steps]'
    before: sorted(names, by=raw)[0]
    after: sorted(names, by=scaled)[0]
  require: [before != after, 'count(scaled, min(scaled)) == 1']
  text: |
    A new {{ s.case }} is compared with four training cases, by Euclidean distance.
    {{ table([["New"] + s.centre] + [[name, s.centre[0] + a, s.centre[1] + b] for name, (a, b) in zip(names, gaps)], header=["Case", s.small, s.large]) }}
    Over all the training data, the two features have standard deviations of {{ s.sd[0] }} and {{ s.sd[1] }}, in that order. Which case is nearest to the new one once both features are standardised?
  marks: 2
  lines: 4
  shuffle: false
  options:
    - {text: Case P, right: after == "P", say: '{{ "That is the nearest before scaling." if before == "P" else "Another case is nearer." }} Divide each difference by its standard deviation first.'}
    - {text: Case Q, right: after == "Q", say: '{{ "That is the nearest before scaling." if before == "Q" else "Another case is nearer." }} Divide each difference by its standard deviation first.'}
    - {text: Case R, right: after == "R", say: '{{ "That is the nearest before scaling." if before == "R" else "Another case is nearer." }} Divide each difference by its standard deviation first.'}
    - {text: Case S, right: after == "S", say: '{{ "That is the nearest before scaling." if before == "S" else "Another case is nearer." }} Divide each difference by its standard deviation first.'}
  hint: The means cancel in a difference. Divide each difference from the new {{ s.case }} by that feature's standard deviation.
  solution: |
    Measure each difference in standard deviations.
    {{ table([[name, a / 10, b / 10, d] for name, (a, b), d in zip(names, steps, scaled)], header=["Case", "First feature", "Second feature", "Sum of squares"]) }}
    The nearest is **{{ after }}**. Without scaling the second feature would decide almost alone, and {{ before }} would be nearest.

# Gradient descent

- id: two-gradient-steps
  topic: learning
  lesson: gradient-steps
  level: easy
  tags: [university, gradient-descent]
  variables:
    a: randint(2, 4)
    b: pick([-1, 1]) * randint(2, 9)
    c: randint(11, 20)
    start: pick([-4, -3, -2, 2, 3, 4, 5])
    rate: pick([0.05, 0.1])
    slope: 2 * a * start + b
  # No step has more than three figures.
  require: abs(slope) > 3 and (rate * slope * 2 * a * rate * 100) % 1 == 0
  text: Gradient descent is used to minimise the loss $L(w) = {{ a }}w^2 + {{ b }}w + {{ c }}$. It starts at $w = {{ start }}$, with a learning rate of {{ rate }}.
  parts:
    - name: gradient
      text: Find the gradient of the loss at the start.
      answer: slope
      lines: 1
      slips:
        - {name: loss-for-gradient, value: a * start^2 + b * start + c, say: That is the loss itself. Differentiate it first.}
        - {name: factor-left-out, value: a * start + b, say: The derivative of $w^2$ is $2w$.}
      hint: Differentiate, and then put in the starting value.
      solution: $L'(w) = {{ 2 * a }}w + {{ b }}$, so $L'({{ start }}) = {{ answer }}$.
    - name: first
      text: Find $w$ after one step.
      answer: start - rate * gradient
      decimals: 2
      lines: 1
      slips:
        - {name: uphill, value: start + rate * gradient, say: That step goes uphill. Subtract the learning rate times the gradient.}
        - {name: rate-left-out, value: start - gradient, say: Multiply the gradient by the learning rate first.}
      hint: Move against the gradient, by the learning rate times its size.
      solution: ${{ start }} - {{ rate }} \times ({{ gradient }}) = {{ answer }}$
    - text: Find $w$ after a second step.
      answer: first - rate * (2 * a * first + b)
      decimals: 2
      lines: 2
      slips:
        - {name: old-gradient, value: first - rate * gradient, say: That uses the first gradient again. Find the gradient at the new value of $w$.}
      hint: The gradient has changed, as $w$ has.
      solution: The gradient is now $L'({{ first }}) = {{ 2 * a * first + b }}$, and ${{ first }} - {{ rate }} \times ({{ 2 * a * first + b }}) = {{ answer }}$.

- id: gradient-step-for-a-line
  topic: learning
  lesson: gradient-steps
  level: hard
  tags: [university, gradient-descent]
  variables:
    xs: sorted(sample(integers(1, 6), 4))
    ys: '[3 * x + randint(-2, 3) for x in xs]'
    w: pick([1, 2, 4, 5])
    b: randint(1, 3)
    rate: pick([0.01, 0.02])
    errors: '[w * x + b - y for x, y in zip(xs, ys)]'
  require: ['8 < abs(dot(errors, xs)) < 200', sum(errors) != 0]
  text: |
    The model $\hat{y} = wx + b$ is fitted to four points by gradient descent.
    {{ table(["$x$"] + xs, ["$y$"] + ys) }}
    The loss is $L = \frac{1}{4} \sum (\hat{y} - y)^2$. At present $w = {{ w }}$ and $b = {{ b }}$.
  parts:
    - name: gradient
      text: Find $\partial L / \partial w$.
      answer: 2 * dot(errors, xs) / 4
      decimals: 1
      marks: 2
      slips:
        - {name: factor-left-out, value: 'dot(errors, xs) / 4', say: Differentiating the square brings down a factor of 2.}
        - {name: not-averaged, value: '2 * dot(errors, xs)', say: 'The loss is a mean, so divide by 4.'}
        - {name: subtracted-backwards, value: '-dot(errors, xs) / 2', say: The sign is reversed. Each error is the prediction less the actual value.}
        - {name: other-coefficient, value: sum(errors) / 2, say: 'That is the derivative with respect to $b$. For $w$, multiply each error by its $x$.'}
      hint: By the chain rule, each point adds $2(\hat{y} - y)x$ to the sum.
      solution: |
        {{ table(["$\hat{y}$"] + [w * x + b for x in xs], ["$\hat{y} - y$"] + errors, ["$(\hat{y} - y)x$"] + [e * x for e, x in zip(errors, xs)]) }}
        $$\frac{\partial L}{\partial w} = \frac{2}{4} \sum (\hat{y} - y)x = \frac{2}{4} \times ({{ dot(errors, xs) }}) = {{ answer }}$$
    - text: Find $w$ after one step on all four points, with a learning rate of {{ rate }}.
      answer: w - rate * gradient
      decimals: 3
      lines: 1
      slips:
        - {name: uphill, value: w + rate * gradient, say: That step goes uphill. Subtract the learning rate times the gradient.}
      hint: Move against the gradient, by the learning rate times its size.
      solution: ${{ w }} - {{ rate }} \times ({{ gradient }}) = {{ answer }}$

- id: effect-of-the-learning-rate
  topic: learning
  lesson: gradient-steps
  level: medium
  tags: [university, gradient-descent]
  variables:
    a: pick([2, 5, 10])
    start: randint(2, 9)
    factor: pick(pick([[0.2, 0.4, 0.6, 0.8], [-0.2, -0.4, -0.6, -0.8], [-1], [-1.2, -1.4, -2, -3]]))
    rate: (1 - factor) / (2 * a)
    why: 'join(["Here each step multiplies w by ", factor, "."])'
  text: Gradient descent is run on the loss $L(w) = {{ a }}w^2$, from $w = {{ start }}$, with a learning rate of {{ rate }}. What happens to $w$ as the steps go on?
  lines: 2
  options:
    - {text: It nears 0 and stays on one side of it., right: factor > 0, say: 'That needs each step to stop short of 0. {{ why }}'}
    - {text: It nears 0 and changes sign at each step., right: -1 < factor < 0, say: 'That needs each step to pass 0 and land closer to it. {{ why }}'}
    - {text: It jumps between the same two values., right: factor == -1, say: 'That needs each step to land just as far away on the other side. {{ why }}'}
    - {text: It moves ever farther away from 0., right: factor < -1, say: 'That needs each step to land farther from 0 than it began. {{ why }}'}
  hint: Work out one step. By what number has $w$ been multiplied?
  solution: |
    The gradient is ${{ 2 * a }}w$, so a step turns $w$ into $w - {{ rate }} \times {{ 2 * a }}w$, which is $w$ times ${{ factor }}$. The values run {{ [start * factor^n for n in integers(0, 3)] }}, and so on.

# Cross-validation

- id: count-the-fits
  topic: learning
  lesson: cross-validation
  level: easy
  tags: [school, university, cross-validation]
  variables:
    s: pick(stories)
    stories:
      - {cases: photos, setting: tree depths}
      - {cases: loan records, setting: penalty strengths}
      - {cases: voice clips, setting: network sizes}
    k: pick([4, 5, 8, 10])
    fold: randint(30, 150, step=10)
    n: k * fold
    settings: randint(3, 9)
  require: settings != k
  text: A team compares {{ settings }} {{ s.setting }} by {{ k }}-fold cross-validation on {{ n }} {{ s.cases }}. Then it takes the best of these settings, and trains one last model on all the data.
  parts:
    - text: During the cross-validation, on how many {{ s.cases }} is each model trained?
      answer: n - fold
      lines: 1
      slips:
        - {name: held-out-fold, value: fold, say: That is the fold that is held out. The model is trained on the rest.}
        - {name: none-held-out, value: n, say: 'One fold is held out, to score the model on.'}
      hint: One fold is held out each time.
      solution: A fold has {{ n }} / {{ k }} = {{ fold }} {{ s.cases }}, which leaves {{ n }} − {{ fold }} = {{ answer }}.
    - text: How many models are trained in all, the last one included?
      answer: settings * k + 1
      lines: 1
      slips:
        - {name: last-fit-left-out, value: settings * k, say: That counts the cross-validation alone. Add the last model.}
        - {name: one-fit-a-setting, value: settings + 1, say: Each setting is trained once for each fold.}
        - {name: one-fold-short, value: settings * (k - 1) + 1, say: 'Each of the {{ k }} folds is held out once, so each setting is trained {{ k }} times.'}
      hint: For each setting, every fold is held out once.
      solution: '{{ settings }} × {{ k }} + 1 = {{ answer }}'

- id: choose-by-cross-validation
  topic: learning
  lesson: cross-validation
  level: medium
  tags: [school, university, cross-validation]
  variables:
    depths: pick([[2, 4, 8, 16], [1, 3, 6, 12], [2, 5, 10, 20]])
    aim: randint(0, 3)
    folds: '[[14 + 3 * abs(n - aim) + randint(-4, 4) for fold in integers(1, 4)] for n in integers(0, 3)]'
    means: '[mean(row) for row in folds]'
    training: '[round(error * share) for error, share in zip(means, [0.9, 0.6, 0.3, 0.1])]'
    best: sorted(depths, by=means)[0]
    rows: zip(depths, training, folds)
  require: ['sorted(means)[1] - min(means) >= 1', 'all([a > b for a, b in zip(training[:3], training[1:])])']
  text: |
    Decision trees of four depths are compared by 4-fold cross-validation, with folds of equal size. The table gives each tree's error in per cent, on its training data and on each fold when that was held out.
    {{ table([[depth, own] + row for depth, own, row in rows], header=["Depth", "Training", "Fold 1", "Fold 2", "Fold 3", "Fold 4"]) }}
  parts:
    - text: Find the cross-validation error of depth {{ depths[1] }}.
      answer: means[1] / 100
      percent: true
      decimals: 2
      lines: 1
      slips:
        - {name: training-included, value: 'mean([training[1]] + folds[1]) / 100', say: That includes the training error. Use the held-out folds alone.}
        - {name: not-averaged, value: 'sum(folds[1]) / 100', say: That is the sum. Divide it by the number of folds.}
      hint: Take the mean over the held-out folds.
      solution: $\frac{{{ formula(join(folds[1], " + ")) }}}{4} = {{ means[1] }}$ per cent
    - text: Which depth is best by cross-validation?
      shuffle: false
      lines: 2
      options:
        - {text: 'Depth {{ depths[0] }}', right: 'best == depths[0]', say: Another depth has a lower mean error on the held-out folds.}
        - {text: 'Depth {{ depths[1] }}', right: 'best == depths[1]', say: Another depth has a lower mean error on the held-out folds.}
        - {text: 'Depth {{ depths[2] }}', right: 'best == depths[2]', say: Another depth has a lower mean error on the held-out folds.}
        - {text: 'Depth {{ depths[3] }}', right: 'best == depths[3]', say: 'That has the lowest training error, but another depth does better on the held-out folds.'}
      hint: Compare the means over the held-out folds. Training error favours the deepest tree.
      solution: |
        {{ table(["Depth"] + depths, ["Mean error (%)"] + [fixed(m, 2) for m in means]) }}
        The lowest is that of **depth {{ best }}**.

- id: leave-one-out-by-hand
  topic: learning
  lesson: cross-validation
  level: hard
  tags: [university, cross-validation]
  variables:
    s: pick(["daily sales of a market stall", "waiting times at a clinic", "weekly faults on a production line"])
    base: randint(4, 12)
    ys: '[base + 3 * n for n in sample(integers(0, 7), 4)]'
    guesses: '[mean(ys[:n] + ys[n + 1:]) for n in integers(0, 3)]'
    errors: '[y - guess for y, guess in zip(ys, guesses)]'
  text: |
    A baseline model for the {{ s }} always predicts the mean of its training values. There are four observations: {{ ys }}.

    Find the model's mean squared error by leave-one-out cross-validation.
  answer: mean([e^2 for e in errors])
  decimals: 1
  marks: 3
  lines: 5
  slips:
    - {name: none-held-out, value: 'mean([(y - mean(ys))^2 for y in ys])', say: That is the training error. Predict each value from the mean of the other three.}
    - {name: not-averaged, value: 'dot(errors, errors)', say: That is the sum of the squared errors. Divide it by 4.}
    - {name: other-loss, value: 'mean([abs(e) for e in errors])', say: That is the mean absolute error. Square each error.}
  hint: Leave out each value in turn, and predict it by the mean of the other three.
  solution: |
    {{ table(["Left out"] + ys, ["Mean of the rest"] + guesses, ["Squared error"] + [e^2 for e in errors]) }}
    The mean of the squared errors is {{ answer }}.

- id: spot-the-leaks
  topic: learning
  lesson: cross-validation
  level: hard
  tags: [university, cross-validation]
  text: A team uses cross-validation to estimate how well its model will do on new patients. Which of these let information from the held-out cases leak into the model?
  multiple: true
  show: 4
  marks: 2
  options:
    - {text: 'Choosing the features most related to the outcome on all the data, and then making the folds', right: true}
    - {text: 'Copying the cases of the rare class, and then making the folds at random', right: true}
    - {text: 'Letting one patient''s repeated scans fall into different folds', right: true}
    - {text: 'Filling each missing value with the mean of its class over all the data, and then making the folds', right: true}
    - {text: 'Scaling each held-out fold with the mean and standard deviation of the training folds', say: 'Those figures come from the training folds alone, so nothing leaks.'}
    - {text: 'Choosing the features afresh in each round, on the training folds', say: 'The held-out fold has no part in that choice, so nothing leaks.'}
    - {text: 'Shuffling the patients at random, and then making the folds', say: Shuffling tells the model nothing about the held-out patients.}
    - {text: 'Copying the cases of the rare class within the training folds of each round', say: 'No copy reaches the held-out fold, so nothing leaks.'}
  hint: For each one, ask whether the trained model would differ if the held-out patients had never been seen.
  solution: A step leaks if it uses the held-out cases, or puts near copies of them among the training cases. Whatever is learnt from data must be learnt again in each round, from the training folds alone.

# Bias and variance

- id: bias-and-variance-by-hand
  topic: learning
  lesson: bias-and-variance
  level: medium
  tags: [university, bias-variance]
  variables:
    s: pick(["the journey time of one route, in minutes", "the yield of one field, in tonnes", "the price of one used textbook, in euros"])
    truth: randint(25, 60)
    shift: pick([-5, -4, -3, -2, 2, 3, 4, 5])
    four: '[randint(-4, 4) for n in integers(1, 4)]'
    gaps: four + [-sum(four)]
    predictions: '[truth + shift + gap for gap in gaps]'
    noise: randint(2, 9)
  require: ['abs(gaps[4]) <= 5', 'dot(gaps, gaps) >= 10']
  text: |
    A method predicts {{ s }}. Trained on five different samples, it gives {{ predictions }}. Treat these as all its possible predictions, each equally likely.

    The true mean value is {{ truth }}. An observed value is this plus independent noise of variance {{ noise }}.
  parts:
    - name: bias
      text: Find the bias, as the mean prediction less the true mean.
      answer: shift
      lines: 1
      slips:
        - {name: subtracted-backwards, value: -shift, say: The sign is reversed. Take the true mean from the mean prediction.}
        - {name: squared, value: shift^2, say: That is the squared bias.}
      hint: Start with the mean of the five predictions.
      solution: The mean prediction is {{ truth + shift }}, and ${{ truth + shift }} - {{ truth }} = {{ answer }}$.
    - name: spread
      text: Find the variance of the predictions. Divide by 5.
      answer: variance(predictions, population=true)
      decimals: 1
      slips:
        - {name: about-the-truth, value: 'mean([(p - truth)^2 for p in predictions])', say: That measures from the true mean. Variance measures from the mean prediction.}
      hint: Square each prediction's distance from the mean prediction.
    - text: Find the expected squared error in predicting an observed value.
      answer: bias^2 + spread + noise
      decimals: 1
      lines: 1
      slips:
        - {name: noise-left-out, value: bias^2 + spread, say: 'Add the variance of the noise, which no method can remove.'}
        - {name: bias-not-squared, value: bias + spread + noise, say: The bias is squared in this sum.}
        - {name: noise-squared, value: bias^2 + spread + noise^2, say: 'The noise is given as a variance already, so it is not squared.'}
      hint: The error has three parts, and one of them does not depend on the method.
      solution: $\text{bias}^2 + \text{variance} + \text{noise} = {{ bias }}^2 + {{ spread }} + {{ noise }} = {{ answer }}$

- id: diagnose-bias-or-variance
  topic: learning
  lesson: bias-and-variance
  level: easy
  tags: [school, university, bias-variance]
  variables:
    task: pick(["reads handwritten postcodes", "names birds from their songs", "finds cracks in photos of bridges"])
    is_biased: pick([true, false])
    is_variable: pick([true, false])
    floor: randint(1, 4)
    training: floor + (randint(10, 16) if is_biased else randint(0, 1))
    validation: training + (randint(10, 16) if is_variable else 1)
    facts: 'join(["The training error is ", "far above" if is_biased else "close to", " the best possible, and the validation error is ", "far above" if is_variable else "close to", " the training error."])'
  text: A model {{ task }}. The lowest error that any model could reach is about {{ floor }}%. This one has an error of {{ training }}% on its training data, and {{ validation }}% on a large validation set from the same source. What does that suggest?
  shuffle: false
  options:
    - {text: High bias and low variance, right: is_biased and not is_variable, say: '{{ facts }}'}
    - {text: Low bias and high variance, right: is_variable and not is_biased, say: '{{ facts }}'}
    - {text: High bias and high variance, right: is_biased and is_variable, say: '{{ facts }}'}
    - {text: Low bias and low variance, right: not is_biased and not is_variable, say: '{{ facts }}'}
  hint: Look at two gaps. One is from the best possible error to the training error, and the other from there to the validation error.
  solution: '{{ facts }} The first gap reflects bias and the second variance, so this suggests **{{ lower(answer) }}**.'

- id: what-moves-the-variance
  topic: learning
  lesson: bias-and-variance
  level: medium
  tags: [university, bias-variance]
  text: Match each change to its usual effect on a model. An effect may be used more than once.
  show: 4
  marks: 2
  match:
    Raising $k$ in $k$-nearest neighbours: More bias, less variance
    Pruning a decision tree: More bias, less variance
    Strengthening a ridge penalty: More bias, less variance
    Raising the degree of a fitted polynomial: Less bias, more variance
    Letting a tree's leaves hold fewer cases: Less bias, more variance
    Weakening a lasso penalty: Less bias, more variance
    Fitting the same straight-line model to far more data: About the same bias, less variance
    Averaging many deep trees, each grown on a bootstrap sample: About the same bias, less variance
  hint: Does the change let the model bend more to its training data, or less, or does it only steady the fit?
  solution: A more flexible model follows the true pattern better, but also follows the noise, so it has less bias and more variance. A stiffer one does the opposite. More data, or averaging many fits, steadies a model without making it stiffer.
