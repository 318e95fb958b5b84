from hardware.setup.settings_file import *  # noqa: F403
