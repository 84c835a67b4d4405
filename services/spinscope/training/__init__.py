"""Training, scoring and benchmarking of bundles."""
