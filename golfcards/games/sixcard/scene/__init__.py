"""Six-card Golf's table."""
