"""Polls feeds, fetches and extracts their articles, and publishes them to the queue."""
