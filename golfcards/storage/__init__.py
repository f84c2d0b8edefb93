"""Saves, history and settings on disk. docs/files.md describes the formats."""
