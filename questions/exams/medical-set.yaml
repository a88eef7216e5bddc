title: Diagnostic tests
institution: Biostatistics and epidemiology
duration: 35 minutes
instructions: Answer all the questions. You may use a calculator.
rows: predicted
sections:
  - title: Single best answer
    instructions: Mark one option in each question.
    questions:
      - sensitivity-vignette
      - specificity-vignette
      - metric-behind-a-question
      - positive-screen-vignette
      - negative-result-vignette
      - what-prevalence-changes
      - screen-or-confirm
      - cutoff-on-curves
      - moving-cutoff-on-curves
      - likelihood-ratio-meaning
  - title: Calculations
    questions:
      - cohort-table
      - post-test-probability
      - tests-in-series
