"""What the board's lights show: one colour for all, or on a board with lit keys, one for each."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.device import Device


class Lights:
    def __init__(self, device: "Device") -> None:
        self._lights = device.lights
        self._colour = 0
        self._keys: dict[str, int] = {}
        self._is_on = True

    def show(self, colour: int) -> None:
        self._colour = colour
        self._shine()

    def show_keys(self, colours: dict[str, int]) -> None:
        """Light keys by their buttons' names. With none named, all have the one colour."""
        if self._lights.has_keys and colours != self._keys:
            self._keys = colours
            self._shine()

    def switch(self, on: bool) -> None:
        self._is_on = on
        self._shine()

    def _shine(self) -> None:
        if self._keys and self._is_on:
            self._lights.show_keys(self._keys)
        else:
            self._lights.show(self._colour if self._is_on else 0)
