- id: largest
  rekey: true
