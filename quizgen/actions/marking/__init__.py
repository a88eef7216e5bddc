"""Marking a step at a time, for the web pages. Each is saved in the files that `grade` reads."""
