"""Training the one-pass model: large teachers learn the labelled sets, and then teach a small student."""
