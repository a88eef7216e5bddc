"""Practice for students."""
