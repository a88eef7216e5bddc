title: Training, testing and overfitting
after: [accuracy]
