"""The teacher's pages: a thin front end on `actions`, for one person at their own computer."""
