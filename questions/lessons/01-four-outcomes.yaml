title: The four outcomes
variables:
  day: pick(["Monday", "Tuesday", "Friday", "Sunday"])
  said: pick([true, false])
  spam: pick([true, false])
  outcome2: '("True " if said == spam else "False ") + ("positive" if said else "negative")'
steps:
  - heading: A program that guesses
    text: |
      A weather app looks at the clouds and says "Rain" or "Dry".

      A program that guesses like this is called a **model**. Its guess is a **prediction**. Each thing that it guesses about is a **case**. Here, one day is one case.

      The answers that it can give are its **classes**. Here they are "Rain" and "Dry".

      Later we see what really happened. That is the **actual** class. Now we can check the prediction.

  - heading: Positive and negative
    text: |
      We choose one class to look for, and call it the **positive** class. The other one is the **negative** class.

      We are looking for rain. So "Rain" is positive, and "Dry" is negative. A day when it really rains is a **positive case**. A dry day is a **negative case**.

      Positive does not mean good. It only means "yes, this is what we look for". A fire or an illness can be the positive class. A question will always tell you which class it is.

  - heading: Four things can happen
    text: |
      | The app says | Actual weather | Was it right? | Name |
      |---|---|---|---|
      | Rain | Rain | Yes | **True positive** (TP) |
      | Dry | Dry | Yes | **True negative** (TN) |
      | Rain | Dry | No | **False positive** (FP) |
      | Dry | Rain | No | **False negative** (FN) |

      These are the four **outcomes**. Each name has two words:

      - The second word is what the model *said*: positive or negative.
      - The first word tells if it was right (true) or wrong (false).

  - heading: An example
    text: |
      On {{ day }} the app says "Dry". Then it rains. Which outcome is this?

      1. What did the model say? "Dry". That is **negative**.
      2. Was it right? No. So it is **false**.

      It is a **false negative**. It was a positive case, and the app missed it. So a false negative is also called a **miss**.

      The other mistake is to say "Rain" on a dry day. That is a **false positive**, also called a **false alarm**.

  - slip: |
      A *slip* is a small mistake that many people make. Here is the first one.

      "It really rained, so the name must end in *positive*." No: the second word comes from the **prediction**, not from what really happened.

      So always start with this question: what did the model say?

      Some models act and do not speak. A roof that closes by itself when it expects rain has "said" Rain.

  - heading: Your turn
    text: |
      Spam is junk email. A model checks each email, and the positive class is "Spam".

      The model says that one email is **{{ "spam" if said else "not spam" }}**. In fact, it is **{{ "spam" if spam else "not spam" }}**.
    parts:
      - text: Is the prediction positive or negative?
        shuffle: false
        options:
          - text: Positive
            right: said
          - text: Negative
            right: not said
        hint: Look only at what the model says. "Spam" is the positive class.
        solution: The model says "{{ "Spam" if said else "Not spam" }}", and that is the {{ "positive" if said else "negative" }} class.
      - text: Is the prediction right or wrong?
        shuffle: false
        options:
          - text: Right
            right: said == spam
          - text: Wrong
            right: said != spam
        hint: Compare what the model says with what the email really is.
        solution: It is {{ "right" if said == spam else "wrong" }}, so the name starts with "{{ "true" if said == spam else "false" }}".
      - text: So which outcome is it?
        shuffle: false
        options: [True positive, True negative, False positive, False negative]
        answer: '{{ outcome2 }}'
        hint: Right gives "true", and wrong gives "false". Then add what the model said.

  - question: board-mcq-outcome

  - heading: In your own words
    text: |
      An exam may ask what an outcome *means* in a story. Say two things: what the model said, and what was really so.

      "A false positive is when the app says rain, but the day is dry."
      "A false negative is when the app says dry, but it rains."

      You mark an answer like this yourself. Compare it with the marking points, and give yourself one mark for each point that you made.

  - question: define-both-errors
terms:
  model: A program that guesses. It may also be called an app, a filter or a test.
  prediction: What the model says about one case.
  case: One thing that the model guesses about, such as one day or one email.
  class: One of the answers that the model can give.
  actual class: What the case really is.
  positive class: The class that we look for. The other one is the negative class.
  true positive (TP): The model says positive, and it is right.
  true negative (TN): The model says negative, and it is right.
  false positive (FP): The model says positive, but it is wrong. A false alarm.
  false negative (FN): The model says negative, but it is wrong. A miss.
