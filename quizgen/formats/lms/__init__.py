"""What the Moodle and Canvas writers need."""
