"""The puzzles of the chain games: clear an ending, whatever comes."""
