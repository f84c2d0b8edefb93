"""Makes the pictures, with `python -m tools.art`, and the sounds, with `python -m tools.art.sounds`."""
