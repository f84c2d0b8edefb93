"""Measures how many planted faults the tests catch: python -m tools.mutate COMMIT"""
