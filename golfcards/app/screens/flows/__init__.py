"""What happens between screens: each step of starting, sharing, opening or reviewing a match."""
