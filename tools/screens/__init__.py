"""Renders every screen, worst cases included: python -m tools.screens FOLDER"""
