"""Bundles of format 1: taggers and a classifier on a downloaded encoder, as in the two papers."""
