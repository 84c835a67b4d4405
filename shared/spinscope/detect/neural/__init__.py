"""Encoders and the engines that run them. Knows token ids and logits, and nothing of text."""
