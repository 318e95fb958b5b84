"""One measured figure, and how it stands against its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """Less is better. `held_at` keeps a figure that misses its target from getting any worse."""

    name: str
    value: float
    target: float | None = None
    held_at: float | None = None

    @property
    def fails(self) -> bool:
        limit = self.target if self.held_at is None else self.held_at
        return limit is not None and self.value > limit

    def __str__(self) -> str:
        text = f"{self.name:<58} {round(self.value, 3):>13,}"
        if self.target is None:
            return text
        verdict = "ok" if self.value <= self.target else "MISSED"
        held = "" if self.held_at is None else f", held at {self.held_at:,}"
        return f"{text}  {verdict} (at most {round(self.target, 3):,}{held})"
