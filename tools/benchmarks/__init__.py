"""Programs that measure the speed and strength which the docs report."""
