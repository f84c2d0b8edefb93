"""Mutation testing: python -m tools.mutate COMMIT"""
