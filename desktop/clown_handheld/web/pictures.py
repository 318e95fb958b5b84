"""The mascot's face for the page and for a home screen, and pictures as the page holds them."""

import base64
import io

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from ..art.menu import logo
from ..art.preview import to_image

_FACE_IN_THE_LOGO = 2  # It is the letter O.
_BLUE = "#3888ff"
_SAFE_SHARE = 0.72  # Of an icon's side. Android may cut a circle out of the icon.
_FINE_SIZE = (680, 760)


def face(width: int, height: int) -> Image.Image:
    """Draw the mascot's face and hat, on a clear ground."""
    drawn = logo(width, height)[_FACE_IN_THE_LOGO]
    picture = to_image(drawn)
    picture.putalpha(Image.fromarray(drawn.ink))
    return picture


def icon(side: int) -> Image.Image:
    """Draw a square icon with the face in its middle."""
    fine = face(*_FINE_SIZE)
    fine = fine.crop(fine.getbbox())
    square = Image.new("RGB", (round(max(fine.size) / _SAFE_SHARE),) * 2, _BLUE)
    square.paste(fine, ((square.width - fine.width) // 2, (square.height - fine.height) // 2), fine)
    return square.resize((side, side), Image.Resampling.LANCZOS)


def png(picture: Image.Image) -> bytes:
    """Encode a picture, with a mark by which `clown web` knows it again."""
    mark, file = PngInfo(), io.BytesIO()
    mark.add_text("Software", "Clown")
    picture.save(file, "PNG", optimize=True, pnginfo=mark)
    return file.getvalue()


def data_url(picture: Image.Image) -> str:
    return "data:image/png;base64," + base64.b64encode(png(picture)).decode()
