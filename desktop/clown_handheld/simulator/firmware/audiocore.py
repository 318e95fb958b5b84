class RawSample:
    def __init__(self, buffer: list[int], *, sample_rate: int = 8000) -> None:
        self.buffer = buffer
        self.sample_rate = sample_rate
