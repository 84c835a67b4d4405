"""Waiting on a condition, with a deadline that a loaded machine can meet."""

import time


def wait_for(condition, what, seconds=300):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.05)
    return value
