"""The screens that show a board: a match, a lesson, a replay and a review."""
