"""Not a game: what the one-player games share in which cards go to the waste one rank up or down."""
