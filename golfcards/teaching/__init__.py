"""Lessons, rules and moves in words: data on the ordinary rules, with no pygame."""
