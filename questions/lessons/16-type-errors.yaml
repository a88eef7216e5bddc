title: Type I and Type II errors
after: [rows-and-columns]
rows: predicted
variables:
  m: matrix(tp=randint(21, 29), fp=randint(6, 9), fn=randint(2, 4), tn=randint(41, 58), labels=["Ill", "Well"])
  sides: sample(["safe", "unsafe"], 2)
  rejected: pick([true, false])
  said: sides[1] if rejected else sides[0]
  truth: sides[0] if rejected else sides[1]
steps:
  - heading: What do we assume at first?
    text: |
      A court starts by assuming that you are innocent. It changes its mind only if there is strong evidence.

      What we assume at first is the **null hypothesis**, or just the *null*. If the evidence is strong, we **reject** the null. If not, we **keep** it.

      So there are two ways to be wrong. Say their names as "type one" and "type two".

      - A **Type I error** rejects a null that is true. An innocent person goes to prison.
      - A **Type II error** keeps a null that is false. A guilty person goes free.

      To keep a true null, or to reject a false one, is no error.

  - heading: An example
    text: |
      A test looks for an illness, and "Ill" is the positive class. The null is "this person is well". A positive result rejects it.

      {{ m.labelled }}

      1. For {{ m.fp }} people the null is true, but the test rejects it. These false positives are the **Type I** errors.
      2. For {{ m.fn }} people the null is false, but the test keeps it. These false negatives are the **Type II** errors.

  - slip: |
      It is easy to mix up the two numbers. Think of the boy who cried "Wolf!", with "there is no wolf" as the null. *First* the village believed him when there was no wolf: Type I. *Second*, it did not believe him when there was one: Type II.

      And Type I is the false positive only if the null is the *negative* class. Suppose the null is "this person is ill". Then to call an ill person well is the Type I error.

      So ask three things. What is the null? Is it true? Was it rejected?

  - heading: Your turn
    text: |
      An engineer checks a bridge. The null hypothesis is that the bridge is **{{ sides[0] }}**.

      She decides that it is **{{ said }}**. In fact, it is **{{ truth }}**.
    parts:
      - text: Is the null true or false?
        shuffle: false
        options:
          - text: It is true
            right: rejected
          - text: It is false
            right: not rejected
        hint: Compare the null with what the bridge really is.
        solution: The null says "{{ sides[0] }}", and the bridge really is {{ truth }}.
      - text: Does she keep the null, or reject it?
        shuffle: false
        options:
          - text: She keeps it
            right: not rejected
          - text: She rejects it
            right: rejected
        hint: Compare the null with what she decides.
        solution: The null says "{{ sides[0] }}", and she decides "{{ said }}".
      - text: So what has happened?
        shuffle: false
        options:
          - text: A Type I error
            right: rejected
          - text: A Type II error
            right: not rejected
          - No error
        hint: Type I rejects a true null. Type II keeps a false one.
        solution: She {{ "rejects a true" if rejected else "keeps a false" }} null.

  - question: count-type-errors
  - heading: One more
    question: error-under-null-in-words
terms:
  null hypothesis: What we assume at first. We reject it only if there is strong evidence.
  Type I error: Rejecting a null that is true. If the null is the negative class, it is a false positive.
  Type II error: Keeping a null that is false. If the null is the negative class, it is a false negative.
