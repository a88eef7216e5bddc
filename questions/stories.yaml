# The settings that story() draws from. `quizgen list --stories` lists them, and
# docs/subject.md says what each field and tag means. Under counts, each list is
# [lowest, highest, step].
#
# An intro says what is done on a positive prediction, if `flagged` or `stakes` speaks of it.

fire-alarm:
  tags: [school, university, common, costly-miss]
  positive: Fire
  negative: No fire
  system: alarm
  case: trial
  cases: trials
  who: that
  intro: A safety lab tests a smoke alarm in trials, some with a real fire and some with only steam.
  says_yes: the alarm sounds
  says_no: the alarm stays silent
  is_yes: there is a fire
  is_no: there is no fire
  are_yes: involve a fire
  are_no: involve only steam
  flagged: set off the alarm
  cleared: do not set off the alarm
  stakes: A fire with no warning can cost lives, while a needless alarm costs a few minutes outdoors.
  counts:
    total: [100, 400, 10]
    prevalence: [0.25, 0.5, 0.01]
    sensitivity: [0.8, 0.96, 0.01]
    specificity: [0.75, 0.95, 0.01]

spam:
  tags: [school, university, common, model, costly-alarm]
  positive: Spam
  negative: Not spam
  system: filter
  case: email
  cases: emails
  who: that
  intro: An email service uses a filter to send spam to a folder of its own.
  says_yes: the filter sends an email to the spam folder
  says_no: the filter lets an email through to the inbox
  is_yes: the email is spam
  is_no: the email is genuine
  are_yes: are spam
  are_no: are genuine
  flagged: go to the spam folder
  cleared: reach the inbox
  stakes: A genuine email lost in the spam folder can cost someone a job offer, while spam in the inbox takes a second to delete.
  counts:
    total: [200, 900, 10]
    prevalence: [0.2, 0.45, 0.01]
    sensitivity: [0.75, 0.95, 0.01]
    specificity: [0.88, 0.98, 0.01]

card-fraud:
  tags: [school, university, rare, model, costly-miss]
  positive: Fraud
  negative: Genuine
  system: model
  case: payment
  cases: payments
  who: that
  intro: A bank uses a model to block the card payments that it takes for fraud.
  says_yes: the model blocks a payment as fraud
  says_no: the model lets a payment through
  is_yes: the payment is fraudulent
  is_no: the payment is genuine
  are_yes: are fraudulent
  are_no: are genuine
  flagged: are blocked
  cleared: are let through
  stakes: A fraud that goes through costs the bank a large sum, while a genuine payment that is blocked is freed with one text message.
  counts:
    total: [3000, 8000, 500]
    prevalence: [0.01, 0.02, 0.001]
    sensitivity: [0.6, 0.9, 0.01]
    specificity: [0.98, 0.995, 0.001]

crop-blight:
  tags: [school, university, common, model, costly-miss]
  positive: Blight
  negative: Healthy
  system: app
  case: plant
  cases: plants
  who: that
  intro: A farming app looks for blight in photos of potato plants.
  says_yes: the app reports blight on a plant
  says_no: the app reports that a plant is healthy
  is_yes: the plant has blight
  is_no: the plant is healthy
  are_yes: have blight
  are_no: are healthy
  flagged: are labelled as blighted
  cleared: are labelled as healthy
  stakes: Blight that goes unnoticed can ruin the whole field, while a second look at a healthy plant takes a minute.
  counts:
    total: [120, 500, 10]
    prevalence: [0.15, 0.4, 0.01]
    sensitivity: [0.65, 0.94, 0.01]
    specificity: [0.78, 0.95, 0.01]

exam-result:
  tags: [school, university, common, model, costly-alarm]
  positive: Pass
  negative: Fail
  system: model
  case: student
  cases: students
  who: who
  intro: A school uses a model to predict which of its students will pass the final exam.
  says_yes: the model predicts that a student will pass
  says_no: the model predicts that a student will fail
  is_yes: the student passes
  is_no: the student fails
  are_yes: pass
  are_no: fail
  flagged: are predicted to pass
  cleared: are predicted to fail
  stakes: A student who is wrongly expected to pass gets no help and must repeat the year, while one who is wrongly expected to fail just attends a few extra lessons.
  counts:
    total: [100, 240, 10]
    prevalence: [0.55, 0.75, 0.01]
    sensitivity: [0.75, 0.94, 0.01]
    specificity: [0.6, 0.85, 0.01]

