"""Reading replies and marking them. It sees Items only, never templates."""
