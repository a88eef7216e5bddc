# A `tolerance` here is what steps kept to three significant figures can move the answer by.

# Describing one variable

- id: spread-of-a-sample
  topic: regression
  lesson: mean-and-spread
  level: easy
  tags: [school, university, describing]
  variables:
    stories:
      - {intro: A baker weighs five loaves from one batch., case: Loaf, what: Mass (g), mean: 410, sd: 7}
      - {intro: A commuter times five of her journeys to work., case: Journey, what: Time (min), mean: 38, sd: 6}
      - {intro: A gardener measures five sunflowers from one bed., case: Plant, what: Height (cm), mean: 165, sd: 9}
    s: pick(stories)
    x: normal_sample(5, s.mean + randint(-5, 5), s.sd, places=0, exact=true)
  text: |
    {{ s.intro }}

    {{ table([s.case] + integers(1, 5), [s.what] + x) }}
  parts:
    - name: v
      text: Find the sample variance, which divides by $n - 1$.
      answer: variance(x)
      decimals: 1
      marks: 2
      hint: Find the mean, square each value's distance from it, and add the squares up.
    - text: Find the sample standard deviation.
      answer: sqrt(v)
      decimals: 2
      tolerance: 0.01
      slips:
        - name: divided-by-n
          value: stdev(x, population=true)
          say: That comes from dividing by $n$. A sample's variance divides by $n - 1$.
      hint: The variance is in squared units. Undo the squaring.
      solution: The standard deviation is the root of the variance, $\sqrt{{{ variance(x) }}}$, which is {{ answer }}.

- id: quartiles-and-an-outlier
  topic: regression
  lesson: quartiles
  level: medium
  tags: [school, university, describing]
  variables:
    x: sample(sample(integers(14, 48), 8) + [randint(52, 85)], 9)
    q1: quantile(x, 0.25)
    q3: quantile(x, 0.75)
    fence: q3 + 1.5 * (q3 - q1)
  require:
    - abs(max(x) - fence) >= 2
    - sorted(x)[7] < fence and min(x) > q1 - 1.5 * (q3 - q1)
  text: |
    A clinic notes how long nine patients wait.

    {{ table(["Patient"] + integers(1, 9), ["Wait (min)"] + x) }}

    Take the quartiles to be the 3rd and the 7th of the nine values in order.
  parts:
    - name: iqr
      text: Find the interquartile range, in minutes.
      answer: round(q3 - q1)
      slips:
        - name: range-for-iqr
          value: max(x) - min(x)
          say: That is the range of all the values. The interquartile range spans the middle half.
        - name: not-sorted
          value: abs(x[6] - x[2])
          say: Put the values in order before you count along them.
      hint: Put the values in order first.
      solution: In order, the waits are {{ sorted(x) }}. So the interquartile range is {{ q3 }} − {{ q1 }} = {{ answer }}.
    - text: A wait is an outlier if it lies more than 1.5 interquartile ranges above the upper quartile. Find that limit, in minutes.
      answer: round(q3) + 1.5 * iqr
      decimals: 1
      slips:
        - name: fence-from-median
          value: median(x) + 1.5 * (q3 - q1)
          say: Measure from the upper quartile, and not from the median.
        - name: fence-not-added
          value: 1.5 * (q3 - q1)
          say: That is the distance. Add it to the upper quartile.
      hint: Start from the upper quartile.
      solution: The limit is {{ q3 }} + 1.5 × {{ iqr }} = {{ answer }}. The longest wait, {{ max(x) }} minutes, is {{ "above it, so it is an outlier" if max(x) > fence else "below it, so it is not an outlier" }}.

