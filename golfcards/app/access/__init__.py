"""What a screen reader is told. None of it is loaded until one listens."""
