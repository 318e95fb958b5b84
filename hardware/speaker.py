"""A speaker and its amplifier. A tone goes on by itself until it is stopped."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut

    from .tones import Dac, Pwm


class Speaker:
    def __init__(self, driver: "Dac | Pwm | None", amplifier: "DigitalInOut | None") -> None:
        self._driver = driver
        self._amplifier = amplifier
        self.present = driver is not None

    def tone(self, hertz: int, loudness: int) -> None:
        """Start a tone, with a loudness up to 100. 0 hertz is a rest with the amplifier on."""
        if self._driver:
            self._driver.tone(hertz, loudness)
            if self._amplifier:
                self._amplifier.value = True

    def off(self) -> None:
        if self._amplifier:
            self._amplifier.value = False  # It hisses when left on.
        if self._driver:
            self._driver.tone(0, 0)