- id: change-of-units
  topic: regression
  lesson: mean-and-spread
  level: easy
  tags: [school, university, describing]
  variables:
    stories:
      - {intro: The lengths of a taxi's journeys have, unit: km, rule: Each fare is, each: for every kilometre, what: fares, low: 5, high: 9}
      - {intro: The times for which a boat is hired have, unit: hours, rule: Each hire costs, each: for every hour, what: costs, low: 3, high: 5}
    s: pick(stories)
    centre: uniform(s.low, s.high, step=0.1)
    sd: uniform(0.6, 1.6, step=0.1)
    rate: randint(2, 6)
    fee: randint(3, 9)
  text: '{{ s.intro }} a mean of {{ fixed(centre, 1) }} {{ s.unit }} and a standard deviation of {{ fixed(sd, 1) }} {{ s.unit }}. {{ s.rule }} €{{ fee }}, plus €{{ rate }} {{ s.each }}.'
  parts:
    - text: Find the mean of the {{ s.what }}.
      answer: fee + rate * centre
      decimals: 2
      unit: €
      slips:
        - name: shift-left-out
          value: rate * centre
          say: The fixed charge raises every amount, so it raises the mean too.
      hint: The mean changes just as each value does.
      solution: '{{ fee }} + {{ rate }} × {{ fixed(centre, 1) }} = {{ answer }}'
    - text: Find the standard deviation of the {{ s.what }}.
      answer: rate * sd
      decimals: 2
      unit: €
      slips:
        - name: spread-shifted
          value: fee + rate * sd
          say: The fixed charge moves every amount alike, so it adds nothing to the spread.
        - name: factor-squared
          value: rate^2 * sd
          say: The variance grows by the square of the factor, but the standard deviation by the factor itself.
        - name: spread-unchanged
          value: sd
          say: Multiplying every value stretches the gaps between them.
      hint: Ask what adding a fixed amount does to the gaps between values, and what multiplying does.
      solution: The fixed charge leaves the spread as it is, and the rate multiplies it. So it is {{ rate }} × {{ fixed(sd, 1) }} = {{ answer }}.

- id: compare-box-plots
  topic: regression
  lesson: quartiles
  level: easy
  tags: [school, university, describing]
  variables:
    a: '[5 * v for v in sorted(sample(integers(3, 15), 5))]'
    b: '[5 * v for v in sorted(sample(integers(3, 15), 5))]'
    limit: pick([a[1], a[3]])
  require:
    - all([max(v[4] - v[3], v[1] - v[0]) <= 1.5 * (v[3] - v[1]) for v in [a, b]])
    - a[2] != b[2] and a[3] - a[1] != b[3] - b[1] and a[4] - a[0] != b[4] - b[0]
  text: |
    The box plots show the delivery times of two parcel services, Red and Blue.

    {{ boxplot(a, b, names=["Red", "Blue"], axis="Delivery time (hours)") }}

    Which of these statements are true?
  multiple: true
  partial: true
  marks: 2
  options:
    - text: Red has the higher median.
      right: a[2] > b[2]
      say: The median is the line inside the box. It is {{ a[2] }} for Red and {{ b[2] }} for Blue.
    - text: Blue has the larger interquartile range.
      right: b[3] - b[1] > a[3] - a[1]
      say: The interquartile range is the length of the box. It is {{ a[3] - a[1] }} for Red and {{ b[3] - b[1] }} for Blue.
    - text: Red has the larger range.
      right: a[4] - a[0] > b[4] - b[0]
      say: The range runs from the end of one whisker to the end of the other. It is {{ a[4] - a[0] }} for Red and {{ b[4] - b[0] }} for Blue.
    - text: About a quarter of Red's parcels took more than {{ limit }} hours.
      right: limit == a[3]
      say: That is the lower quartile, so about three quarters of them took longer.
  hint: The box runs from the lower to the upper quartile, with a line at the median. Here the whiskers reach the smallest and the largest value.
  solution: |
    {{ table(["Service", "Lower quartile", "Median", "Upper quartile", "Interquartile range", "Range"], ["Red", a[1], a[2], a[3], a[3] - a[1], a[4] - a[0]], ["Blue", b[1], b[2], b[3], b[3] - b[1], b[4] - b[0]]) }}

    About a quarter of the values lie above the upper quartile, and three quarters above the lower one.

- id: read-a-histogram
  topic: regression
  lesson: quartiles
  level: easy
  tags: [school, university, describing]
  variables:
    shape: '[randint(3, 8), randint(8, 12), randint(5, 9), randint(3, 6), randint(1, 4)]'
    counts: pick([shape, shape[::-1]])
    ages: '[25 + 10 * k for k in integers(0, 4) for each in integers(1, counts[k])]'
    n: sum(counts)
    bar: randint(2, 3)
    middle: (median(ages) - 20) // 10
  require: median(ages) % 10 == 5 and all([abs(2 * sum(counts[:k]) - n) > 1 for k in integers(1, 4)])
  text: |
    The histogram shows the ages of the members of a choir. Each bar includes its left edge, and not its right.

    {{ histogram(ages, width=10, start=20, axes=["Age (years)", "Members"]) }}
  parts:
    - text: What percentage of the members are aged {{ 20 + 10 * bar }} or over?
      answer: sum(counts[bar:]) / n
      percent: true
      slips:
        - name: one-bar
          value: counts[bar] / n
          say: That is one bar alone. Add the bars to its right as well.
        - name: other-side
          value: sum(counts[:bar]) / n
          say: That is the share who are younger.
      hint: Add up the heights of the bars from that age on, and divide by the total of all the heights.
      solution: The bars have heights {{ counts }}, which add up to {{ n }}. Those from {{ 20 + 10 * bar }} on add up to {{ sum(counts[bar:]) }}, and {{ sum(counts[bar:]) }}/{{ n }} is {{ answer }}.
    - text: In which bar does the median age lie?
      shuffle: false
      options:
        - {text: 20 to 30, right: middle == 0, say: Fewer than half of the members are under 30.}
        - {text: 30 to 40, right: middle == 1, say: Fewer than half of the members are under 40.}
        - {text: 40 to 50, right: middle == 2, say: 'That is the middle of the axis. The median is the age of the middle member.'}
        - {text: 50 to 60, right: middle == 3, say: More than half of the members are under 50.}
        - {text: 60 to 70, right: middle == 4, say: More than half of the members are under 60.}
      hint: Add up the heights from the left until you pass half of the members.
      solution: The running totals are {{ [sum(counts[:k]) for k in integers(1, 5)] }}. They pass half of {{ n }} in the bar from {{ 20 + 10 * middle }} to {{ 30 + 10 * middle }}.

# Correlation

- id: correlation-from-data
  topic: regression
  lesson: correlation
  level: medium
  tags: [school, university, correlation]
  variables:
    stories:
      - {intro: A café notes the midday temperature and its sales of soup on five days., case: Day, x: Temperature (°C), y: Bowls sold, low: 3, mean: 34, sd: 7, sign: -1}
      - {intro: Five students say how long they revised for a test., case: Student, x: Revision (hours), y: Mark, low: 1, mean: 61, sd: 9, sign: 1}
      - {intro: A shop tests the batteries of five used phones., case: Phone, x: Age (months), y: Battery life (hours), low: 6, mean: 21, sd: 4, sign: -1}
    s: pick(stories)
    gaps: [[-4, -2, 0, 1, 5], [-5, -1, 0, 2, 4], [-3, -2, 0, 2, 3], [-4, -3, 1, 2, 4], [-4, -2, -1, 3, 4], [-5, -2, 1, 2, 4], [-3, -2, -1, 1, 5], [-4, -1, 0, 2, 3]]
    centre: s.low + randint(5, 8)
    x: '[centre + gap for gap in pick(gaps)]'
    y: correlated_sample(x, s.sign * uniform(0.55, 0.9), s.mean, s.sd, places=0)
  text: |
    {{ s.intro }}

    {{ table([s.case] + integers(1, 5), [s.x] + x, [s.y] + y) }}

    Find Pearson's correlation coefficient, $r$.
  answer: cor(x, y)
  decimals: 2
  marks: 3
  lines: 6
  hint: Subtract each row's mean from its values. Then find $S_{xy}$, the sum of the products, and $S_{xx}$ and $S_{yy}$, the sums of the squares.

- id: correlation-from-a-plot
  topic: regression
  lesson: correlation
  level: easy
  tags: [school, university, correlation]
  variables:
    r: pick([-0.95, -0.6, 0, 0.6, 0.95])
    x: normal_sample(40, 50, 12, exact=true)
    y: correlated_sample(x, r, randint(48, 58), randint(8, 12))
    look: '"show no trend" if r == 0 else ("rise" if r > 0 else "fall") + " from left to right, " + ("close to a line" if abs(r) > 0.9 else "in a loose cloud")'
  require: 0 < min(min(x), min(y)) and max(max(x), max(y)) < 100
  text: |
    Forty students each sat two tests.

    {{ scatter(x, y, axes=["Score in test 1", "Score in test 2"]) }}

    Which of these is closest to the correlation between the two scores?
  shuffle: false
  options:
    - {text: '−0.95', right: r == -0.95, say: That would need points that fall from left to right and lie close to a line.}
    - {text: '−0.6', right: r == -0.6, say: That would need a loose cloud that falls from left to right.}
    - {text: '0', right: r == 0, say: That would need a cloud that neither rises nor falls.}
    - {text: '0.6', right: r == 0.6, say: That would need a loose cloud that rises from left to right.}
    - {text: '0.95', right: r == 0.95, say: That would need points that rise from left to right and lie close to a line.}
  hint: The sign says whether the points rise or fall. The size says how close they lie to a line.
  solution: The points {{ look }}, so $r \approx {{ r }}$.

- id: what-correlation-means
  topic: regression
  lesson: residuals
  level: medium
  tags: [school, university, correlation]
  variables:
    r: pick([-1, 1]) * uniform(0.55, 0.85)
    what: '"the day of the year on which it flowers" if r > 0 else "the length of its growing season in days"'
  text: For each of 60 orchards, $x$ is its height above the sea in metres, and $y$ is {{ what }}. The correlation is $r = {{ fixed(r, 2) }}$. Which of these statements follow?
  multiple: true
  partial: true
  marks: 2
  show: 5
  options:
    - text: The least-squares line of $y$ on $x$ slopes upwards.
      right: r > 0
      say: The slope has the same sign as $r$.
    - text: The least-squares line of $y$ on $x$ slopes downwards.
      right: r < 0
      say: The slope has the same sign as $r$.
    - text: With the heights in feet, $r$ would be the same.
      right: true
    - text: With $x$ and $y$ exchanged, $r$ would be the same.
      right: true
    - text: The least-squares line explains about {{ percent(r^2, 0) }} of the variation in $y$.
      right: true
    - text: The least-squares line explains about {{ percent(abs(r), 0) }} of the variation in $y$.
      slip: r-for-r-squared
      say: The share that is explained is $r^2$, and not $r$.
    - text: The slope of the least-squares line is {{ fixed(r, 2) }}.
      slip: r-for-slope
      say: The slope is $r$ times the ratio of the two standard deviations, which are not given.
    - text: The value of $r$ alone proves that height causes the differences in $y$.
      say: A correlation alone does not show a cause, as the orchards may differ in other ways too.
  hint: A correlation has no units, and treats the two variables alike.
  solution: The slope is $r \, s_y / s_x$, so it has the sign of $r$ but not its size. A change of units, or exchanging the variables, leaves $r$ as it is. The line explains $r^2 \approx {{ fixed(r^2, 2) }}$ of the variation. No correlation proves a cause.

- id: correlation-is-not-cause
  topic: regression
  lesson: correlation
  level: medium
  tags: [school, university, correlation]
  variables:
    stories:
      - {cases: days in a seaside town, x: sales of ice cream, y: cases of sunburn, claim: selling less ice cream would prevent sunburn, third: sunny weather}
      - {cases: children in a primary school, x: shoe size, y: reading score, claim: large feet help children to read, third: the child's age}
      - {cases: house fires, x: the number of firefighters sent, y: the cost of the damage, claim: sending fewer firefighters would reduce the damage, third: the size of the fire}
    s: pick(stories)
    n: randint(40, 90, step=5)
    r: uniform(0.62, 0.84)
  text: Across {{ n }} {{ s.cases }}, the correlation between {{ s.x }} and {{ s.y }} is {{ fixed(r, 2) }}. A reporter concludes that {{ s.claim }}. Explain why this does not follow, and suggest what else could produce the correlation.
  marks: 2
  rubric:
    - A correlation in observed data shows that two things go together, and not that one causes the other.
    - Names a third variable that raises both, such as {{ s.third }}.
  hint: Look for something that would make both of them large at once.
  solution: The data were only observed, so the correlation does not show what a change in one variable would do to the other. A third variable, {{ s.third }}, raises both, and would give this correlation even if neither had any effect on the other.

# The least-squares line

- id: line-from-data
  topic: regression
  lesson: fitted-line
  level: medium
  tags: [school, university, least-squares]
  variables:
    stories:
      - {intro: A grower gives five plots different amounts of fertiliser., case: Plot, x: 'Fertiliser, x (kg)', y: 'Crop, y (kg)', a: 22, b: 2.6, sd: 2.5}
      - {intro: A dealer lists five used scooters of one model., case: Scooter, x: 'Age, x (years)', y: 'Price, y (€100)', a: 42, b: -2.3, sd: 2}
      - {intro: A courier records five delivery rounds., case: Round, x: 'Stops, x', y: 'Time, y (min)', a: 15, b: 5.5, sd: 4}
    s: pick(stories)
    gaps: [[-4, -2, 0, 1, 5], [-5, -1, 0, 2, 4], [-3, -2, 0, 2, 3], [-4, -3, 1, 2, 4], [-4, -2, -1, 3, 4], [-5, -2, 1, 2, 4], [-3, -2, -1, 1, 5], [-4, -1, 0, 2, 3]]
    centre: randint(6, 7)
    x: '[centre + gap for gap in pick(gaps)]'
    y: line_sample(x, s.a, s.b, s.sd, places=0)
    fit: fit_line(x, y)
    at: pick([v for v in integers(x[0], x[4]) if v not in x + [centre]])
  require: 0.6 < fit.r_squared < 0.99
  text: |
    {{ s.intro }} The least-squares line is $\hat{y} = a + bx$.

    {{ table([s.case] + integers(1, 5), [s.x] + x, [s.y] + y) }}
  parts:
    - name: b
      text: Find the slope, $b$.
      answer: fit.slope
      decimals: 2
      marks: 2
      lines: 5
      hint: The slope is $S_{xy} / S_{xx}$, the sum of the products of the deviations over the sum of the squared deviations of $x$.
    - name: a
      text: Find the intercept, $a$.
      answer: mean(y) - b * mean(x)
      decimals: 1
      tolerance: 0.1
      slips:
        - name: added-for-intercept
          value: mean(y) + fit.slope * mean(x)
          say: The slope times the mean of $x$ is taken away from the mean of $y$, and not added to it.
        - name: x-and-y-exchanged
          value: mean(x) - fit.slope * mean(y)
          say: The two means have changed places. Start from the mean of $y$.
      hint: The line passes through the point $(\bar{x}, \bar{y})$.
      solution: $a = \bar{y} - b \, \bar{x} = {{ mean(y) }} - ({{ round(b, 4) }} \times {{ mean(x) }})$, which is {{ answer }}.
    - text: Predict $y$ when $x = {{ at }}$.
      answer: a + b * at
      decimals: 1
      tolerance: 0.1
      slips:
        - name: intercept-left-out
          value: fit.slope * at
          say: Add the intercept as well.
      hint: Put this $x$ into your line.
      solution: $\hat{y} = {{ round(a, 3) }} + {{ round(b, 4) }} \times {{ at }}$, which is {{ answer }}.

- id: line-from-summary
  topic: regression
  lesson: fitted-line
  level: medium
  tags: [school, university, least-squares]
  variables:
    stories:
      - {cases: flats, x: 'Floor area, x (m²)', y: 'Monthly rent, y (€)', mx: [60, 70], my: 910, sx: 16, ratios: [9, 11, 12], sign: 1}
      - {cases: winter days, x: 'Temperature, x (°F)', y: 'Gas used by a school, y (m³)', mx: [30, 40], my: 310, sx: 8, ratios: [6, 7, 8], sign: -1}
      - {cases: adults, x: 'Age, x (years)', y: 'Grip strength, y (N)', mx: [50, 60], my: 350, sx: 14, ratios: [4, 5, 6], sign: -1}
    s: pick(stories)
    n: randint(30, 80, step=5)
    mx: pick(s.mx)
    my: s.my + randint(-9, 9)
    sx: s.sx + randint(-1, 1)
    sy: sx * pick(s.ratios)
    r: s.sign * uniform(0.55, 0.88)
    at: mx + pick([-1, 1]) * randint(5, 12)
  text: |
    The table describes {{ n }} {{ s.cases }}. The correlation between $x$ and $y$ is ${{ fixed(r, 2) }}$.

    {{ table(["", "Mean", "Standard deviation"], [s.x, mx, sx], [s.y, my, sy]) }}
  parts:
    - name: b
      text: Find the slope of the least-squares line of $y$ on $x$.
      answer: r * sy / sx
      decimals: 2
      slips:
        - name: x-and-y-exchanged
          value: r * sx / sy
          say: The standard deviation of $y$ belongs on top.
        - name: r-left-out
          value: sy / sx
          say: Multiply the ratio of the standard deviations by $r$.
        - name: variance-for-sd
          value: r * sy^2 / sx^2
          say: Use the standard deviations themselves, and not their squares.
      hint: The slope is $r \, s_y / s_x$.
      solution: $b = r \, \frac{s_y}{s_x} = {{ fixed(r, 2) }} \times \frac{{{ sy }}}{{{ sx }}}$, which is {{ answer }}.
    - text: Predict $y$ when $x = {{ at }}$.
      answer: my + b * (at - mx)
      decimals: 0
      tolerance: 2
      marks: 2
      slips:
        - name: intercept-left-out
          value: r * sy / sx * at
          say: Add the intercept as well.
        - name: mean-for-intercept
          value: my + r * sy / sx * at
          say: The mean of $y$ is the line's height at the mean of $x$, and not at 0.
      hint: The line passes through the point of the two means.
      solution: The line passes through the means, so $\hat{y} = {{ my }} + {{ round(b, 4) }} \times ({{ at }} - {{ mx }})$, which is {{ answer }}.

- id: predict-and-extrapolate
  topic: regression
  lesson: fitted-line
  level: easy
  tags: [school, university, least-squares]
  variables:
    a: uniform(74, 79, step=0.1)
    b: uniform(5.8, 6.9, step=0.1)
    low: randint(2, 3)
    high: randint(9, 11)
    age: randint(low + 1, high - 1)
    far: randint(19, 32)
  text: A nurse measures children aged {{ low }} to {{ high }}. The least-squares line for height in centimetres, $y$, on age in years, $x$, is $\hat{y} = {{ fixed(a, 1) }} + {{ fixed(b, 1) }}x$.
  parts:
    - text: Predict the height of a child aged {{ age }}.
      answer: a + b * age
      decimals: 1
      unit: cm
      slips:
        - name: intercept-left-out
          value: b * age
          say: Add the intercept as well.
        - name: added-first
          value: (a + b) * age
          say: Multiply the slope by the age first, and then add.
      hint: Put the age in place of $x$.
      solution: '{{ fixed(a, 1) }} + {{ fixed(b, 1) }} × {{ age }} = {{ answer }}'
    - text: What does the number {{ fixed(b, 1) }} mean?
      options:
        - text: Children who are a year older are {{ fixed(b, 1) }} cm taller, on average.
          right: true
        - text: Children who are 1 cm taller are {{ fixed(b, 1) }} years older, on average.
          slip: x-and-y-exchanged
          say: The slope is the change in $y$ for one unit of $x$, and not the other way round.
        - text: Every one of these children grows by {{ fixed(b, 1) }} cm in every year.
          say: The line describes an average. Single children lie above and below it.
        - text: Age explains {{ fixed(b, 1) }}% of the variation in the children's heights.
          say: The share that is explained is $R^2$, which the equation does not show.
      hint: See what happens to the prediction when $x$ goes up by 1.
      solution: It is the slope, the change in the predicted height for each further year of age.
    - text: Someone uses the line for a person aged {{ far }}. Give one reason not to trust the result.
      rubric:
        - The age lies far outside the range of the data, where the pattern need not hold (extrapolation).
      lines: 2
      hint: Compare this age with those that were measured.
      solution: The data cover only the ages {{ low }} to {{ high }}, and the straight line need not hold beyond them. It predicts {{ fixed(a + b * far, 1) }} cm, because it takes no account of people ceasing to grow.

- id: residual-of-a-point
  topic: regression
  lesson: residuals
  level: easy
  tags: [school, university, residuals]
  variables:
    a: uniform(8, 16, step=0.1)
    b: uniform(1.6, 3.4, step=0.1)
    at: randint(6, 18)
    seen: round(a + b * at) + pick([-1, 1]) * randint(2, 7)
    height: a + b * at
  text: |
    The least-squares line $\hat{y} = {{ fixed(a, 1) }} + {{ fixed(b, 1) }}x$ predicts the time that a delivery takes, $y$ minutes, from its distance, $x$ km. One delivery of {{ at }} km took {{ seen }} minutes.
  parts:
    - text: Find its residual, in minutes.
      answer: seen - height
      decimals: 1
      marks: 2
      slips:
        - name: residual-reversed
          value: height - seen
          say: A residual is the observed value less the predicted one, and not the other way round.
        - name: prediction-for-residual
          value: height
          say: That is the predicted time. Take it from the observed time.
        - name: intercept-left-out
          value: seen - b * at
          say: The prediction includes the intercept.
      hint: A residual is the observed value less the value that the line predicts.
      solution: The line predicts {{ fixed(a, 1) }} + {{ fixed(b, 1) }} × {{ at }} = {{ fixed(height, 1) }}. So the residual is ${{ seen }} - {{ fixed(height, 1) }} = {{ answer }}$.
    - text: Where does this delivery lie on the scatter plot?
      shuffle: false
      options:
        - {text: Above the line, right: seen > height, say: 'It took less time than the line predicts, so it lies below.'}
        - {text: Below the line, right: seen < height, say: 'It took more time than the line predicts, so it lies above.'}
      hint: Compare the observed time with the predicted one.
      solution: It took {{ "more" if seen > height else "less" }} time than the line predicts, so it lies {{ "above" if seen > height else "below" }} the line.

- id: read-a-residual-plot
  topic: regression
  lesson: residuals
  level: medium
  tags: [university, residuals]
  variables:
    kind: pick(["curve", "fan", "outlier", "none"])
    x: integers(1, 30)
    noise: '[e for k in integers(1, 6) for e in sample([-1.5, -0.7, 0, 0.7, 1.5], 5)]'
    blur: normal_sample(30, 0, 0.2, places=2)
    sign: pick([-1, 1])
    odd: randint(8, 23)
    bend: '[sign * (v - 15.5)^2 / 20 if kind == "curve" else sign * 9 if kind == "outlier" and v == odd else 0 for v in x]'
    y: '[c + (e + d) * (v / 6 if kind == "fan" else 1) for v, c, e, d in zip(x, bend, noise, blur)]'
    seen:
      curve: The residuals follow a curve, with one sign in the middle and the other at both ends.
      fan: The residuals fan out, so they vary more at large values of x.
      outlier: One residual lies far from all the others, which form an even band.
      none: The residuals form an even band about 0, with no pattern.
  text: |
    A straight line is fitted to 30 points by least squares. The plot shows the residuals.

    {{ scatter(x, fit_line(x, y).residuals, slope=0, intercept=0, axes=["x", "Residual"]) }}

    What does the plot suggest?
  options:
    - text: The relationship is curved.
      right: kind == "curve"
      say: A curve would show as an arch or a bowl.
    - text: The errors' spread grows with $x$.
      right: kind == "fan"
      say: That would show as a fan that opens to the right.
    - text: One point is an outlier.
      right: kind == "outlier"
      say: That would show as a single point far from an even band of the others.
    - text: The line's assumptions look sound.
      right: kind == "none"
      say: That would show as an even band about 0, with no pattern and no stray point.
  hint: If the line suits the data, the residuals form an even band about 0.
  solution: '{{ seen[kind] }}'

- id: effect-of-an-outlier
  topic: regression
  lesson: residuals
  level: hard
  tags: [school, university, residuals]
  variables:
    x: sorted(sample(integers(2, 14), 10))
    sign: pick([-1, 1])
    y: line_sample(x, 50 - sign * 20, sign * 2.5, 2.5)
    in_line: pick([true, false])
    px: randint(22, 25)
    rest: fit_line(x, y)
    py: round(rest.predict(px)) if in_line else round(mean(y)) - sign * randint(0, 8)
    whole: fit_line(x + [px], y + [py])
    side: '"close to" if in_line else "far below" if sign > 0 else "far above"'
  require:
    - 0.85 < rest.r_squared < 0.96 and py > 0
    - in_line or whole.slope * sign > 0.3
  text: |
    A least-squares line is fitted to these 11 points. Then the point P is removed, and the line is fitted again.

    {{ scatter(x + [px], y + [py], labels=["" for v in x] + ["P"]) }}
  parts:
    - text: What happens to the line when P is removed?
      shuffle: false
      options:
        - text: It becomes much steeper.
          right: not in_line
          say: P lies on the trend of the other points, so it was not pulling the line away from them.
        - text: It becomes much flatter.
          say: That would need P to have pulled the line steeper than the trend of the other points.
        - text: It hardly changes.
          right: in_line
          say: P lies far out along the $x$ axis and off the trend of the others, so it pulls hard on the line.
      hint: Picture the line through the other ten points, and see how near to P it passes.
      solution: P lies {{ side }} the trend of the other points. The slope is {{ fixed(whole.slope, 2) }} with P, and {{ fixed(rest.slope, 2) }} without it.
    - text: What happens to $R^2$ when P is removed?
      shuffle: false
      options:
        - text: It rises.
          right: rest.r_squared > whole.r_squared
          say: P added much to the variation in $y$, and the line explained nearly all of what it added.
        - text: It falls.
          right: rest.r_squared < whole.r_squared
          say: The other points lie much closer to a line without P.
      hint: $R^2$ compares the scatter about the line with the whole variation in $y$. Ask what P adds to each.
      solution: '{{ "P adds much to the variation in y, and next to nothing to the scatter about the line." if in_line else "P adds much to the scatter about the line." }} $R^2$ is {{ fixed(whole.r_squared, 2) }} with P, and {{ fixed(rest.r_squared, 2) }} without it.'

- id: r-squared-from-sums
  topic: regression
  lesson: residuals
  level: medium
  tags: [university, least-squares]
  variables:
    sst: randint(400, 960, step=10)
    sse: round(sst * pick([uniform(0.12, 0.42), uniform(0.56, 0.7)]))
    a: randint(31, 68)
    b: pick([-1, 1]) * uniform(1.1, 3.9, step=0.1)
    sign: 1 if b > 0 else -1
  require: abs(1000 * sse / sst % 1 - 0.5) > 0.06  # so that rounding twice gives the key too
  text: A least-squares line is $\hat{y} = {{ a }} + {{ fixed(b, 1) }}x$. The squared residuals add up to {{ sse }}, and the squared deviations of $y$ from its mean add up to {{ sst }}.
  parts:
    - name: share
      text: Find $R^2$.
      answer: 1 - sse / sst
      proportion: true
      slips:
        - name: unexplained
          value: sse / sst
          say: That is the share that the line leaves unexplained. Take it from 1.
      hint: $R^2$ is the share of the variation in $y$ that is not left in the residuals.
      solution: $R^2 = 1 - \frac{{{ sse }}}{{{ sst }}}$, which is {{ answer }}.
    - text: Find the correlation between $x$ and $y$.
      answer: sign * sqrt(share)
      slips:
        - name: wrong-sign
          value: -sign * sqrt(1 - sse / sst)
          say: The correlation has the same sign as the slope.
        - name: r-squared-for-r
          value: sign * (1 - sse / sst)
          say: Take the square root of $R^2$.
      hint: For a straight line, $R^2$ is the square of $r$. The slope tells you which root to take.
      solution: The slope is {{ "positive" if b > 0 else "negative" }}, so $r$ is the {{ "positive" if b > 0 else "negative" }} square root of {{ round(share, 4) }}, which is {{ answer }}.

- id: regression-terms
  topic: regression
  lesson: residuals
  level: easy
  tags: [school, university, least-squares]
  text: A least-squares line predicts $y$ from $x$. Match each description to its name.
  match:
    The change in the predicted $y$ when $x$ rises by one: slope
    The predicted $y$ when $x$ is zero: intercept
    An observed $y$ less its predicted value: residual
    The share of the variation in $y$ that the line explains: $R^2$
    A signed measure of how closely the points follow a line: correlation
    A prediction far outside the range of the observed $x$: extrapolation
  show: 4
  marks: 2
  hint: Ask whether each one describes a number in the line's equation, a single point, or the fit as a whole.
  solution: In $\hat{y} = a + bx$, the intercept $a$ is the prediction at $x = 0$, and the slope $b$ is its change for one unit of $x$. A residual is $y - \hat{y}$. The correlation lies from −1 to 1, and its square, $R^2$, is the share explained. Extrapolation is prediction beyond the data.

# Working with software

- id: read-regression-output
  topic: regression
  lesson: testing-a-slope
  level: medium
  tags: [university, software]
  variables:
    stories:
      - {cases: shops in a chain, y: sales, x: staff, says: 'weekly sales, in thousands of euros, on the number of staff', low: 4, high: 20, mean: 48, sd: 9, sign: 1}
      - {cases: office workers, y: sleep, x: screen, says: 'weekly hours of sleep on weekly hours of evening screen use', low: 3, high: 24, mean: 50, sd: 4, sign: -1}
    s: pick(stories)
    n: randint(14, 26)
    x: '[randint(s.low, s.high) for k in integers(1, n)]'
    y: correlated_sample(x, s.sign * pick([uniform(0.15, 0.33), uniform(0.56, 0.8)]), s.mean, s.sd)
    out: fit_line(x, y).output(s.y, s.x, hide=["t", "p_value"])
    ratio: out.slope / out.slope_se
    critical: fixed(t_inv(0.975, n - 2), 3)
    at: randint(s.low + 3, s.high - 3)
  require: abs(abs(ratio) - critical) > 0.2 and min(x) < at < max(x)
  text: |
    For a random sample of {{ s.cases }}, this is the regression of {{ s.says }}. Two figures are hidden.

    {{ out }}
  parts:
    - text: Predict `{{ s.y }}` when `{{ s.x }}` is {{ at }}.
      answer: out.intercept + out.slope * at
      decimals: 1
      tolerance: 0.1
      slips:
        - name: other-coefficient
          value: out.slope + out.intercept * at
          say: The first row holds the intercept, and the second the slope.
        - name: intercept-left-out
          value: out.slope * at
          say: Add the intercept as well.
      hint: The column of estimates holds the intercept and then the slope.
      solution: ${{ out.intercept }} + {{ out.slope }} \times {{ at }}$, which is {{ answer }}.
    - text: Find the hidden $t$ value, which tests whether the slope is 0.
      answer: ratio
      decimals: 2
      slips:
        - name: error-over-slope
          value: 1 / ratio
          say: Divide the estimate by its standard error, and not the other way round.
        - name: other-standard-error
          value: out.slope / out.residual_sd
          say: Use the standard error in the slope's own row.
      hint: A $t$ value is an estimate divided by its standard error.
      solution: $t = \frac{{{ out.slope }}}{{{ out.slope_se }}}$, which is {{ answer }}.
    - text: The two-sided critical value at the 5% level is {{ critical }}. What do the data show at that level?
      options:
        - text: There is evidence that the slope is not 0.
          right: abs(ratio) > critical
          say: That needs a $t$ value further from 0 than the critical value.
        - text: There is too little evidence that the slope is not 0.
          right: abs(ratio) < critical
          say: The $t$ value is further from 0 than the critical value, which is evidence enough.
        - text: There is evidence that the slope is exactly 0.
          say: A test can find evidence against a slope of 0, but never for it.
      hint: Compare the size of the $t$ value with the critical value.
      solution: $|t| \approx {{ fixed(abs(ratio), 2) }}$ is {{ "above" if abs(ratio) > critical else "below" }} {{ critical }}, so a slope of 0 is {{ "rejected" if abs(ratio) > critical else "not rejected" }}.

- id: regression-from-a-file
  topic: regression
  lesson: testing-a-slope
  level: medium
  tags: [university, software, data-file]
  variables:
    n: randint(80, 120)
    x: normal_sample(n, 24, 5)
    y: line_sample(x, randint(40, 70), uniform(2.5, 5), randint(14, 22), places=0)
    fit: fit_line(x, y)
  require: min(x) > 5
  text: |
    This file gives the trunk's `diameter`, in centimetres, and the `crop`, in kilograms, of {{ n }} apple trees. Use software to fit the least-squares line of crop on diameter.

    {{ data_file("trees.csv", diameter=x, crop=y) }}
  hint: In R, use `summary(lm(crop ~ diameter, data = trees))`. In Python, use `scipy.stats.linregress(trees.diameter, trees.crop)`, whose `rvalue` is $r$.
  parts:
    - text: Find the slope.
      answer: fit.slope
      lines: 0
      solution: |
        {{ fit.output("crop", "diameter") }}

        The slope is the estimate in the row for `diameter`.
    - text: Find the slope's standard error.
      answer: fit.slope_se
      lines: 0
      solution: It stands beside the slope in R's table. SciPy calls it `stderr`.
    - text: Find $R^2$, not adjusted.
      answer: fit.r_squared
      lines: 0
      solution: R prints it as "Multiple R-squared". With SciPy, square `rvalue`.

# Losses

- id: errors-of-a-forecast
  topic: regression
  lesson: losses
  level: easy
  tags: [school, university, losses]
  variables:
    actual: sample(integers(24, 68), 5)
    misses: sample([-7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7], 5)
    predicted: '[a - e for a, e in zip(actual, misses)]'
  require: min(misses) < 0 < max(misses)
  text: |
    A model forecasts how many bicycles a stand will hire out each day.

    {{ table(["Day", "Mon", "Tue", "Wed", "Thu", "Fri"], ["Actual"] + actual, ["Forecast"] + predicted) }}
  parts:
    - text: Find the mean absolute error (MAE).
      answer: mae(actual, predicted)
      decimals: 1
      hint: Find each day's error, drop its sign, and take the mean.
    - text: Find the mean squared error (MSE), which divides by the number of days.
      answer: mse(actual, predicted)
      decimals: 1
      hint: Square each day's error, and take the mean.

- id: score-on-test-data
  topic: regression
  lesson: losses
  level: medium
  tags: [university, losses]
  variables:
    four: normal_sample(4, 30, 7, places=0)
    actual: four + [5 * randint(28, 32) - sum(four)]
    predicted: line_sample(actual, 6, 0.8, 3, places=0)
  require:
    - min(actual) > 12
    - 0.4 < r_squared(actual, predicted) < 0.95
  text: |
    A model predicts how long a meal takes to deliver. It is tried on five orders that it was not trained on.

    {{ table(["Order"] + integers(1, 5), ["Actual (min)"] + actual, ["Predicted (min)"] + predicted) }}
  parts:
    - text: Find the root mean squared error (RMSE), in minutes. The mean divides by the number of orders.
      answer: rmse(actual, predicted)
      decimals: 2
      marks: 2
      hint: Square the errors, take their mean, and then take its root.
    - text: Find $R^2 = 1 - \text{SSE}/\text{SST}$ for these five orders.
      answer: r_squared(actual, predicted)
      marks: 2
      hint: SSE adds up the squared errors. SST adds up the squared distances of the actual times from their own mean.

- id: which-loss-prefers-which
  topic: regression
  lesson: losses
  level: medium
  tags: [university, losses]
  variables:
    steady: '[pick([-1, 1]) * randint(3, 5) for k in integers(1, 4)]'
    erratic: sample([pick([-1, 1]) * randint(9, 13)] + [randint(-1, 1) for k in integers(1, 3)], 4)
    case: pick(["split", "split", "same"])
    other: erratic if case == "split" else concat([e + 2 if e > 0 else e - 2 for e in erratic[:2]], [2 * e for e in steady[2:]])
    models: sample([steady, other], 2)
    zero: [0, 0, 0, 0]
    absolute: '[mae(m, zero) for m in models]'
    squared: '[mse(m, zero) for m in models]'
  require: absolute[0] != absolute[1] and squared[0] != squared[1]
  text: |
    Two models predict the same four cases. The table shows their errors.

    {{ table(["Case", 1, 2, 3, 4], ["Model P"] + models[0], ["Model Q"] + models[1]) }}

    Which model is better by the mean absolute error (MAE), and which by the mean squared error (MSE)?
  shuffle: false
  marks: 2
  options:
    - text: P by both
      right: absolute[0] < absolute[1] and squared[0] < squared[1]
      say: Q has the lower {{ "MAE" if absolute[1] < absolute[0] else "MSE" }}, and lower is better.
    - text: Q by both
      right: absolute[0] > absolute[1] and squared[0] > squared[1]
      say: P has the lower {{ "MAE" if absolute[0] < absolute[1] else "MSE" }}, and lower is better.
    - text: P by MAE, and Q by MSE
      right: absolute[0] < absolute[1] and squared[0] > squared[1]
      say: '{{ "Q has the lower MAE" if absolute[1] < absolute[0] else "P has the lower MSE" }}, and lower is better.'
    - text: Q by MAE, and P by MSE
      right: absolute[0] > absolute[1] and squared[0] < squared[1]
      say: '{{ "P has the lower MAE" if absolute[0] < absolute[1] else "Q has the lower MSE" }}, and lower is better.'
  hint: Work both out for each model. Lower is better.
  solution: |
    {{ table(["Model", "MAE", "MSE"], ["P", absolute[0], squared[0]], ["Q", absolute[1], squared[1]]) }}

    Lower is better. Squaring gives one large error far more weight than several small ones, so the two measures need not agree.