pedestrian:
  tags: [school, university, common, model, costly-miss]
  positive: Pedestrian
  negative: Clear road
  system: detector
  case: scene
  cases: scenes
  who: that
  intro: A car maker is developing a detector that warns of pedestrians, and tries it on recorded street scenes.
  says_yes: the detector reports a pedestrian in a scene
  says_no: the detector reports that a scene is clear
  is_yes: someone is on the road
  is_no: the road is clear
  are_yes: contain a pedestrian
  are_no: show a clear road
  flagged: trigger a warning
  cleared: trigger no warning
  stakes: Failing to brake for a pedestrian can kill, while slowing down on a clear road costs a few seconds.
  counts:
    total: [400, 1200, 20]
    prevalence: [0.2, 0.4, 0.01]
    sensitivity: [0.88, 0.98, 0.01]
    specificity: [0.85, 0.97, 0.01]

rain:
  tags: [school, university, common, model, costly-miss]
  positive: Rain
  negative: Dry
  system: app
  case: day
  cases: days
  who: that
  intro: A farmer covers a drying crop on each day for which a weather app forecasts rain.
  says_yes: the app forecasts rain for a day
  says_no: the app forecasts a dry day
  is_yes: it rains that day
  is_no: it stays dry that day
  are_yes: turn out rainy
  are_no: turn out dry
  flagged: have a forecast of rain
  cleared: have a dry forecast
  stakes: Unexpected rain spoils a whole crop left out to dry, while covering the crop on a dry day takes ten minutes.
  counts:
    total: [120, 360, 10]
    prevalence: [0.25, 0.45, 0.01]
    sensitivity: [0.65, 0.88, 0.01]
    specificity: [0.72, 0.92, 0.01]

flood:
  tags: [school, university, rare, model, costly-miss]
  positive: Flood
  negative: No flood
  system: model
  case: day
  cases: days
  who: that
  intro: A river floods on a few days each year. A flood-warning model is tried on its daily records.
  says_yes: the model issues a flood warning for a day
  says_no: the model issues no warning for a day
  is_yes: the river floods that day
  is_no: the river does not flood that day
  are_yes: have a flood
  are_no: have no flood
  flagged: get a warning
  cleared: get no warning
  stakes: A flood with no warning can cost lives, while a needless warning costs an afternoon of moving furniture.
  counts:
    total: [2000, 4000, 100]
    prevalence: [0.015, 0.035, 0.001]
    sensitivity: [0.65, 0.9, 0.01]
    specificity: [0.95, 0.99, 0.001]

traffic-jam:
  tags: [school, common, model, costly-miss]
  positive: Jam
  negative: No jam
  system: app
  case: trip
  cases: trips
  who: that
  intro: A map app predicts whether there is a traffic jam on an ambulance's usual route, and warns the driver to take a detour.
  says_yes: the app predicts a jam for a trip
  says_no: the app predicts a clear route for a trip
  is_yes: there is a jam on the route
  is_no: the route is clear
  are_yes: have a jam on the route
  are_no: have a clear route
  flagged: get a jam warning
  cleared: get no warning
  stakes: An ambulance caught in a jam loses half an hour, while a needless detour adds one minute.
  counts:
    total: [100, 400, 10]
    prevalence: [0.2, 0.45, 0.01]
    sensitivity: [0.65, 0.9, 0.01]
    specificity: [0.72, 0.92, 0.01]

water-shortage:
  tags: [school, common, model, costly-miss]
  positive: Shortage
  negative: No shortage
  system: model
  case: village
  cases: villages
  who: that
  intro: A district uses a model to predict which villages will run short of water in summer.
  says_yes: the model predicts a shortage in a village
  says_no: the model predicts enough water for a village
  is_yes: the village runs short of water
  is_no: the village has enough water
  are_yes: run short of water
  are_no: have enough water
  flagged: are predicted to run short
  cleared: are predicted to have enough
  stakes: A village that runs dry with no warning has nothing to drink for days, while a needless warning costs one tanker trip.
  counts:
    total: [100, 300, 10]
    prevalence: [0.2, 0.4, 0.01]
    sensitivity: [0.65, 0.92, 0.01]
    specificity: [0.75, 0.93, 0.01]

