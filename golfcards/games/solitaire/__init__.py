"""Golf Solitaire: clear seven columns onto the waste, one rank up or down at a time."""
