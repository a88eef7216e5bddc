"""Questions out to Moodle and Canvas, and in from teachers' existing banks."""
