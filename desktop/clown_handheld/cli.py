"""The `clown` command. Each command imports what it needs, so that the light ones start quickly."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from . import ClownError

Arguments = argparse.Namespace
Run = Callable[[Arguments], None]
AddCommand = Callable[[str, Run, str], argparse.ArgumentParser]  # from a name, a run and a summary

_INTERRUPTED = 130  # the status that a shell gives for Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. An error becomes one line on stderr."""
    try:
        arguments = _parser().parse_args(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # `clown replay FILE | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ClownError, OSError) as error:
        print(f"clown: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("clown: interrupted", file=sys.stderr)
        return _INTERRUPTED
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="clown",
        description="Clown, a handheld for small children. Each command has its own --help.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=metadata.version("clown-handheld"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND", help="one of those below")
    listing: list[str] = []  # argparse cannot put commands under headings

    def command(name: str, run: Run, summary: str) -> argparse.ArgumentParser:
        listing.append(f"  {name:<12}{summary}")
        subparser = commands.add_parser(name, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    for heading, add_commands in (
        ("commands for players and makers:", _add_user_commands),
        ("\ncommands for contributors:", _add_contributor_commands),
    ):
        listing.append(heading)
        add_commands(command)
    parser.epilog = "\n".join(listing)
    return parser


def _add_user_commands(command: AddCommand) -> None:
    add = command("play", _play, "play on a simulated board").add_argument
    add("--board", metavar="ID", help="any board.board_id (default: pybadge, or the firmware's)")
    add("--seed", type=int, metavar="N", help="makes the rolls repeatable")
    add("--settings", type=Path, metavar="FILE", help="the drive's settings.toml")
    add("--state", type=Path, metavar="DIR", help="keeps nvm.bin between runs")
    add("--script", type=Path, metavar="FILE", help="runs its steps, with no window")
    add("--firmware", type=Path, metavar="UF2", help="runs the script on it, in an emulator")
    add("--source", action="store_true", help="gives the firmware .py files, not compiled ones")

    run = command("run", _run, "play on this Raspberry Pi's own display and buttons")
    add = run.add_mutually_exclusive_group().add_argument
    add("--kit", metavar="NAME", help="the HAT: lcd-hat-1.3 or tft-bonnet-1.3")
    add("--settings", type=Path, metavar="FILE", help="a settings.toml with the kit or the pins")
    run.add_argument("--state", type=Path, metavar="DIR", help="where nvm.bin is kept")

    install = command("install", _install, "write the game to a board")
    for subparser in (install, command("uninstall", _uninstall, "remove the game from a board")):
        subparser.add_argument("drive", nargs="?", type=Path, help="found by itself if not named")
        subparser.add_argument("--dry-run", action="store_true", help="only tell what would change")
    bundle = command("bundle", _bundle, "write the drive's files to a zip")
    bundle.add_argument("out", type=Path)
    bundle.add_argument("--board", metavar="ID", help="only what this board needs")
    bundle.add_argument(
        "--settings", type=Path, metavar="FILE", help="checks it, and fits the zip to its display"
    )
    for subparser in (install, bundle):
        subparser.add_argument("--source", action="store_true", help="plain .py files, not .mpy")

    add = command("web", _web, "write the game as one web page, or as an app to host").add_argument
    add("out", metavar="OUT.html|FOLDER/")

    add = command("print", _print, "write the games as cards to cut out").add_argument
    add("out", type=Path, metavar="OUT.pdf")
    for flag, choices, purpose in (
        ("--game", ("both", "dice", "cards"), "which to print"),
        ("--paper", ("a4", "letter"), "the size of a page"),
        ("--deck", ("six-piles", "normal", "double"), "the last two are large, for one pile"),
    ):
        purpose += " (default: %(default)s)"
        add(flag, type=str.lower, choices=choices, default=choices[0], help=purpose)
    add("--players", type=int, default=2, metavar="N", help="for a large deck (default: 2)")
    add("--sizes", type=int, default=3, metavar="N", help="of the card game, 2 to 5 (default: 3)")
    add("--outline", action="store_true", help="lines only, to colour in")
    add("--one-sided", action="store_true", help="leaves out the cards' backs")

    add = command("replay", _replay, "play game records, and print their results").add_argument
    add("file", type=Path, help="JSON Lines, or - for standard input")

    add = command("match", _match, "let computer players play each other").add_argument
    add("game", type=str.lower, help="dice, cards or speed")
    add("levels", type=str.lower, nargs="+", metavar="level", help="eager or clever, for each seat")
    add("--games", type=int, metavar="N", help="default: 50000 for dice, otherwise 5000")
    add("--seed", type=int, default=0, metavar="N")


def _add_contributor_commands(command: AddCommand) -> None:
    add = command("bench", _bench, "measure performance, and fail past a limit").add_argument
    add("--quick", action="store_true", help="leave out the long heap runs and the web page")
    add("--firmware", type=Path, metavar="UF2", help="measures on it; --quick leaves out the tour")

    add = command("art", _art, "render the picture packs").add_argument
    add("folder", nargs="?", type=Path, default=Path("lib/clown/art"), help="default: %(default)s")
    add = command("pictures", _pictures, "record the manual's pictures").add_argument
    add("folder", nargs="?", type=Path, default=Path("docs/pictures"), help="default: %(default)s")


def _play(arguments: Arguments) -> None:
    from .play import play, play_on_firmware

    common = arguments.seed, arguments.settings, arguments.state, arguments.script
    if not arguments.firmware:
        play("pybadge" if arguments.board is None else arguments.board, *common)
    elif arguments.script:
        compiled = not arguments.source
        play_on_firmware(arguments.firmware, arguments.board, *common, compiled=compiled)
    else:
        raise ClownError("--firmware needs --script, as the emulator has no window")


def _run(arguments: Arguments) -> None:
    from .linux import run

    run(arguments.kit, arguments.settings, arguments.state)


def _install(arguments: Arguments) -> None:
    from .install import install

    install(arguments.drive, dry_run=arguments.dry_run, source=arguments.source)


def _uninstall(arguments: Arguments) -> None:
    from .install import uninstall

    uninstall(arguments.drive, dry_run=arguments.dry_run)


def _bundle(arguments: Arguments) -> None:
    from .install.bundle import write_bundle

    write_bundle(
        arguments.out, arguments.board, source=arguments.source, settings=arguments.settings
    )


def _web(arguments: Arguments) -> None:
    from .web.app import write_app
    from .web.page import write_page

    out = Path(arguments.out)
    if arguments.out.endswith(("/", os.sep)) or out.is_dir():
        write_app(out)
    else:
        write_page(out)


def _print(arguments: Arguments) -> None:
    try:
        from .paper.booklet import write_booklet
    except ModuleNotFoundError as error:
        raise ClownError(
            f'printing needs {error.name}; in the clone, run: pip install ".[print]"'
        ) from error

    write_booklet(
        arguments.out,
        game=arguments.game,
        players=arguments.players,
        sizes=arguments.sizes,
        deck=arguments.deck,
        paper=arguments.paper,
        outline=arguments.outline,
        one_sided=arguments.one_sided,
    )


def _replay(arguments: Arguments) -> None:
    from .records.replay import replay

    replay(arguments.file)


def _match(arguments: Arguments) -> None:
    from .records.match import match

    # The edge of good play is small in the dice game, so it takes more games to show.
    usual = 50_000 if arguments.game == "dice" else 5_000
    games = usual if arguments.games is None else arguments.games
    print(json.dumps({"wins": match(arguments.game, arguments.levels, games, arguments.seed)}))


def _bench(arguments: Arguments) -> None:
    if arguments.firmware:
        from .bench.firmware import bench_firmware

        bench_firmware(arguments.firmware, quick=arguments.quick)
    else:
        from .bench import bench

        bench(quick=arguments.quick)


def _art(arguments: Arguments) -> None:
    from .art import render_all

    render_all(arguments.folder)


def _pictures(arguments: Arguments) -> None:
    from .manual.pictures import record_all

    record_all(arguments.folder)
