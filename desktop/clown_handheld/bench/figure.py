"""One measured figure, and how it stands against its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """Less is better."""

    name: str
    value: float
    target: float | None = None

    @property
    def fails(self) -> bool:
        return self.target is not None and self.value > self.target

    def __str__(self) -> str:
        text = f"{self.name:<58} {round(self.value, 3):>13,}"
        if self.target is None:
            return text
        verdict = "MISSED" if self.fails else "ok"
        return f"{text}  {verdict} (at most {round(self.target, 3):,})"
