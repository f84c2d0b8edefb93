"""Programs that make the bots' weights and tables. Those that train a network need the extra `train`."""
