"""The reasons that a hint can give. Each is worded to follow its move and a colon."""
