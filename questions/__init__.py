"""The built-in bank, its stories and the ready-made exams."""
