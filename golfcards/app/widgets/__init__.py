"""Each kind of control, and how it is drawn."""
