"""Code shared by the chain games: those for one player in which cards go to the waste one rank up or down.

They are Golf Solitaire and TriPeaks. This package is not a game itself.
"""
