from clown_handheld.art import colours as hue
from clown_handheld.script.player import Player
from looking import scene_of


def test_paint_turns_the_bright_colours_and_leaves_skin_white_and_outlines(switch_on):
    handheld = switch_on()
    Player(handheld).until_asked()
    modules, scene = handheld.loader.modules, scene_of(handheld)
    handheld.wait(1000)
    figure = modules["clown.stage.figure"].Figure(scene, modules["clown.anatomy"].DICE, 50, 100)
    figure.dress([0, 6], bytes([0, 1]))
    plain, painted = (part.pixel_shader for part in figure.parts)
    wheel = [hue.RED, hue.ORANGE, hue.YELLOW, hue.GREEN, hue.CYAN, hue.BLUE, hue.PURPLE, hue.PINK]
    changes = {old: new for old, new in zip(plain, painted, strict=True) if old != new}
    assert changes == dict(zip(wheel, wheel[1:] + wheel[:1], strict=True))
    assert painted.is_transparent(0)
