def register(app: object) -> None:
    """The commands are in `names`."""
