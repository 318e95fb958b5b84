"""Runs `clown run` on the real Blinka, with fake SPI and GPIO devices and a virtual clock.

Arguments: a fault or "none", the panel's upright memory order, and those of `clown run`.
Whenever the clock stops, it takes orders on standard input, and answers each with a line of JSON.
"""

import ctypes
import errno
import faulthandler
import fcntl
import json
import os
import signal
import struct
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import gpiod
import numpy as np
from adafruit_platformdetect import Detector
from gpiod.line import Bias, Value

from clown_handheld.cli import main
from clown_handheld.drive.importer import Importer

FAULT, UPRIGHT_ORDER = sys.argv[1], int(sys.argv[2])
SPI_DEVICE, GPIO_DEVICE = "/dev/spidev0.0", "/dev/gpiochip0"
SPI_MESSAGE = 0x40206B00
KERNELS_PINS = {7, 8}  # its chip selects, once SPI is on
DATA_OR_COMMAND = 25
CPU_INFO = {"Hardware": "BCM2835", "Revision": "c03111"}  # a Pi 4
DEADLOCK_SECONDS = 600

claimed, pressed, levels, pulled_up, importers = set(), set(), {}, set(), []


class St7789:
    def __init__(self):
        self.memory = np.zeros((320, 240), np.uint16)
        self.registers, self.command = {0x36: b"\0"}, 0

    def receive(self, data):
        if not levels[DATA_OR_COMMAND]:
            (self.command,) = data
            self.registers[self.command] = b""
            return
        self.registers[self.command] += data
        if self.command == 0x2C:
            (left, right), (top, bottom) = (
                struct.unpack(">HH", self.registers[command]) for command in (0x2A, 0x2B)
            )
            pixels = np.frombuffer(self.registers[0x2C], ">u2")
            window = self.view(self.registers[0x36][0])[top : bottom + 1, left : right + 1]
            window.flat[: len(pixels)] = pixels

    def view(self, order):
        mirrored = self.memory[:: -1 if order & 0x80 else 1, :: -1 if order & 0x40 else 1]
        return mirrored.T if order & 0x20 else mirrored

    def picture(self):
        """Both HATs show it only when awake, on, inverted and with red first."""
        assert {0x11, 0x29, 0x21} <= self.registers.keys()
        assert not self.registers[0x36][0] & 0x08
        return self.view(UPRIGHT_ORDER)[:240, :240].astype(">u2").tobytes().hex()


class Line:
    def __init__(self, pin):
        if pin in claimed | KERNELS_PINS or FAULT == "busy":
            raise OSError(errno.EBUSY, "Device or resource busy")
        claimed.add(pin)
        self.release = lambda: claimed.discard(pin)

    def reconfigure_lines(self, config):
        for pin, settings in config.items():
            (pulled_up.add if settings.bias == Bias.PULL_UP else pulled_up.discard)(pin)

    def get_value(self, pin):
        return Value(pin in pulled_up and pin not in pressed)

    def set_value(self, pin, value):
        levels[pin] = value.value


class Pwm:
    """Blinka's driver for PWM is native code, which opens the GPIO device itself."""

    def __init__(self, pin, *, frequency, duty_cycle, variable_frequency):
        self.pin, self.frequency, self.duty_cycle = pin.id, frequency, duty_cycle
        self.deinit = Line(pin.id).release

    def __setattr__(self, name, value):
        super().__setattr__(name, value)
        if name == "duty_cycle":
            levels[self.pin] = round(value / 65535, 2)


class Clock:
    """It moves only while the main thread sleeps, and wakes the key scanner in step."""

    def __init__(self):
        self.now = self.stop_at = 0
        self.scans, self.scan_at = False, None
        self.may_scan, self.scanned = threading.Semaphore(0), threading.Semaphore(0)

    def sleep(self, seconds):
        end = self.now + max(round(seconds * 1e6), 1)
        if sys._getframe(1).f_globals["__name__"] == "displayio":
            threading.Event().wait(seconds)
        elif threading.current_thread() is threading.main_thread():
            self.run_until(end)
        else:
            self.scan_at = end
            self.scanned.release()
            self.may_scan.acquire()

    def run_until(self, end):
        if not self.scans and any("scanning" in each.name for each in threading.enumerate()):
            self.scans = self.scanned.acquire()
        while (due := min(self.stop_at, self.scan_at or self.stop_at)) <= end:
            self.now = max(due, self.now)
            if due == self.stop_at:
                self.stop_at = self.now + 1000 * take_orders()
            else:
                self.may_scan.release()
                self.scanned.acquire()
        self.now = end


def take_orders():
    """Returns the milliseconds to run."""
    for line in sys.stdin:
        order, _, number = line.strip().partition(" ")
        if order == "wait":
            return int(number)
        if order in ("down", "up"):
            (pressed.add if order == "down" else pressed.discard)(int(number))
        elif order == "status":
            status = importers[0].modules.get("clown.status")
            answer(status and status.snapshot())
        else:
            answer(panel.picture() if order == "picture" else levels)
    signal.raise_signal(signal.SIGTERM)
    return 10**9


def answer(value):
    print(json.dumps(value), file=sys.__stdout__, flush=True)


def open_device(path, *flags, real=os.open, **more):
    if path != SPI_DEVICE:
        return real(path, *flags, **more)
    if FAULT == "spi forbidden":
        raise PermissionError(errno.EACCES, "Permission denied")
    return real(os.devnull, os.O_RDWR)


def ioctl(_handle, request, argument, *_):
    if request == SPI_MESSAGE:
        address, _, length = struct.unpack_from("QQI", argument)
        panel.receive(ctypes.string_at(address, length))


def fake_the_devices():
    exists, access, glob = os.path.exists, os.access, Path.glob
    os.path.exists = lambda path: FAULT != "spi off" if path == SPI_DEVICE else exists(path)
    os.access = lambda path, *how, **more: (
        FAULT != "gpio forbidden" if str(path) == GPIO_DEVICE else access(path, *how, **more)
    )
    Path.glob = lambda path, *pattern, **more: (
        [Path(GPIO_DEVICE)] if path == Path("/dev") else glob(path, *pattern, **more)
    )
    os.open, fcntl.ioctl = open_device, ioctl
    gpiod.Chip = lambda _path: SimpleNamespace(
        get_info=lambda: SimpleNamespace(label="pinctrl-bcm2711", num_lines=58),
        request_lines=lambda config, consumer: Line(*config),
        close=lambda: None,
    )
    driver = None if FAULT == "no pwm" else SimpleNamespace(PWMOut=Pwm)
    sys.modules["adafruit_blinka_raspberry_pi_pwm"] = driver
    Detector.get_cpuinfo_field = lambda _, field: CPU_INFO.get(field)


def wait_for_event(event, timeout=None, real=threading.Event.wait):
    """The key scanner sleeps in some versions of Blinka, and waits for an event in others."""
    if sys._getframe(1).f_globals["__name__"] != "keypad":
        return real(event, timeout)
    clock.sleep(timeout)
    return event.is_set()


def note_importer(importer, *arguments, real=Importer.__init__, **built_in):
    importers.append(importer)
    real(importer, *arguments, **built_in)


panel, clock = St7789(), Clock()
fake_the_devices()
time.sleep, time.monotonic = clock.sleep, lambda: clock.now / 1e6
threading.Event.wait = wait_for_event
Importer.__init__ = note_importer
faulthandler.dump_traceback_later(DEADLOCK_SECONDS, exit=True)
code = main(["run", *sys.argv[3:]])
answer(levels)
sys.exit(code)
