"""The steps that lead from one screen to another, as a match is started, shared, opened or reviewed."""