face-unlock:
  tags: [school, university, common, model, costly-alarm]
  positive: Owner
  negative: Stranger
  system: phone
  case: attempt
  cases: attempts
  who: that
  intro: A prototype phone is meant to unlock only for its owner's face. The owner and some strangers make many attempts to unlock it.
  says_yes: the phone unlocks
  says_no: the phone stays locked
  is_yes: the person is the owner
  is_no: the person is a stranger
  are_yes: come from the owner
  are_no: come from a stranger
  flagged: unlock the phone
  cleared: leave the phone locked
  stakes: A stranger who gets in can empty the owner's bank account, while an owner who is locked out just types a PIN.
  counts:
    total: [400, 900, 20]
    prevalence: [0.35, 0.55, 0.01]
    sensitivity: [0.82, 0.95, 0.01]
    specificity: [0.95, 0.99, 0.01]

children-videos:
  tags: [school, university, common, model, costly-alarm]
  positive: Suitable
  negative: Unsuitable
  system: filter
  case: video
  cases: videos
  who: that
  intro: A video app for children uses a filter to approve suitable videos and block the rest.
  says_yes: the filter approves a video
  says_no: the filter blocks a video
  is_yes: the video is suitable
  is_no: the video is unsuitable
  are_yes: are suitable
  are_no: are unsuitable
  flagged: are approved
  cleared: are blocked
  stakes: One unsuitable video can badly frighten a child, while blocking a suitable video does no harm, as thousands of others are on offer.
  counts:
    total: [200, 800, 10]
    prevalence: [0.5, 0.7, 0.01]
    sensitivity: [0.7, 0.92, 0.01]
    specificity: [0.88, 0.97, 0.01]

mushroom:
  tags: [school, university, common, model, costly-alarm]
  positive: Edible
  negative: Poisonous
  system: app
  case: mushroom
  cases: mushrooms
  who: that
  intro: Researchers test an app that says from a photo whether a wild mushroom is edible.
  says_yes: the app calls a mushroom edible
  says_no: the app calls a mushroom poisonous
  is_yes: the mushroom is edible
  is_no: the mushroom is poisonous
  are_yes: are edible
  are_no: are poisonous
  flagged: are labelled as safe to eat
  cleared: are labelled as unsafe
  stakes: Eating a poisonous mushroom can kill, while throwing away an edible one loses a snack.
  counts:
    total: [120, 500, 10]
    prevalence: [0.4, 0.6, 0.01]
    sensitivity: [0.65, 0.9, 0.01]
    specificity: [0.8, 0.96, 0.01]

weed-robot:
  tags: [school, university, common, model, costly-alarm]
  positive: Weed
  negative: Crop
  system: robot
  case: seedling
  cases: seedlings
  who: that
  intro: A farm robot pulls up every seedling that it takes for a weed.
  says_yes: the robot pulls up a seedling
  says_no: the robot leaves a seedling in place
  is_yes: the seedling is a weed
  is_no: the seedling is a crop plant
  are_yes: are weeds
  are_no: are crop plants
  flagged: are pulled up
  cleared: are left in place
  stakes: A crop plant that is pulled up is lost for the season, while a weed that is left does no harm before the robot's next pass.
  counts:
    total: [200, 900, 10]
    prevalence: [0.25, 0.45, 0.01]
    sensitivity: [0.7, 0.92, 0.01]
    specificity: [0.88, 0.98, 0.01]

copied-essay:
  tags: [school, university, model, costly-alarm]
  positive: Copied
  negative: Original
  system: checker
  case: essay
  cases: essays
  who: that
  intro: A college uses a checker to flag essays that were copied.
  says_yes: the checker flags an essay as copied
  says_no: the checker passes an essay as original
  is_yes: the essay is copied
  is_no: the essay is original
  are_yes: are copied
  are_no: are original
  flagged: are flagged
  cleared: are not flagged
  stakes: A student who is wrongly accused may be expelled, while a copied essay that slips through earns only a few marks.
  counts:
    total: [300, 900, 20]
    prevalence: [0.08, 0.18, 0.01]
    sensitivity: [0.6, 0.88, 0.01]
    specificity: [0.92, 0.98, 0.01]

