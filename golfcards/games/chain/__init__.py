"""Code shared by the chain games: those for one player in which cards go to the waste one rank up or down.

This package is not a game itself.
"""
