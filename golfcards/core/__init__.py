"""What all games share: cards, options, the match and its record, and GameSpec. No files and no pygame."""
