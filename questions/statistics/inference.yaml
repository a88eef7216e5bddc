# Standard errors and intervals

- id: standard-error-of-a-mean
  topic: inference
  lesson: sampling-error
  level: easy
  tags: [university, school, intervals]
  variables:
    n: randint(12, 60)
    m: uniform(24, 38, 0.1)
    s: uniform(6.1, 9.9, 0.1)
  text: A random sample of {{ n }} journeys to work has mean {{ fixed(m, 1) }} minutes and standard deviation {{ fixed(s, 1) }} minutes. Find the standard error of the mean.
  answer: t_interval(mean=m, sd=s, n=n).se
  decimals: 2
  unit: minutes
  hint: A mean of $n$ values varies less than one value does, by a factor of $\sqrt{n}$.

- id: sample-size-and-standard-error
  topic: inference
  lesson: sampling-error
  level: easy
  tags: [university, school, sample-size]
  variables:
    n: randint(20, 90, 5)
    k: randint(2, 5)
  text: A pilot survey of {{ n }} households estimates their mean spending on food. The full survey is to have {{ ["half", "a third of", "a quarter of", "a fifth of"][k - 2] }} the pilot's standard error. If the standard deviation stays the same, how many households does it need?
  answer: n * k^2
  slips:
    - name: no-root-n
      value: n * k
      say: The standard error falls with the square root of $n$, so $n$ must grow by the square of {{ k }}.
  hint: The standard error is $s / \sqrt{n}$. By what factor must $\sqrt{n}$ grow?
  solution: To divide $s / \sqrt{n}$ by {{ k }}, multiply $\sqrt{n}$ by {{ k }}, and so $n$ by ${{ k }}^2$. That gives ${{ k^2 }} \times {{ n }} = {{ answer }}$.

- id: z-interval-for-a-mean
  topic: inference
  lesson: confidence-intervals
  level: easy
  tags: [university, school, intervals]
  variables:
    n: randint(10, 40)
    m: uniform(488, 512, 0.1)
    sigma: randint(9, 18)
    level: pick([0.9, 0.95, 0.99])
    ci: z_interval(mean=m, sd=sigma, n=n, level=level)
  text: A machine fills bags with flour. Their masses are normal, with a known standard deviation of {{ sigma }} g. A random sample of {{ n }} bags has mean {{ fixed(m, 1) }} g.
  parts:
    - name: margin
      text: Find the margin of error of a {{ percent(level) }} confidence interval for the mean mass.
      answer: ci.margin
      decimals: 2
      unit: g
      marks: 2
    - text: Find the interval's lower bound.
      answer: m - margin
      decimals: 1
      unit: g
      slips:
        - {name: other-bound, value: m + margin, say: That is the upper bound.}
      solution: ${{ fixed(m, 1) }} - {{ fixed(margin, 2) }} \approx {{ answer }}$
  hint: The standard deviation is known, so the margin is a critical value of $z$ times $\sigma / \sqrt{n}$.

- id: t-interval-for-a-mean
  topic: inference
  lesson: t-tests
  level: medium
  tags: [university, intervals]
  variables:
    n: randint(5, 12)
    m: uniform(52, 78, 0.1)
    s: uniform(8.1, 14.9, 0.1)
    level: pick([0.9, 0.95, 0.99])
    ci: t_interval(mean=m, sd=s, n=n, level=level)
  text: A gardener weighs {{ n }} plums, picked at random from one tree. Their mean is {{ fixed(m, 1) }} g and their sample standard deviation is {{ fixed(s, 1) }} g. Take the masses to be normal.
  parts:
    - name: critical
      text: Find the positive critical value for a {{ percent(level) }} confidence interval for the mean mass of the tree's plums.
      answer: ci.critical
      decimals: 3
    - text: Find the interval's upper bound.
      answer: m + critical * ci.se
      decimals: 1
      tolerance: 0.2  # for steps kept to three figures
      unit: g
      marks: 2
      slips:
        - name: no-root-n
          value: m + critical * s
          say: The margin uses the standard error, $s / \sqrt{n}$, and not $s$ itself.
        - {name: other-bound, value: ci.lower, say: That is the lower bound.}
      solution: $\bar{x} + t \times \frac{s}{\sqrt{n}} = {{ fixed(m, 1) }} + {{ fixed(critical, 3) }} \times \frac{{{ fixed(s, 1) }}}{\sqrt{{{ n }}}} \approx {{ answer }}$
  hint: The standard deviation comes from the sample, so use $t$ with $n - 1$ degrees of freedom.

