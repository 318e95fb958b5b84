"""A game as a few bytes, and back. docs/saves.md describes the layout."""

from .cards import KINDS, PARTS, CardGame
from .dice import ROUNDS, DiceGame
from .game import BREAK, CHANCE, CHOICE, OVER, Game

_PHASES = (CHANCE, CHOICE, BREAK, OVER)
_DICE, _CARDS = 0, 1
_NO_CARD = 255


def pack(game: Game) -> bytes:
    kind = _CARDS if isinstance(game, CardGame) else _DICE
    data = [kind, game.players, game.first, game.round, game.seat, _PHASES.index(game.phase)]
    for figure in game.figures:
        data += [len(figure)] + figure
    if isinstance(game, DiceGame):
        data.append(game.offered)
    elif isinstance(game, CardGame):
        if game.piles:
            raise ValueError("a game with piles of its own cannot be packed")
        data += [game.sizes, int(game.doubled), game.rounds, int(game.speed)]
        data += game.banked + [_NO_CARD if card is None else card for card in game.hands]
        data += game.pile
    return bytes(data)


def unpack(data: bytes) -> Game:
    """The game that `pack` was given. Raises ValueError for bytes that hold no sound position."""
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
    if kind == _DICE:
        game = DiceGame(players, first)
        game.offered = data.pop(0)
    else:
        sizes, doubled, rounds, speed = take(4)
        game = CardGame(
            players, first, sizes=sizes, doubled=bool(doubled), rounds=rounds, speed=bool(speed)
        )
        game.banked = take(players)
        game.hands = [None if card == _NO_CARD else card for card in take(players)]
        game.pile = take(KINDS)
    game.round, game.seat, game.phase, game.figures = round_, seat, _PHASES[phase], figures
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
        and game.phase == (CHANCE if game.holder(game.offered) is None else CHOICE)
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
