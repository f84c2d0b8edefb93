"""The facts that a Six-card hint can give as its reason, by the kind of move. Each `rank` is a number."""
