"""Reads a packed game, and makes sure that play can go on from it."""

from .cards import KINDS, PARTS, CardGame
from .dice import ROUNDS, DiceGame
from .game import CHANCE, CHOICE, Game
from .packing import DICE, NO_CARD, PHASES, pack


def sound_game(data: bytes) -> Game:
    try:
        game = _read(list(data))
        sound = _sound_dice(game) if isinstance(game, DiceGame) else _sound_cards(game)
        if sound and game.seat < game.players and pack(game) == data:
            return game
    except IndexError:
        pass
    raise ValueError("these bytes hold no position of either game")


def _read(data: list[int]) -> DiceGame | CardGame:
    def take(count: int) -> list[int]:
        return [data.pop(0) for _ in range(count)]

    kind, players, first, round_, seat, phase = take(6)
    figures = [take(data.pop(0)) for _ in range(players)]
    game: DiceGame | CardGame
    if kind == DICE:
        game = DiceGame(players, first)
        game.offered = data.pop(0)
    else:
        sizes, doubled, rounds, speed = take(4)
        game = CardGame(
            players, first, sizes=sizes, doubled=bool(doubled), rounds=rounds, speed=bool(speed)
        )
        game.banked = take(players)
        game.hands = [None if card == NO_CARD else card for card in take(players)]
        game.pile = take(KINDS)
    game.round, game.seat, game.phase, game.figures = round_, seat, PHASES[phase], figures
    return game


def _sound_dice(game: DiceGame) -> bool:
    for part in range(ROUNDS + 1):
        held = [figure[part] for figure in game.figures if len(figure) > part]
        if len(set(held)) < len(held) or not all(1 <= pips <= 6 for pips in held):
            return False
        if (part < game.round and len(held) < game.players) or (part > game.round and held):
            return False
    if game.over:
        return game.round + 1 == ROUNDS and all(len(figure) == ROUNDS for figure in game.figures)
    return (
        game.round < ROUNDS
        and len(game.figures[game.seat]) == game.round
        and game.phase == (CHOICE if game.offered else CHANCE)
        and (game.holder(game.offered) is not None) == (game.phase == CHOICE)
    )


def _sound_cards(game: CardGame) -> bool:
    deck = game.deck()
    for seat, figure in enumerate(game.figures):
        card = game.hands[seat]
        if card is not None and not (deck[card] and game.fits(seat, card)):
            return False
        if len(figure) > len(PARTS) or game.banked[seat] > game.round * len(PARTS) * game.sizes:
            return False
        if not all(1 <= size <= below for size, below in zip(figure, [game.sizes] + figure)):
            return False
    if game.round >= game.rounds or any(left > full for left, full in zip(game.pile, deck)):
        return False
    if game.phase == CHANCE:
        return any(game.pile) and not game.complete(game.seat)
    if game.phase == CHOICE:
        return game.hands[game.seat] is not None
    last_round = game.round + 1 == game.rounds
    return game.over == last_round and all(card is None for card in game.hands)
