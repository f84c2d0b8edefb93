"""Trains the network of Solitaire's strongest bot: python -m tools.training.solitaire"""
