"""The decks of the card games. A board needs this module only while it deals."""

# This is each player's share of the deck, by the number of sizes. A row runs from the shoes to the
# hat, and counts each part's cards from small to large. Low parts are mostly large and high parts
# mostly small, so that a child who places all that fits nearly always finishes.
ONE_PILE = {
    2: ((1, 17), (2, 16), (4, 14), (7, 11), (10, 8), (12, 6)),
    3: ((0, 4, 14), (1, 6, 11), (3, 8, 7), (7, 7, 4), (10, 5, 3), (12, 4, 2)),
    4: ((0, 0, 5, 13), (0, 2, 7, 9), (2, 5, 7, 4), (6, 6, 4, 2), (10, 4, 3, 1), (12, 3, 2, 1)),
    5: (
        (0, 0, 1, 5, 12),
        (0, 1, 3, 7, 7),
        (1, 4, 6, 4, 3),
        (5, 6, 4, 2, 1),
        (9, 5, 2, 1, 1),
        (12, 3, 1, 1, 1),
    ),
}

# These are the piles for any number of players, by the number of sizes. A row runs from the shoes
# to the hat, and counts each part's cards from small to large. Each pile holds at least six cards
# that fit on the smallest card of the pile before it.
SIX_PILES = {
    2: ((0, 12), (4, 14), (6, 12), (6, 12), (6, 12), (6, 12)),
    3: ((0, 3, 9), (0, 6, 12), (3, 6, 9), (6, 6, 6), (6, 6, 6), (6, 6, 6)),
    4: ((0, 0, 4, 8), (0, 2, 6, 10), (2, 4, 6, 6), (6, 4, 4, 4), (6, 5, 4, 3), (6, 5, 4, 3)),
    5: (
        (0, 0, 0, 4, 8),
        (0, 0, 2, 6, 10),
        (0, 2, 4, 6, 6),
        (2, 4, 4, 4, 4),
        (6, 4, 3, 3, 2),
        (6, 4, 3, 3, 2),
    ),
}
