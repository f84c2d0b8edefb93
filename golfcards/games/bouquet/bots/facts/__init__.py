"""The reasons that a hint can give for a move. Each is worded to complete "<move>: <reason>"."""