ripe-mango:
  tags: [school, common, model, costly-alarm]
  positive: Ripe
  negative: Unripe
  system: robot
  case: mango
  cases: mangoes
  who: that
  intro: An orchard robot picks every mango that it judges to be ripe.
  says_yes: the robot picks a mango
  says_no: the robot leaves a mango on the tree
  is_yes: the mango is ripe
  is_no: the mango is unripe
  are_yes: are ripe
  are_no: are unripe
  flagged: are picked
  cleared: are left on the tree
  stakes: A mango that is picked unripe must be thrown away, while a ripe one that is left is simply picked the next day.
  counts:
    total: [100, 400, 10]
    prevalence: [0.3, 0.55, 0.01]
    sensitivity: [0.7, 0.93, 0.01]
    specificity: [0.78, 0.95, 0.01]

cracked-part:
  tags: [school, university, rare, model, costly-miss]
  positive: Cracked
  negative: Sound
  system: scanner
  case: disc
  cases: discs
  who: that
  intro: A factory uses a scanner to reject brake discs that are cracked.
  says_yes: the scanner rejects a disc
  says_no: the scanner passes a disc
  is_yes: the disc is cracked
  is_no: the disc is sound
  are_yes: are cracked
  are_no: are sound
  flagged: are rejected
  cleared: are passed
  stakes: A cracked disc that is fitted to a car can cause a crash, while a sound disc that is rejected just needs a second check.
  counts:
    total: [1000, 4000, 100]
    prevalence: [0.02, 0.04, 0.001]
    sensitivity: [0.75, 0.95, 0.01]
    specificity: [0.96, 0.99, 0.001]

wake-word:
  tags: [school, university, common, model, costly-alarm]
  positive: Wake word
  negative: Other sound
  system: speaker
  case: clip
  cases: clips
  who: that
  intro: A smart speaker should start recording only when it hears its wake word. It is tested on sound clips.
  says_yes: the speaker starts recording after a clip
  says_no: the speaker ignores a clip
  is_yes: the clip contains the wake word
  is_no: the clip does not contain the wake word
  are_yes: contain the wake word
  are_no: do not contain the wake word
  flagged: start a recording
  cleared: are ignored
  stakes: Recording a private conversation by mistake is a serious breach of privacy, while a user who is ignored just says the word again.
  counts:
    total: [200, 800, 20]
    prevalence: [0.25, 0.5, 0.01]
    sensitivity: [0.78, 0.95, 0.01]
    specificity: [0.9, 0.98, 0.01]

loan-default:
  tags: [university, model, costly-miss]
  positive: Default
  negative: Repaid
  system: model
  case: loan
  cases: loans
  who: that
  intro: A lender uses a model to predict which loans will end in default.
  says_yes: the model predicts that a loan will end in default
  says_no: the model predicts that a loan will be repaid
  is_yes: the loan ends in default
  is_no: the loan is repaid
  are_yes: end in default
  are_no: are repaid
  flagged: are predicted to end in default
  cleared: are predicted to be repaid
  stakes: A default that is not foreseen loses the whole sum, while a good borrower who is doubted only has to show one more document.
  counts:
    total: [500, 2000, 100]
    prevalence: [0.06, 0.15, 0.01]
    sensitivity: [0.55, 0.8, 0.01]
    specificity: [0.85, 0.97, 0.01]

churn:
  tags: [university, common, model, costly-miss]
  positive: Leaves
  negative: Stays
  system: model
  case: customer
  cases: customers
  who: who
  intro: A phone company uses a model to predict which customers will leave within a year, and calls them with an offer.
  says_yes: the model predicts that a customer will leave
  says_no: the model predicts that a customer will stay
  is_yes: the customer leaves
  is_no: the customer stays
  are_yes: leave
  are_no: stay
  flagged: are predicted to leave
  cleared: are predicted to stay
  stakes: A customer who leaves without getting a call costs years of fees, while a needless call to a loyal customer costs very little.
  counts:
    total: [400, 1500, 50]
    prevalence: [0.15, 0.3, 0.01]
    sensitivity: [0.55, 0.8, 0.01]
    specificity: [0.8, 0.94, 0.01]

