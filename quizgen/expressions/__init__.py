"""The expression language: a whitelist of Python syntax, evaluated in exact fractions."""
