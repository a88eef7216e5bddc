title: Two tests together
after: [predictive-values]
steps:
  - text: |
      With two tests **in series**, both must be positive. **In parallel**, one positive is enough.
