"""Items out to Moodle and Canvas, and teachers' existing question banks in."""
