"""Six-card Golf: swap your six cards for lower ones, and pair them in columns."""
