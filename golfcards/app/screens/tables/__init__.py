"""The screens that show a scene: a match, a lesson, a replay and a review."""
