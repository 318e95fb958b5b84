"""Runs in the browser, on MicroPython: what the grown-ups' corner asks of the drive.

The drive's own code reads and writes the saves, and draws the clowns. Bytes travel as Base64.
"""

import binascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Family:
    def __init__(self, app: "Any") -> None:
        self._session, self._scene = app.session, app.stage.scene

    def setting(self, name: str) -> str:
        return str(self._session.settings[name])

    def change(self, name: str, value: str) -> None:
        """Change a setting, as the parents' menu does."""
        self._session.settings[name] = value

    def count_clowns(self) -> int:
        return len(self._gallery())

    def is_favourite(self, number: int) -> bool:
        return bool(self._gallery().is_favourite(number))

    def draw_clown(self, number: int, x: int, y: int) -> "Any":
        """Build a clown of the gallery that stands on (x, y), and return it for screen.js."""
        from displayio import Group

        from clown.stage.figure import Figure

        group: Any = Group()
        anatomy, pictures, paint = self._gallery().clown(number)
        Figure(self._scene, anatomy, x, y, group).dress(pictures, paint)
        return group.twin

    def export(self) -> str:
        """Pack all that the family has into a save, even if the browser stores nothing."""
        from clown.saving.blocks import pack_block
        from hardware.storage import LARGEST_COPY

        buffer = memoryview(bytearray(LARGEST_COPY))
        size = pack_block(self._session.pack(), 1, buffer)
        return binascii.b2a_base64(buffer[:size]).decode()

    def clowns_in(self, save: str) -> int | str:
        """Count the clowns in a save. If it is none, return "wrong" or "damaged" instead."""
        from clown.backstage.gallery import Gallery
        from clown.saving.blocks import MARK
        from clown.saving.reading import read_save

        data = binascii.a2b_base64(save)
        if not data.startswith(MARK):
            return "wrong"
        copy = read_save(data)
        return len(Gallery(copy.entries)) if copy else "damaged"

    def _gallery(self) -> "Any":
        from clown.backstage.gallery import Gallery

        return Gallery(self._session.entries)
