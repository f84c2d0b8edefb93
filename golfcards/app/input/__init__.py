"""From keys to commands, and the focus that commands move."""
