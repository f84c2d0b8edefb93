"""The screens that show a game's cards: a match, a lesson, a puzzle, a replay and a review."""
