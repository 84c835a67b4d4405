"""Types, settings, logs and metrics that every service uses."""