intrusion:
  tags: [university, rare, model, costly-miss]
  positive: Attack
  negative: Normal
  system: monitor
  case: connection
  cases: connections
  who: that
  intro: A company uses a monitor to raise an alert when a connection to its network looks like an attack.
  says_yes: the monitor raises an alert about a connection
  says_no: the monitor raises no alert about a connection
  is_yes: the connection is an attack
  is_no: the connection is normal
  are_yes: are attacks
  are_no: are normal
  flagged: raise an alert
  cleared: raise no alert
  stakes: An attack that goes unnoticed can expose every customer's data, while a needless alert takes two minutes to dismiss.
  counts:
    total: [4000, 9000, 500]
    prevalence: [0.008, 0.02, 0.001]
    sensitivity: [0.7, 0.94, 0.01]
    specificity: [0.975, 0.995, 0.001]

fake-account:
  tags: [university, rare, model, costly-alarm]
  positive: Fake
  negative: Real
  system: model
  case: account
  cases: accounts
  who: that
  intro: An online market uses a model to find fake seller accounts, and closes those that it finds.
  says_yes: the model closes an account
  says_no: the model leaves an account open
  is_yes: the account is fake
  is_no: the account is real
  are_yes: are fake
  are_no: are real
  flagged: are closed
  cleared: are left open
  stakes: Closing a real account destroys a seller's living, while a fake account that stays open does little harm, as buyers pay only on delivery.
  counts:
    total: [2000, 6000, 500]
    prevalence: [0.02, 0.04, 0.001]
    sensitivity: [0.6, 0.85, 0.01]
    specificity: [0.985, 0.997, 0.001]

flu-test:
  tags: [school, university, medical, common, costly-miss]
  positive: Flu
  negative: No flu
  system: test
  case: patient
  cases: patients
  who: who
  condition: flu
  intro: A clinic checks a rapid flu test against laboratory results.
  says_yes: the test says that a patient has flu
  says_no: the test says that a patient does not have flu
  is_yes: the patient has flu
  is_no: the patient does not have flu
  are_yes: have flu
  are_no: do not have flu
  flagged: test positive
  cleared: test negative
  stakes: A patient whose flu is missed may pass it on to frail people, while one who is wrongly told that they have flu just spends a day at home.
  counts:
    total: [150, 600, 10]
    prevalence: [0.15, 0.35, 0.01]
    sensitivity: [0.6, 0.85, 0.01]
    specificity: [0.85, 0.97, 0.01]

malaria:
  tags: [school, university, medical, common, costly-miss]
  positive: Malaria
  negative: No malaria
  system: test
  case: patient
  cases: patients
  who: who
  condition: malaria
  intro: A rural hospital checks a finger-prick test for malaria against laboratory results.
  says_yes: the test says that a patient has malaria
  says_no: the test says that a patient does not have malaria
  is_yes: the patient has malaria
  is_no: the patient does not have malaria
  are_yes: have malaria
  are_no: do not have malaria
  flagged: test positive
  cleared: test negative
  stakes: Untreated malaria can kill within days, while a needless course of tablets does little harm.
  counts:
    total: [200, 800, 10]
    prevalence: [0.15, 0.4, 0.01]
    sensitivity: [0.82, 0.96, 0.01]
    specificity: [0.84, 0.96, 0.01]

breast-screening:
  tags: [university, medical, rare, costly-miss]
  positive: Cancer
  negative: No cancer
  system: mammogram
  case: woman
  cases: women
  who: who
  condition: breast cancer
  intro: A health service offers women a mammogram to screen for breast cancer.
  says_yes: a woman's mammogram is positive
  says_no: a woman's mammogram is negative
  is_yes: she has breast cancer
  is_no: she does not have breast cancer
  are_yes: have breast cancer
  are_no: do not have breast cancer
  flagged: screen positive
  cleared: screen negative
  stakes: A cancer that is missed may spread beyond cure, while a needless recall means one more scan and an anxious week.
  counts:
    total: [5000, 10000, 500]
    prevalence: [0.005, 0.01, 0.001]
    sensitivity: [0.75, 0.9, 0.01]
    specificity: [0.9, 0.96, 0.01]

