"""One measured figure, and how it stands against its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """Less is better, unless the target is one to reach `at_least`."""

    name: str
    value: float
    target: float | None = None
    at_least: bool = False

    @property
    def fails(self) -> bool:
        if self.target is None:
            return False
        return self.value < self.target if self.at_least else self.value > self.target

    def __str__(self) -> str:
        text = f"{self.name:<58} {round(self.value, 3):>13,}"
        if self.target is None:
            return text
        verdict = "MISSED" if self.fails else "ok"
        bound = "at least" if self.at_least else "at most"
        return f"{text}  {verdict} ({bound} {round(self.target, 3):,})"
