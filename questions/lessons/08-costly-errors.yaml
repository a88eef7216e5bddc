title: Which mistake costs more?
after: [precision, recall, f1]
variables:
  missed: randint(6, 9)
  alarms: randint(14, 25)
  stories:
    - intro: A model looks for sharks near a beach. "Shark" is the positive class.
      stakes: If it misses a shark, a swimmer may be hurt. If it warns when there is no shark, people just leave the water for ten minutes.
      miss: It says "No shark", but there is one.
      alarm: It says "Shark", but there is none.
      worse: miss
    - intro: A model decides if water is safe to drink. "Safe" is the positive class.
      stakes: If it calls bad water safe, people get ill. If it calls good water unsafe, they just boil it first.
      miss: It says "Not safe", but the water is good.
      alarm: It says "Safe", but the water is bad.
      worse: alarm
  s: pick(stories)
steps:
  - heading: Mistakes are not equal
    text: |
      A model listens for fire in a school. "Fire" is the positive class.

      - A false positive: the bell rings, but there is no fire. We lose ten minutes.
      - A false negative: there is a fire, but no bell. People may be hurt.

      The **cost** of a mistake is the harm that it does. It need not be money. Here the false negative is **costlier**: it does more harm.

      The table cannot tell you which mistake is costlier. Only the story can.

  - heading: Choosing a metric
    text: |
      Choose the metric that goes down when the costly mistake happens.

      | What must be rare? | Choose | Because |
      |---|---|---|
      | Misses (FN) | **Recall** | FN is in TP/(TP + FN) |
      | False alarms (FP) | **Precision** | FP is in TP/(TP + FP) |
      | Both | **F1 score** | It needs both to be high |

      Accuracy is a poor choice here. It counts every mistake the same. It also counts the true negatives, and many of those can hide the mistakes.

  - heading: An example
    text: |
      Fire alarm A misses {{ missed }} fires, and gives no false alarms. Alarm B misses no fires, but gives {{ alarms }} false alarms. Which is better?

      1. Say the worse mistake in plain words: a fire, but no bell.
      2. Name it. The model said "No fire" and was wrong: a **false negative**.
      3. Choose the metric with FN in it: **recall**.

      B makes more mistakes, but it has the higher recall. B is better.

      In an exam you could write: "Recall matters more, because a false negative is a fire with no warning."

  - slip: |
      "A miss is always worse." Not always! Think of a model that deletes spam, with "Spam" as the positive class.

      A miss leaves one junk email for you to delete. But a false positive deletes a real letter from your school. Here the false positive is costlier, so **precision** matters more.

      Always check which class is positive before you name the mistake.

  - heading: Your turn
    text: '{{ s.intro }} {{ s.stakes }}'
    parts:
      - text: Which mistake is worse?
        options:
          - text: '{{ s.miss }}'
            right: s.worse == "miss"
          - text: '{{ s.alarm }}'
            right: s.worse == "alarm"
        hint: Which one can harm a person?
      - text: What is that mistake called?
        shuffle: false
        options:
          - text: A false positive
            right: s.worse == "alarm"
          - text: A false negative
            right: s.worse == "miss"
        hint: In that mistake, does the model say the positive class or the negative class?
        solution: The model wrongly says the {{ "negative" if s.worse == "miss" else "positive" }} class.
      - text: So which metric matters most?
        shuffle: false
        options:
          - text: Precision
            right: s.worse == "alarm"
          - text: Recall
            right: s.worse == "miss"
          - Accuracy
        hint: Precision has FP in its formula. Recall has FN.

  - question: metric-for-a-goal
  - heading: One to write
    question: explain-costlier-error
terms:
  cost: The harm that a mistake does. The costlier mistake does more harm.
