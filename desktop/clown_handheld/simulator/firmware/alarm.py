from .chip import world
from .time import monotonic


class _TimeAlarm:
    def __init__(self, *, monotonic_time: float) -> None:
        if monotonic_time < (world.now - world.powered_at) / 1e6:
            raise ValueError("Time is in the past.")
        self.monotonic_time = monotonic_time


class _Time:
    TimeAlarm = _TimeAlarm


time = _Time()


def light_sleep_until_alarms(alarm: _TimeAlarm) -> _TimeAlarm:
    microseconds = int((alarm.monotonic_time - monotonic()) * 1e6)
    if world.facts["platform"] == "RP2040":  # its alarm is a calendar clock
        microseconds = -(-microseconds // 1_000_000) * 1_000_000
    world.alarm_wakeups += 1
    world.sleep(microseconds)
    return alarm
