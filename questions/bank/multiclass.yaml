- id: most-confused-pair
  topic: multiclass
  level: medium
  tags: [university]
  variables:
    settings:
      - {intro: A wildlife camera sorts its photos by animal., cases: photos, labels: [Cat, Fox, Dog]}
      - {intro: A recycling plant uses a camera to sort waste., cases: items, labels: [Glass, Metal, Paper, Plastic]}
      - {intro: A music service labels songs by genre., cases: songs, labels: [Rock, Pop, Jazz]}
      - {intro: A toll gate classifies the vehicles that pass., cases: vehicles, labels: [Car, Van, Bus, Lorry]}
      - {intro: A packing house sorts fruit by camera., cases: fruits, labels: [Apple, Pear, Peach]}
    s: pick(settings)
    m: multiclass(labels=s.labels)
  text: |
    {{ s.intro }} The table shows the results for {{ m.total }} {{ s.cases }}.

    {{ m }}

    Adding up the mistakes in both directions, which two classes are confused most often?
  answer: m.most_confused_pair
  hint: Each pair of classes has two cells off the diagonal. Add them.
