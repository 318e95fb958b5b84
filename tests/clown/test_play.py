"""What the cards wear."""

from collections import Counter

import pytest

from clown_handheld.script.player import Player
from looking import places, session


def test_no_look_is_on_more_than_30_in_100_finished_card_clowns(switch_on):
    handheld = switch_on(game="cards", players=3)
    Player(handheld).start()
    deal = handheld.loader.load("clown.screens.deal")
    engine, looks, finished = handheld.loader.modules["engine"], Counter(), 0
    for _ in range(200):
        with pytest.raises(StopIteration):
            deal.run(None, session(handheld)).send(None)
        play = session(handheld).play
        while not (game := play.game).over:
            game.apply(game.chance(play.die) if game.phase == "chance" else engine.eager(game))
        for costumes in handheld.status()["costumes"]:
            if len(costumes) == 6:
                finished += 1
                looks.update(enumerate(costumes))
                looks["all alike"] += len(set(costumes)) == 1
    assert finished > 300
    assert max(looks.values()) < 0.3 * finished
    assert looks["all alike"] < 0.02 * finished


def test_a_card_keeps_its_look_from_the_draw_to_the_figure_and_through_a_save(switch_on):
    handheld = switch_on(game="cards", players=1, sizes=5, deck="double", draw=True)
    player = Player(handheld)
    player.start()
    for part in range(4):
        while "B" not in player.press("A")["awaits"]:  # She turns cards until one fits.
            pass
        on_card = [index for index in range(25 * part, 25 * part + 25) if seen(handheld, index)]
        status = player.press("A")
        worn = session(handheld).play.pictures(0)[part]
        assert worn in on_card
        assert seen(handheld, worn)
    player.pause()
    handheld.power_cut()
    assert player.until_asked()["costumes"] == status["costumes"]
    player.press("A")
    assert seen(handheld, worn)


def seen(handheld, index):
    return places(handheld, "cards_wide", index)


def test_a_dice_part_s_look_follows_its_pips(switch_on):
    player = Player(switch_on())
    player.start()
    end = player.finish()
    cast = ["baby", "dancer", "auguste", "pierrot", "jester", "giant"]
    assert end["costumes"] == [[cast[pips - 1] for pips in figure] for figure in end["figures"]]
