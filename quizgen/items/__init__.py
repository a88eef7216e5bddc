"""The data that every other package shares: documents, blanks, items and papers."""
