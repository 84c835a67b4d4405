"""Takes articles from the queue, analyses them and stores the results."""
