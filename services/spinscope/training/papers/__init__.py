"""Training the two papers' systems and their baselines. Those that can be served make bundles of format 1."""
