"""Bubble sheets: printing them, and reading them from scans and photos."""
