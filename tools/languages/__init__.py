"""The catalogue of messages, and a pseudo-language that shows whether a screen is ready for translation."""
