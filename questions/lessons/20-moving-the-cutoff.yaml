title: Moving the cutoff
after: [specificity]
steps:
  - text: |
      A model gives each case a **score**, and says positive at or above a **cutoff**. A lower cutoff never lowers recall, and never raises specificity.
