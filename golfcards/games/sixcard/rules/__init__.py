"""The rules of Six-card Golf."""
