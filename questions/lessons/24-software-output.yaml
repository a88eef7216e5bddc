title: Reading software output
after: [positive-class, class-averages]
steps:
  - text: |
      Programs print a confusion matrix in different layouts. In scikit-learn the rows are the actual classes. In R's caret they are the predictions.
