# A word or a short phrase. Capitals and spaces do not matter.
- id: my-word
  text: |
    Which gas do plants take in for photosynthesis?
  # Every spelling that is right. The key prints the first.
  accept:
    - carbon dioxide
    - CO2
