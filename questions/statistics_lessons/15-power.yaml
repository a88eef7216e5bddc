title: Two errors, and the power of a test
after: [p-values]
variables:
  mu: randint(60, 80, 5)
  se: pick([2, 4])
  edge: mu + 1.645 * se
  truth: mu + 3 * se
  level: pick([1, 5, 10])
  power: randint(70, 85, 5)
steps:
  - heading: A test can be wrong in two ways
    text: |
      | | You reject H₀ | You do not |
      |:-|:-:|:-:|
      | H₀ is true | Type I error | Right |
      | H₀ is false | Right | Type II error |

      A **type I error** is a false alarm. When H₀ is true, its probability is the significance level, α ("alpha").

      A **type II error** misses a real effect. For an effect of a given size, its probability is β ("beta").

      The **power** is the probability of finding that effect: 1 − β. It grows with the effect and with the sample. A lower α makes it smaller.

  - heading: An example
    text: |
      A school tests H₀: μ = {{ mu }} against μ > {{ mu }} at the 5% level. Its sample mean is normal, with SE = {{ se }}. What is the power if μ is really {{ truth }}?

      1. Find where the test rejects. One tail of 5% starts at z = 1.645, so it rejects above {{ mu }} + 1.645 × {{ se }} = {{ edge }}.
      2. Now move to the *true* mean. That limit has z = ({{ edge }} − {{ truth }})/{{ se }} = −1.355.
      3. The area to the right of −1.355 is about **0.91**. That is the power.

      So this test misses such an effect about 9% of the time.

  - slip: |
      Some people think that α and β add up to 1. They belong to **different worlds**: α to the one where H₀ is true, and β to one where it is false. It is β and the *power* that add up to 1.

      So ask first: in this question, is H₀ true or false?

  - heading: Your turn
    text: A lab tests H₀, that a sample of water is clean, at the {{ level }}% level. For water with a certain amount of lead, the power is {{ power }}%.
    parts:
      - text: Water with that much lead passes as clean. Which error is that?
        shuffle: false
        options: [Type I, Type II]
        answer: Type II
        hint: Is it a false alarm, or a miss?
        solution: H₀ is false, but is not rejected.
      - text: What is the probability that such water passes?
        answer: 1 - power / 100
        proportion: true
        decimals: 2
        hint: The test finds the lead {{ power }}% of the time.
        solution: 1 − {{ power / 100 }} = {{ answer }}
      - text: The lab tests 200 samples that are all clean. How many false alarms should it expect?
        answer: 2 * level
        hint: H₀ is true for all of them, so use the significance level.
        solution: 200 × {{ level / 100 }} = {{ answer }}

  - question: errors-of-a-test
terms:
  type I error: Rejecting a null hypothesis that is true.
  type II error: Not rejecting a null hypothesis that is false.
  power: The probability that a test rejects H₀, when there is an effect of a given size.
