# The settings that story() draws from. Each has:
#   tags                 the audiences that it suits
#   positive, negative   the classes, as table labels
#   system               what makes the predictions, to follow "the"
#   intro                a sentence that sets the scene, with no numbers
#   case, cases          what is classified, as one and as many
#   says_yes, says_no    a clause for each prediction about one case
#   is_yes, is_no        a clause for each truth about that same case
#   counts               [lowest, highest, step] of the values that suit it

fire-alarm:
  tags: [school, university]
  positive: Fire
  negative: No fire
  system: alarm
  intro: A safety lab tests a smoke alarm in trials, some with a real fire and some with only steam.
  case: trial
  cases: trials
  says_yes: the alarm sounds
  says_no: the alarm stays silent
  is_yes: there is a fire
  is_no: there is no fire
  counts: {total: [100, 400, 10], prevalence: [0.25, 0.5, 0.01], specificity: [0.75, 0.95, 0.01]}

spam:
  tags: [school, university]
  positive: Spam
  negative: Not spam
  system: filter
  intro: An email service uses a filter to catch spam.
  case: email
  cases: emails
  says_yes: the filter sends an email to the spam folder
  says_no: the filter lets an email through to the inbox
  is_yes: the email is spam
  is_no: the email is genuine
  counts: {total: [200, 900, 10], prevalence: [0.2, 0.45, 0.01], specificity: [0.88, 0.98, 0.01]}

flu-test:
  tags: [school, university, medical]
  positive: Flu
  negative: No flu
  system: test
  intro: A clinic checks a rapid flu test against laboratory results.
  case: patient
  cases: patients
  says_yes: the test says that a patient has flu
  says_no: the test says that a patient does not have flu
  is_yes: the patient has flu
  is_no: the patient does not have flu
  counts: {total: [150, 600, 10], prevalence: [0.15, 0.35, 0.01], specificity: [0.85, 0.97, 0.01]}

card-fraud:
  tags: [school, university]
  positive: Fraud
  negative: Genuine
  system: model
  intro: A bank uses a model to spot fraud among card payments.
  case: payment
  cases: payments
  says_yes: the model blocks a payment as fraud
  says_no: the model lets a payment through
  is_yes: the payment is fraudulent
  is_no: the payment is genuine
  counts: {total: [3000, 8000, 500], prevalence: [0.01, 0.02, 0.001], specificity: [0.97, 0.995, 0.001]}

crop-blight:
  tags: [school, university]
  positive: Blight
  negative: Healthy
  system: app
  intro: A farming app looks for blight in photos of potato plants.
  case: plant
  cases: plants
  says_yes: the app reports blight on a plant
  says_no: the app reports that a plant is healthy
  is_yes: the plant has blight
  is_no: the plant is healthy
  counts: {total: [120, 500, 10], prevalence: [0.15, 0.4, 0.01], specificity: [0.78, 0.95, 0.01]}

loan-default:
  tags: [university]
  positive: Default
  negative: Repay
  system: model
  intro: A lender uses a model to predict which loans will end in default.
  case: loan
  cases: loans
  says_yes: the model predicts that a loan will end in default
  says_no: the model predicts that a loan will be repaid
  is_yes: the loan ends in default
  is_no: the loan is repaid
  counts: {total: [500, 2000, 100], prevalence: [0.06, 0.15, 0.01], specificity: [0.85, 0.97, 0.01]}
