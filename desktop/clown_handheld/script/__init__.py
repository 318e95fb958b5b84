"""What both back ends share: the script language, the player and the panel."""
