"""A class's replies: reading, marking, correcting and reporting them."""
