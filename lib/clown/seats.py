"""Who can sit at the table."""

from micropython import const

SEATS = const(6)
CROWD = const(4)  # With so many players or more, everything is brisker.
PERSON, EAGER, CLEVER = KINDS = ("person", "eager", "clever")
