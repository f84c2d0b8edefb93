"""Bots against each other, with intervals for the results."""
