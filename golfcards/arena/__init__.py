"""The arena, which plays bots against each other and reports the results with confidence intervals."""
