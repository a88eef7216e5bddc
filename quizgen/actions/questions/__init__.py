"""Finding, writing and importing questions, one at a time."""
