"""Trains the network of TriPeaks' strongest bot: python -m tools.training.tripeaks"""