- id: interval-for-a-proportion
  topic: inference
  lesson: confidence-intervals
  level: medium
  tags: [university, school, intervals]
  variables:
    n: pick([100, 125, 200, 250])
    k: round(n * uniform(0.24, 0.72))
    level: pick([0.9, 0.95, 0.99])
    end: pick(["lower", "upper"])
  text: In a random sample of {{ n }} residents of a city, {{ k }} own a bicycle. Find the {{ end }} bound of a {{ percent(level) }} confidence interval for the proportion of all residents who own one. Use the normal approximation, with the sample proportion in the standard error.
  answer: proportion_interval(k, n, level=level)[end]
  decimals: 3
  marks: 2
  lines: 4
  hint: The standard error is $\sqrt{\hat{p}(1 - \hat{p}) / n}$. Multiply it by a critical value of $z$.

- id: meaning-of-an-interval
  topic: inference
  lesson: confidence-intervals
  level: medium
  tags: [university, school, intervals]
  variables:
    level: pick([90, 95, 99])
    low: uniform(6.2, 6.9, 0.1)
    high: low + uniform(0.4, 0.8, 0.2)
  text: From a random sample of students, a {{ level }}% confidence interval for the mean of a night's sleep runs from {{ fixed(low, 1) }} to {{ fixed(high, 1) }} hours. What does the {{ level }}% mean?
  options:
    - text: About {{ level }}% of intervals made in this way hold the mean of all students.
      right: true
    - text: About {{ level }}% of all students sleep for a time within this interval.
      say: The interval is for the mean. Single students vary far more than a mean does.
    - text: About {{ level }}% of the sampled students sleep for a time within this interval.
      say: The interval is for the population's mean, and does not describe single values.
    - text: About {{ level }}% of further samples would have a mean within this interval.
      say: That would need this interval to be centred on the population mean, and it is centred on one sample's.
    - text: About {{ level }}% of intervals made in this way hold their own sample's mean.
      say: All of them do, as the sample mean is the interval's centre.
  hint: Imagine drawing many samples, and making an interval from each. What stays fixed, and what varies?
  solution: The population mean is fixed, and the interval varies from sample to sample. The {{ level }}% is how often the method catches that mean. Any one interval either holds it or does not.

- id: sample-size-for-a-margin
  topic: inference
  lesson: confidence-intervals
  level: medium
  tags: [university, school, sample-size]
  variables:
    sigma: randint(12, 38)
    margin: round(sigma / uniform(2.4, 4.6))
    level: pick([0.9, 0.95, 0.99])
    z: normal_inv((1 + level) / 2)
    least: (z * sigma / margin)^2
  # Steps that are kept to three figures give the key too.
  require: least > 25 and ceil(0.995 * least) == ceil(1.005 * least)
  text: The times that patients wait at a clinic have a standard deviation of {{ sigma }} minutes. The manager wants a {{ percent(level) }} confidence interval for the mean wait, with a margin of error of at most {{ margin }} minutes. Use the normal distribution to find the smallest sample size that will do.
  answer: ceil(least)
  marks: 2
  slips:
    - name: rounded down
      value: floor(least)
      say: That is rounded down, which leaves the margin a little too wide. Round up.
    - name: not squared
      value: ceil(z * sigma / margin)
      say: That is about $\sqrt{n}$. Square it before you round.
    - name: one-tail
      value: ceil((normal_inv(level) * sigma / margin)^2)
      say: An interval leaves {{ percent((1 - level) / 2) }} in each tail, and not {{ percent(1 - level) }}.
  hint: Solve $z \sigma / \sqrt{n} \le {{ margin }}$ for $n$.
  solution: |
    $$n \ge \left(\frac{{{ fixed(z, 3) }} \times {{ sigma }}}{{{ margin }}}\right)^2 \approx {{ fixed(least, 1) }}$$

    Round up, to {{ answer }}.

# Tests of means and proportions

- id: which-test
  topic: inference
  lesson: anova
  level: medium
  tags: [university, tests]
  text: Match each question to the test that suits it.
  match:
    Do the same runners have a lower mean pulse after a month of training than before it?: Paired t test
    Do two separate groups of chicks, on two feeds, differ in mean mass?: Two-sample t test
    Does the mean content of a brand's cans differ from the volume on the label?: One-sample t test
    Do four kinds of fertiliser, each on its own plots, differ in mean yield?: One-way ANOVA
    Is the way that people travel to work related to the district they live in?: Chi-square test of independence
    Are births spread evenly over the seven days of the week?: Chi-square test of fit
  show: 4
  marks: 2
  hint: Are the data measurements or counts? How many groups are there, and is anyone measured twice?
  solution: For measurements, compare one mean with a stated value by a one-sample t test, two separate groups by a two-sample t test, and more groups by ANOVA. Two measurements of each individual need a paired test. For counts, one variable against stated shares needs a test of fit, and two variables a test of independence.

