from hardware.settings_file import *  # noqa: F403
