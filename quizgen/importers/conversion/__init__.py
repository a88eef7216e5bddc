"""From an ImportedQuestion, whatever format it came in, to an entry of a question file."""
