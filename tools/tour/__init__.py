"""Chooses the deals of the Tour's challenges, and measures how hard each challenge is."""
