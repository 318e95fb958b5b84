"""What the engine's tests share."""

from clown_handheld.engine.cards import PARTS, card_of

YES, NO = True, False


def after(game, *moves):
    for move in moves:
        game.apply(move)
    return game


def card(name):
    part, size = name.split()
    return card_of(PARTS.index(part), int(size))
