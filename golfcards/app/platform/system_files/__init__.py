"""The system's own file dialog. It is always another program, so that the window stays alive meanwhile."""
