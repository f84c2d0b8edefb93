"""Makes the books of puzzles, by searching deals that bots play."""
