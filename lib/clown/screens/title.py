"""The first screen: pick a game, or go on with the unfinished one."""

from engine import Die

from ..play import GAMES
from ..toy import Toy
from .figure import Figure
from .menu import choose


def run(toy: Toy) -> str:
    if toy.play and toy.play.game.over:
        toy.play = None
        if toy.memory.packed_play:  # or it would be offered again after a power cut
            toy.save()
    scene = toy.set_stage()
    top = scene.art.size("logo")[1] + scene.height // 32
    scene.add_logo(scene.stage // 2, top)
    # A different clown each time, of parts short enough to stand above the prompts.
    die = Die(toy.seed())
    mascot = [part * 6 + die.below(4) for part in range(8)]
    Figure(scene, "part_wide", scene.panel, toy.prompts.top - 1, mascot)
    if toy.play:
        choice = choose(toy, [["resume"], ["leave", "dressing", "parents"]], top, "resume")
    else:
        choice = choose(toy, [list(GAMES), ["dressing", "parents"]], top, toy.settings["game"])
    if choice in GAMES:
        toy.settings["game"] = choice
        return "players"
    if choice == "leave":
        toy.play = None
        toy.save()
        return "title"
    return toy.play.name if toy.play and choice == "resume" else choice
