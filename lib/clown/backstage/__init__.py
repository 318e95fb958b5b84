"""What happens between games: choosing players, dealing, and keeping clowns. It leaves the heap."""