- id: z-test-of-a-mean
  topic: inference
  lesson: p-values
  level: medium
  tags: [university, school, tests]
  variables:
    mu: randint(250, 750, 50)
    sigma: randint(8, 16)
    n: randint(12, 40)
    side: pick(["two-sided", "less", "greater"])
    sign: pick([-1, 1]) if side == "two-sided" else -1 if side == "less" else 1
    m: round(mu + sign * uniform(1.1, 2.6) * sigma / sqrt(n), 1)
    test: z_test(mean=m, sd=sigma, n=n, mu=mu, alternative=side)
  text: |
    A machine is set to pour {{ mu }} ml of juice into each bottle. The amounts are normal, with a known standard deviation of {{ sigma }} ml. A random sample of {{ n }} bottles has mean {{ fixed(m, 1) }} ml.

    Test $H_0: \mu = {{ mu }}$ against the alternative that $\mu$ {{ "is less than" if side == "less" else "is greater than" if side == "greater" else "differs from" }} {{ mu }}.
  parts:
    - name: z
      text: Find the test statistic, $z$.
      answer: test.statistic
      decimals: 2
    - text: Find the p-value.
      answer: test.p_value_at(z)
      decimals: 3
    - text: What is the decision at the 5% level?
      answer: test.decision()
  hint: Count how many standard errors the sample mean lies from {{ mu }}. Then the alternative tells you which tail, or tails, to take.

- id: one-sample-t-test
  topic: inference
  lesson: t-tests
  level: medium
  tags: [university, tests]
  variables:
    mu: randint(30, 50, 5)
    n: randint(5, 12)
    s: uniform(4.1, 7.9, 0.1)
    alpha: pick([0.05, 0.01])
    m: round(mu + (uniform(1, 2.9) if alpha == 0.05 else uniform(1.8, 4.3)) * s / sqrt(n), 1)
    test: t_test(mean=m, sd=s, n=n, mu=mu, alternative="greater", alpha=alpha)
  text: |
    A restaurant says that its deliveries take {{ mu }} minutes on average. A customer suspects that they take longer, and times {{ n }} at random. Their mean is {{ fixed(m, 1) }} minutes and their sample standard deviation is {{ fixed(s, 1) }} minutes. Take the times to be normal.

    Test $H_0: \mu = {{ mu }}$ against $H_1: \mu > {{ mu }}$ at the {{ percent(alpha) }} level.
  parts:
    - {text: Find the test statistic., answer: test.statistic, decimals: 2}
    - {text: Find the critical value., answer: test.critical, decimals: 3, lines: 1}
    - {text: 'What is the decision?', answer: test.decision()}
  hint: The standard deviation comes from the sample, so use $t$ with $n - 1$ degrees of freedom, and one tail.

- id: paired-t-statistic
  topic: inference
  lesson: two-samples
  level: hard
  tags: [university, tests]
  variables:
    before: sample(integers(32, 68), 5)
    gains: sample(integers(-3, 12), 5)
    after: '[x + d for x, d in zip(before, gains)]'
    test: t_test(after, before, paired=true)
  require: sum(gains) > 10
  text: |
    Five clerks take a typing test before and after a course. The table gives their speeds, in words a minute.

    {{ table(["Clerk", "A", "B", "C", "D", "E"], ["Before"] + before, ["After"] + after) }}

    Find the paired $t$ statistic for the hypothesis that the mean speed does not change. Take each difference as after minus before.
  answer: test.statistic
  decimals: 2
  marks: 3
  lines: 6
  hint: Work with the five differences alone, as one sample whose mean is 0 under $H_0$.
  solution: |
    The differences are {{ gains }}. The sum of their squared distances from their mean is {{ sum([(d - mean(gains))^2 for d in gains]) }}.

    {{ test.statistic.working }}

    To 2 decimal places, that is {{ answer }}.

