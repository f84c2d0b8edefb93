"""Trains the networks of Six-card Golf's strongest bot: python -m tools.training.sixcard"""