bowel-screening:
  tags: [university, medical, rare, costly-miss]
  positive: Cancer
  negative: No cancer
  system: test
  case: person
  cases: people
  who: who
  condition: bowel cancer
  intro: A screening programme uses a stool test for bowel cancer.
  says_yes: a person's stool test is positive
  says_no: a person's stool test is negative
  is_yes: the person has bowel cancer
  is_no: the person does not have bowel cancer
  are_yes: have bowel cancer
  are_no: do not have bowel cancer
  flagged: test positive
  cleared: test negative
  stakes: A cancer that is missed may spread beyond cure, while a needless referral means one uncomfortable examination.
  counts:
    total: [5000, 10000, 500]
    prevalence: [0.004, 0.009, 0.001]
    sensitivity: [0.68, 0.88, 0.01]
    specificity: [0.92, 0.97, 0.01]

tuberculosis:
  tags: [university, medical, rare, model, costly-miss]
  positive: TB
  negative: No TB
  system: test
  case: person
  cases: people
  who: who
  condition: tuberculosis
  intro: A mobile clinic uses a test for tuberculosis (TB) in which a computer reads a chest X-ray.
  says_yes: the test says that a person has TB
  says_no: the test says that a person does not have TB
  is_yes: the person has TB
  is_no: the person does not have TB
  are_yes: have TB
  are_no: do not have TB
  flagged: test positive
  cleared: test negative
  stakes: A person whose TB is missed grows worse and infects others, while a needless referral means giving one sputum sample.
  counts:
    total: [2000, 5000, 100]
    prevalence: [0.015, 0.035, 0.001]
    sensitivity: [0.8, 0.94, 0.01]
    specificity: [0.85, 0.95, 0.01]

heart-attack:
  tags: [university, medical, common, costly-miss]
  positive: Heart attack
  negative: Other cause
  system: test
  case: patient
  cases: patients
  who: who
  condition: a heart attack
  intro: An emergency department uses a blood test to detect a heart attack in patients with chest pain.
  says_yes: a patient's blood test points to a heart attack
  says_no: a patient's blood test points to another cause
  is_yes: the patient is having a heart attack
  is_no: the patient is not having a heart attack
  are_yes: are having a heart attack
  are_no: are not having a heart attack
  flagged: test positive
  cleared: test negative
  stakes: A patient who is sent home during a heart attack may die, while a needless admission costs one night in hospital.
  counts:
    total: [300, 900, 20]
    prevalence: [0.12, 0.25, 0.01]
    sensitivity: [0.85, 0.96, 0.01]
    specificity: [0.78, 0.93, 0.01]

retinopathy:
  tags: [university, medical, common, model, costly-miss]
  positive: Disease
  negative: No disease
  system: test
  case: patient
  cases: patients
  who: who
  condition: retinal disease
  intro: A diabetes clinic uses a test for retinal disease in which a computer reads photos of the eyes.
  says_yes: the test says that a patient has retinal disease
  says_no: the test says that a patient's eyes are healthy
  is_yes: the patient has retinal disease
  is_no: the patient's eyes are healthy
  are_yes: have retinal disease
  are_no: have healthy eyes
  flagged: test positive
  cleared: test negative
  stakes: Disease that is missed can lead to blindness, while a needless referral costs one visit to an eye doctor.
  counts:
    total: [300, 900, 20]
    prevalence: [0.15, 0.3, 0.01]
    sensitivity: [0.8, 0.95, 0.01]
    specificity: [0.82, 0.95, 0.01]

leg-clot:
  tags: [university, medical, common, costly-miss]
  positive: Clot
  negative: No clot
  system: test
  case: patient
  cases: patients
  who: who
  condition: a blood clot
  intro: A hospital uses a quick blood test to look for a clot in patients with a swollen leg.
  says_yes: a patient's blood test is positive
  says_no: a patient's blood test is negative
  is_yes: the patient has a clot
  is_no: the patient has no clot
  are_yes: have a clot
  are_no: have no clot
  flagged: test positive
  cleared: test negative
  stakes: A clot that is missed can travel to the lungs and kill, while a needless ultrasound scan is quick and harmless.
  counts:
    total: [300, 800, 20]
    prevalence: [0.15, 0.25, 0.01]
    sensitivity: [0.88, 0.97, 0.01]
    specificity: [0.55, 0.7, 0.01]