- id: pooled-t-test
  topic: inference
  lesson: two-samples
  level: hard
  tags: [university, tests]
  variables:
    n: '[randint(6, 8), randint(12, 16)]'
    s: sample([uniform(4.1, 4.9, 0.1), uniform(6.1, 6.9, 0.1)], 2)
    m: '[uniform(43, 48, 0.1), uniform(38, 42, 0.1)]'
    test: t_test(mean=m, sd=s, n=n, pooled=true)
  text: |
    Seedlings are assigned at random to two lamps, and their heights are measured in mm after a week. Take the heights to be normal, with the same variance under both lamps.

    {{ table(["Lamp", "Seedlings", "Mean", "Sample SD"], ["A", n[0], fixed(m[0], 1), fixed(s[0], 1)], ["B", n[1], fixed(m[1], 1), fixed(s[1], 1)]) }}

    Use a two-sided, pooled $t$ test of equal means.
  parts:
    - {text: 'Find the test statistic, for A minus B.', answer: test.statistic, decimals: 2, marks: 2, lines: 5}
    - {text: 'How many degrees of freedom does it have?', answer: test.df, lines: 1}
    - {text: 'What is the decision at the 5% level?', answer: test.decision()}
  hint: Average the two variances, weighting each by its $n - 1$. Then the standard error is $\sqrt{s_p^2 (1/n_1 + 1/n_2)}$.

- id: welch-t-statistic
  topic: inference
  lesson: two-samples
  level: medium
  tags: [university, tests]
  variables:
    n: '[randint(10, 15), randint(24, 35)]'
    s: '[randint(18, 26), randint(7, 11)]'
    m: '[randint(108, 125), randint(92, 104)]'
  text: |
    The table sums up the daily rents, in euros, of random samples of holiday flats in two places.

    {{ table(["Place", "Flats", "Mean", "Sample SD"], ["Coast", n[0], m[0], s[0]], ["Inland", n[1], m[1], s[1]]) }}

    Find Welch's $t$ statistic for equal means, which does not pool the variances. Take the difference as coast minus inland.
  answer: t_test(mean=m, sd=s, n=n, pooled=false).statistic
  decimals: 2
  marks: 2
  lines: 4
  hint: Each sample adds its own $s^2 / n$ to the square of the standard error.

- id: z-test-of-a-proportion
  topic: inference
  lesson: p-values
  level: medium
  tags: [university, school, tests]
  variables:
    p: pick([0.7, 0.75, 0.8, 0.85])
    n: pick([80, 100, 125])
    k: round(n * p - uniform(1.2, 2.7) * sqrt(n * p * (1 - p)))
    test: proportion_test(k, n, p, alternative="less")
  text: |
    A bus company says that {{ percent(p) }} of its buses run on time. In a random sample of {{ n }} buses, {{ k }} do.

    Test $H_0: p = {{ p }}$ against $H_1: p < {{ p }}$. Use the normal approximation, with the standard error under $H_0$ and no continuity correction.
  parts:
    - name: z
      text: Find the test statistic, $z$.
      answer: test.statistic
      decimals: 2
      marks: 2
    - text: Find the p-value.
      answer: test.p_value_at(z)
      decimals: 3
  hint: If $H_0$ is true, the sample proportion has standard error $\sqrt{p_0 (1 - p_0) / n}$. Only the lower tail counts.

# Counts

