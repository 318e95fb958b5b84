"""Inflates with whatever the interpreter has: MicroPython's `deflate`, or CPython's `zlib`."""

from .chip import world
from .displayio import ballast_size


def decompress(data: bytes, wbits: int) -> bytearray:
    """The drive inflates only pixels. Without a canvas, they are cut to fit a bitmap's ballast."""
    if wbits >= 0:
        raise NotImplementedError("only raw DEFLATE is simulated")
    pixels = _inflate(data, -wbits)
    return bytearray(pixels if world.canvas else ballast_size(len(pixels)))


def _inflate(data: bytes, window_bits: int) -> bytes:
    try:
        import deflate  # type: ignore[import-not-found]
    except ImportError:
        import zlib

        return zlib.decompress(data, -window_bits)
    import io

    pixels: bytes = deflate.DeflateIO(io.BytesIO(data), deflate.RAW, window_bits).read()
    return pixels