strep-throat:
  tags: [university, medical, common, costly-alarm]
  positive: Strep
  negative: No strep
  system: test
  case: patient
  cases: patients
  who: who
  condition: strep throat
  intro: A family practice checks a new swab test for strep throat against a culture.
  says_yes: a patient's swab test is positive
  says_no: a patient's swab test is negative
  is_yes: the patient has strep throat
  is_no: the patient does not have strep throat
  are_yes: have strep throat
  are_no: do not have strep throat
  flagged: test positive
  cleared: test negative
  stakes: At this practice a needless antibiotic is the greater harm, since any infection that the swab misses is found by the culture and treated in good time.
  counts:
    total: [200, 600, 10]
    prevalence: [0.2, 0.35, 0.01]
    sensitivity: [0.72, 0.9, 0.01]
    specificity: [0.9, 0.97, 0.01]

thyroid-nodule:
  tags: [university, medical, common, costly-alarm]
  positive: Cancer
  negative: Benign
  system: test
  case: patient
  cases: patients
  who: who
  condition: thyroid cancer
  intro: Surgeons use a gene test for thyroid cancer to decide which patients with a lump need an operation.
  says_yes: the test says that a patient's lump is cancerous
  says_no: the test says that a patient's lump is benign
  is_yes: the lump is cancerous
  is_no: the lump is benign
  are_yes: have thyroid cancer
  are_no: have a benign lump
  flagged: test positive
  cleared: test negative
  stakes: A needless operation means medication for life, while this cancer grows so slowly that a missed one is found in good time at the next check-up.
  counts:
    total: [150, 400, 10]
    prevalence: [0.2, 0.35, 0.01]
    sensitivity: [0.75, 0.92, 0.01]
    specificity: [0.78, 0.94, 0.01]

# Any two classes of a story below must be easy to confuse, as a table may confuse any pair.

wildlife:
  tags: [multiclass, school, university, three-classes]
  labels: [Fox, Wolf, Dog]
  system: camera
  case: photo
  cases: photos
  intro: A wildlife camera sorts its photos by animal.
  alike: [Wolf, Dog]
  reason: They have a similar size, build and face.

fruit:
  tags: [multiclass, school, university, three-classes]
  labels: [Orange, Grapefruit, Tangerine]
  system: sorter
  case: fruit
  cases: fruits
  intro: A packing house uses a sorter that names each fruit from a photo.
  alike: [Orange, Tangerine]
  reason: They have the same shape and colour, and size is hard to judge in a photo.

digits:
  tags: [multiclass, school, university, three-classes]
  labels: [One, Four, Seven]
  system: reader
  case: digit
  cases: digits
  intro: A post office tries a machine reader on handwritten digits of three kinds.
  alike: [One, Seven]
  reason: They are both written with one long stroke.

weather-photos:
  tags: [multiclass, school, university, three-classes]
  labels: [Rainy, Cloudy, Foggy]
  system: model
  case: photo
  cases: photos
  intro: A model labels the weather in photos from a roadside camera.
  alike: [Cloudy, Foggy]
  reason: They both give flat grey pictures, with no drops to go by.

reviews:
  tags: [multiclass, university, three-classes]
  labels: [Angry, Annoyed, Worried]
  system: model
  case: review
  cases: reviews
  intro: A shop uses a model to label the mood of each bad review.
  alike: [Angry, Annoyed]
  reason: They are put into many of the same words.

recycling:
  tags: [multiclass, school, university, four-classes]
  labels: [Glass, Metal, Paper, Plastic]
  system: sorter
  case: item
  cases: items
  intro: A recycling plant uses a sorter that names each item's material from a photo.
  alike: [Glass, Plastic]
  reason: They are both often clear and bottle-shaped.

vehicles:
  tags: [multiclass, school, university, four-classes]
  labels: [Car, Van, Bus, Lorry]
  system: camera
  case: vehicle
  cases: vehicles
  intro: A traffic camera classifies the vehicles that pass.
  alike: [Van, Lorry]
  reason: They both have a cab in front of a tall box with no windows.

languages:
  tags: [multiclass, university, four-classes]
  labels: [French, Italian, Portuguese, Spanish]
  system: model
  case: message
  cases: messages
  intro: A help desk uses a model to tell the language of short messages.
  alike: [Portuguese, Spanish]
  reason: They share many words and spellings.

activities:
  tags: [multiclass, school, university, four-classes]
  labels: [Driving, Eating, Reading, Sleeping]
  system: watch
  case: recording
  cases: recordings
  intro: A fitness watch names its wearer's activity from a short recording of wrist movement.
  alike: [Reading, Sleeping]
  reason: They both keep the wrist almost still.