- id: chi-square-fit
  topic: inference
  lesson: chi-square
  level: medium
  tags: [university, school, chi-square]
  variables:
    quarter: randint(16, 28)
    red: quarter + pick([-1, 1]) * randint(4, 10)
    white: quarter + randint(-9, 9)
    seen: '[red, 4 * quarter - red - white, white]'
    test: chi2_test(seen, [1, 2, 1])
  text: |
    A genetic model says that red, pink and white flowers appear in the ratio 1 : 2 : 1. A breeder counts these plants.

    {{ table(["Red", "Pink", "White"], seen) }}
  parts:
    - {text: Find the chi-square statistic for the model's fit., answer: test.statistic, decimals: 2, marks: 2, lines: 4}
    - {text: 'The null hypothesis is that the model holds. What is the decision at the 5% level?', answer: test.decision()}
  hint: Share the total out in the ratio to get each expected count $E$, and add up $(O - E)^2 / E$.

- id: chi-square-independence
  topic: inference
  lesson: chi-square
  level: hard
  tags: [university, chi-square]
  variables:
    sizes: sample([40, 60], 2)
    totals: sample([20, 30, 50], 3)
    shift: '[pick([-1, 1]) * randint(2, 5), randint(-3, 3)]'
    day: '[totals[j] * sizes[0] // 100 + (shift + [-sum(shift)])[j] for j in [0, 1, 2]]'
    night: '[t - d for t, d in zip(totals, day)]'
    test: chi2_test([day, night])
  require: min(concat(day, night)) > 2
  text: |
    A random sample of a hospital's staff say how they travel to work.

    {{ table(["Shift", "Bus", "Car", "Bicycle", "Total"], ["Day"] + day + [sizes[0]], ["Night"] + night + [sizes[1]], ["Total"] + totals + [100]) }}
  parts:
    - text: If travel were independent of shift, how many of these staff would be expected to work by day and come by bus?
      answer: test.expected[0][0]
      decimals: 1
      lines: 1
    - {text: Find the chi-square statistic for independence., answer: test.statistic, decimals: 2, marks: 2, lines: 5}
    - {text: 'The null hypothesis is independence. What is the decision at the 5% level?', answer: test.decision()}
  hint: Each expected count $E$ is its row's total times its column's share of all the staff. Add up $(O - E)^2 / E$ over the six cells. The degrees of freedom are (rows − 1) × (columns − 1).

# Analysis of variance

- id: complete-an-anova-table
  topic: inference
  lesson: anova
  level: medium
  tags: [university, anova]
  variables:
    k: randint(3, 5)
    each: randint(5, 7)
    within: randint(150, 480)
    between: round(within * uniform(1.4, 6.5) * (k - 1) / (k * each - k))
    test: anova(ss=[between, within], n=[each for group in integers(1, k)])
  text: |
    A baker tries {{ k }} kinds of flour, with {{ each }} loaves of each, and compares the mean heights of the loaves by one-way ANOVA.

    {{ test.table(hide=["df_between", "df_within", "df_total", "ms_between", "ms_within", "statistic"]) }}
  parts:
    - {text: 'How many degrees of freedom are there within the groups?', answer: test.df_within, lines: 1}
    - {text: Find $F$., answer: test.statistic, decimals: 2, marks: 2}
    - {text: 'The null hypothesis is that all the means are equal. What is the decision at the 5% level?', answer: test.decision()}
  hint: With $k$ groups and $N$ values, the degrees of freedom are $k - 1$ and $N - k$. Divide each sum of squares by its own, and $F$ is the ratio of the results.

- id: read-anova-output
  topic: inference
  lesson: anova
  level: medium
  tags: [university, anova, reading-output]
  variables:
    k: randint(3, 6)
    sizes: '[randint(6, 12) for group in integers(1, k)]'
    within: uniform(400, 900, 0.1)
    between: round(within * uniform(1.2, 5.5) * (k - 1) / (sum(sizes) - k), 1)
    test: anova(ss=[between, within], n=sizes)
  text: |
    Pupils are assigned at random to several ways of revising, and then sit one test. R compares their scores.

    {{ test.output("score", "method") }}
  parts:
    - text: How many pupils took part?
      answer: sum(sizes)
      lines: 1
      slips:
        - {name: wrong-df, value: test.df_total, say: 'The degrees of freedom add up to one less than the number of pupils.'}
        - {name: residual df alone, value: test.df_within, say: 'That is the number of pupils less the number of methods.'}
      solution: The degrees of freedom add up to $N - 1$, so $N = {{ k - 1 }} + {{ test.df_within }} + 1 = {{ answer }}$.
    - text: What proportion of the total sum of squares do the methods explain?
      answer: test.r_squared
      decimals: 3
      lines: 2
    - text: What can be concluded at the 5% level?
      options:
        - text: There is evidence that some of the methods differ in mean score.
          right: test.rejects
          say: That needs a p-value below 0.05.
        - text: There is too little evidence that the methods differ in mean score.
          right: not test.rejects
          say: That needs a p-value above 0.05.
        - text: There is evidence that every two methods differ in mean score.
          say: The F test can only show that the means are not all equal. It does not say which differ.
        - text: There is evidence that all the methods have the same mean score.
          say: A test can fail to reject equal means, but it cannot show that they are equal.
      solution: The p-value, under `Pr(>F)`, is {{ "below" if test.rejects else "above" }} 0.05, so the hypothesis of equal means is {{ "rejected. The test does not say which methods differ" if test.rejects else "not rejected. That does not show that it is true" }}.
  hint: The first row is for the differences between the methods, and the second for the variation within them.

# P-values and decisions

- id: exact-binomial-test
  topic: inference
  lesson: p-values
  level: medium
  tags: [university, school, p-values]
  variables:
    n: randint(8, 14)
    k: n - randint(1, 2)
    p: uniform(0.4, 0.7, 0.05)
  require: 0.01 < 1 - binomial_cdf(k - 1, n, p) < 0.2
  text: |
    With the usual soil, each seed of a wild orchid sprouts with probability {{ p }}, independently of the others. A grower tries a new soil on {{ n }} seeds, and {{ k }} of them sprout.

    Let $p$ be the probability of sprouting in the new soil. Use the binomial distribution to find the exact p-value for $H_0: p = {{ p }}$ against $H_1: p > {{ p }}$.
  answer: 1 - binomial_cdf(k - 1, n, p)
  proportion: true
  decimals: 3
  tolerance: 0.001  # for steps kept to three figures
  marks: 2
  slips:
    - name: observed value alone
      value: binomial_pmf(k, n, p)
      say: That is the chance of exactly {{ k }}. A p-value also counts every result that is more extreme.
    - name: observed value left out
      value: 1 - binomial_cdf(k, n, p)
      say: That is the chance of more than {{ k }}. A p-value includes the result that was seen.
    - name: other-tail
      value: binomial_cdf(k, n, p)
      say: That is the chance of {{ k }} or fewer, and $H_1$ points to large counts.
  hint: If $H_0$ is true, how likely is it that {{ k }} or more of the seeds sprout?
  solution: |
    Under $H_0$ the count $X$ is binomial, so $P(X = k) = \binom{{{ n }}}{k} \times {{ p }}^k \times {{ 1 - p }}^{{{ n }} - k}$. Add these for $k$ from {{ k }} to {{ n }}.

    $$P(X \ge {{ k }}) = {{ fixed(binomial_pmf(n - 2, n, p), 6) if k == n - 2 else "" }} {{ "+" if k == n - 2 else "" }} {{ fixed(binomial_pmf(n - 1, n, p), 6) }} + {{ fixed(binomial_pmf(n, n, p), 6) }} \approx {{ answer }}$$

- id: exact-poisson-test
  topic: inference
  lesson: p-values
  level: medium
  tags: [university, p-values]
  variables:
    rate: uniform(4.5, 8, 0.1)
    k: randint(1, 2)
  require: poisson_cdf(k, rate) > 0.01
  text: |
    The number of power cuts in a village follows a Poisson distribution, whose mean has been {{ rate }} a year. In the year after the cables are buried, there {{ "is 1 power cut" if k == 1 else "are 2 power cuts" }}.

    Let $\lambda$ be the yearly mean with buried cables. Find the exact p-value for $H_0: \lambda = {{ rate }}$ against $H_1: \lambda < {{ rate }}$.
  answer: poisson_cdf(k, rate)
  proportion: true
  decimals: 3
  tolerance: 0.0015  # for steps kept to three figures
  marks: 2
  slips:
    - name: observed value alone
      value: poisson_pmf(k, rate)
      say: That is the chance of exactly {{ k }}. A p-value also counts every result that is more extreme.
    - name: observed value left out
      value: poisson_cdf(k - 1, rate)
      say: That is the chance of fewer than {{ k }}. A p-value includes the result that was seen.
  hint: If $H_0$ is true, how likely is a year with so few power cuts, or fewer still?
  solution: |
    Under $H_0$, $P(X = k) = e^{-{{ rate }}} \times {{ rate }}^k / k!$. Add these for $k$ from 0 to {{ k }}.

    $$P(X \le {{ k }}) = e^{-{{ rate }}} (1 + {{ rate }} {{ "+" if k == 2 else "" }} {{ rate^2 / 2 if k == 2 else "" }}) \approx {{ answer }}$$

- id: bracket-the-p-value
  topic: inference
  lesson: chi-square
  level: medium
  tags: [university, p-values]
  variables:
    test: pick(["t", "chi-square", "F"])
    df: randint(8, 30)
    small: randint(2, 5)
    cuts: >-
      [t_inv(0.9, df), t_inv(0.95, df), t_inv(0.975, df), t_inv(0.99, df)] if test == "t" else
      [f_inv(0.9, small, df), f_inv(0.95, small, df), f_inv(0.975, small, df), f_inv(0.99, small, df)] if test == "F" else
      [chi2_inv(0.9, small), chi2_inv(0.95, small), chi2_inv(0.975, small), chi2_inv(0.99, small)]
    edges: '[0.6 * cuts[0]] + cuts + [1.3 * cuts[3]]'
    zone: randint(0, 4)
    x: round(edges[zone] + uniform(0.2, 0.8) * (edges[zone + 1] - edges[zone]), 2)
    p: 1 - (t_cdf(x, df) if test == "t" else f_cdf(x, small, df) if test == "F" else chi2_cdf(x, small))
  text: |
    In an upper-tailed {{ test }} test, the statistic is {{ fixed(x, 2) }}. These are the critical values for its degrees of freedom.

    {{ table(["Upper-tail area", "0.10", "0.05", "0.025", "0.01"], ["Critical value", fixed(cuts[0], 2), fixed(cuts[1], 2), fixed(cuts[2], 2), fixed(cuts[3], 2)]) }}

    Where does the p-value lie?
  options:
    - {text: Above 0.10, right: p > 0.1, say: That needs a statistic below the first critical value.}
    - {text: Between 0.05 and 0.10, right: 0.05 < p < 0.1, say: That needs a statistic between the first two critical values.}
    - {text: Between 0.025 and 0.05, right: 0.025 < p < 0.05, say: That needs a statistic between the middle two critical values.}
    - {text: Between 0.01 and 0.025, right: 0.01 < p < 0.025, say: That needs a statistic between the last two critical values.}
    - {text: Below 0.01, right: p < 0.01, say: That needs a statistic above the last critical value.}
  shuffle: false
  hint: Place the statistic among the critical values. The further out it is, the smaller the area beyond it.
  solution: |
    The p-value is the area beyond the statistic, and that area shrinks as the statistic grows. Here {{ fixed(x, 2) }} is {{ ["below the first critical value", "between the first two critical values", "between the middle two critical values", "between the last two critical values", "above the last critical value"][zone] }}, so the p-value is {{ ["above 0.10", "between 0.05 and 0.10", "between 0.025 and 0.05", "between 0.01 and 0.025", "below 0.01"][zone] }}. Software gives {{ fixed(p, 4) }}.

- id: meaning-of-a-p-value
  topic: inference
  lesson: p-values
  level: easy
  tags: [university, school, p-values]
  variables:
    p: percent(uniform(0.011, 0.044, 0.001), 1)
  text: A trial compares a new painkiller with a placebo. The null hypothesis is that the drug has no effect, and the p-value is {{ fixed(p, 3) }}. What does that mean?
  options:
    - text: With no effect, the chance of a result at least this extreme is {{ p }}.
      right: true
    - text: Given this result, the chance that the drug has no effect is {{ p }}.
      say: That turns the condition round. A p-value assumes the null hypothesis, and gives no probability for it.
    - text: With a real effect, the chance of a result at least this extreme is {{ p }}.
      say: A p-value is worked out under the null hypothesis, and not under the alternative.
    - text: If the trial is repeated, the chance of the opposite decision is {{ p }}.
      say: That chance depends on the true effect, which a p-value does not give.
  hint: A p-value is a conditional probability. What does it take as given?
  solution: A p-value takes the null hypothesis as given, and says how often chance alone would then give a result at least as extreme as the one seen.

- id: read-t-test-output
  topic: inference
  lesson: two-samples
  level: medium
  tags: [university, reading-output]
  variables:
    side: pick(["two-sided", "less", "greater"])
    sign: pick([-1, 1]) if side == "two-sided" else -1 if side == "less" else 1
    n: '[randint(12, 20), randint(12, 20)]'
    base: uniform(20, 30)
    test: t_test(mean=[base + sign * uniform(1.2, 4.2), base], sd=[uniform(3, 4), uniform(3, 4)], n=n, pooled=true, alternative=side)
    said: sum(n) - pick([0, 2])
    claim: pick([-1, 1])
  text: |
    A shop times random samples of orders from its north and south warehouses, in hours, and compares the means in R.

    {{ test.output("north", "south") }}

    Which of these statements are true?
  options:
    - text: The alternative hypothesis is one-sided.
      right: side != "two-sided"
      say: The words "not equal to" make it two-sided.
    - text: The null hypothesis is rejected at the 5% level.
      right: test.rejects
      say: That needs a p-value below 0.05.
    - text: In all, {{ said }} orders were timed.
      right: said == sum(n)
      say: That is the degrees of freedom, which are 2 fewer than the orders.
    - text: In the samples, orders from the north took {{ "longer" if claim > 0 else "less time" }} on average.
      right: claim == sign
      say: Compare the two sample means on the last line.
    - text: The test shows that the two population means are equal.
      say: A test can fail to reject equal means, but it cannot show that they are equal.
  multiple: true
  partial: true
  marks: 2
  hint: Read the alternative, the p-value, the degrees of freedom ($n_1 + n_2 - 2$) and the sample means in turn.
  solution: The alternative is {{ "two" if side == "two-sided" else "one" }}-sided. The p-value is {{ "below" if test.rejects else "above" }} 0.05, so the null hypothesis is {{ "" if test.rejects else "not " }}rejected. There were {{ test.df }} + 2 = {{ sum(n) }} orders, and the north's sample mean is the {{ "larger" if sign > 0 else "smaller" }}. No test shows that two means are equal.

- id: significant-but-small
  topic: inference
  lesson: p-values
  level: medium
  tags: [university, p-values]
  variables:
    n: randint(600, 900, 50)
    gain: randint(3, 5)
  text: In a trial with {{ n }},000 commuters, a route planner shortens a journey of about an hour by {{ gain }} seconds on average, with a p-value below 0.01. An advert says that so small a p-value proves a large saving. Explain what is wrong with that claim.
  rubric:
    - A p-value measures the evidence against no effect, and not the size of the effect.
    - A very large sample has a small standard error, so even a tiny effect can be significant.
    - A saving of {{ gain }} seconds in an hour is too small to matter in practice.
  marks: 3
  hint: What does a very large sample do to the standard error?
  solution: The test statistic is the effect divided by its standard error. With so many commuters the standard error is tiny, so the p-value is small although the saving is only {{ gain }} seconds. The estimate, with its confidence interval, is what shows the size of an effect.

# Errors and power

- id: errors-of-a-test
  topic: inference
  lesson: power
  level: easy
  tags: [university, school, power]
  variables:
    alpha: pick([0.01, 0.05, 0.1])
    power: uniform(0.6, 0.85, 0.05)
  text: An inspector tests the null hypothesis that a pump gives the right amount of fuel, at the {{ percent(alpha) }} level. For a pump that is faulty by a certain amount, the test has a power of {{ percent(power) }}. Match each event to its probability.
  match:
    A sound pump is declared faulty: '{{ fixed(alpha, 2) }}'
    A sound pump passes: '{{ fixed(1 - alpha, 2) }}'
    A pump with that fault is declared faulty: '{{ fixed(power, 2) }}'
    A pump with that fault passes: '{{ fixed(1 - power, 2) }}'
  marks: 2
  hint: The level and the power are both chances of rejecting the null hypothesis. When does each apply?
  solution: The level, {{ fixed(alpha, 2) }}, is the chance of rejecting a true null hypothesis, which is a Type I error. So a sound pump passes with probability {{ fixed(1 - alpha, 2) }}. The power, {{ fixed(power, 2) }}, is the chance of rejecting a false one. So the chance of a Type II error, in which the faulty pump passes, is {{ fixed(1 - power, 2) }}.

- id: power-of-a-z-test
  topic: inference
  lesson: power
  level: hard
  tags: [university, power]
  variables:
    mu: randint(400, 900, 50)
    n: pick([16, 25, 36, 64, 100])
    se: randint(4, 9)
    sigma: round(se * sqrt(n))
    alpha: pick([0.05, 0.01])
    real: mu + round(se * (uniform(2, 3.4) if alpha == 0.05 else uniform(2.7, 4)))
    z: normal_inv(1 - alpha)
  text: |
    The life of a battery is normal, with standard deviation {{ sigma }} hours. A laboratory will measure {{ n }} batteries, and test $H_0: \mu = {{ mu }}$ against $H_1: \mu > {{ mu }}$ at the {{ percent(alpha) }} level.
  parts:
    - name: cutoff
      text: Above what sample mean will it reject $H_0$?
      answer: mu + z * se
      decimals: 1
      unit: hours
      slips:
        - name: two-tails
          value: mu + normal_inv(1 - alpha / 2) * se
          say: The test is one-sided, so the whole {{ percent(alpha) }} goes in the upper tail.
        - name: no-root-n
          value: mu + z * sigma
          say: The sample mean varies by $\sigma / \sqrt{n}$, and not by $\sigma$.
      solution: The standard error is ${{ sigma }} / \sqrt{{{ n }}} = {{ se }}$, so the cutoff is ${{ mu }} + {{ fixed(z, 3) }} \times {{ se }} \approx {{ answer }}$.
    - text: The true mean is {{ real }} hours. Find the power of the test.
      answer: 1 - normal_cdf(cutoff, real, se)
      proportion: true
      decimals: 2
      marks: 2
      slips:
        - name: Type II error for power
          value: normal_cdf(cutoff, real, se)
          say: That is the chance of a Type II error. The power is the chance of rejecting $H_0$.
      solution: The power is the chance that the sample mean passes the cutoff, $P\left(Z > \frac{{{ fixed(cutoff, 2) }} - {{ real }}}{{{ se }}}\right) \approx P(Z > {{ fixed((cutoff - real) / se, 2) }}) \approx {{ answer }}$.
  hint: Find the cutoff from the curve of the sample mean under $H_0$. Then find the area beyond it under the true curve.
