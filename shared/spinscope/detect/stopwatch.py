class Stopwatch:
    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
