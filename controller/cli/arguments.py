"""The command line, checked and turned into values. Every mistake is a one-line UsageError."""

import argparse
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from controller import __version__, i18n
from controller.catalog import ACTIVITIES
from controller.errors import UsageError
from controller.paths import typed_path
from controller.rules.activity import Activity, Rules
from controller.rules.match import PlayedBy
from controller.rules.names import clean, folded

_COMMANDS = {
    "sim": "play on a PC, in a window or the terminal",
    "run": "play on the real box",
    "script": "press buttons from a file or standard input, on mock hardware",
    "config": "check the settings and print those in force",
    "doctor": "check a Pi's wiring and permissions, or a PC's window and sound",
    "history": "list past matches, the standings and the faces thrown",
    "backup": "copy the players and matches to one file",
    "restore": "add the players and matches of a backup to those here",
}
_UNLISTED = {"image": "internal: what the SD card image does with its drive"}


class NewMatch(NamedTuple):
    """The match that `--game` and its options ask for."""

    game: Activity  # an activity that is not a Game has no players
    players: list[PlayedBy]
    rules: Rules
    names: list[str] | None = None  # one for each seat; "" for a guest or a computer
    real_dice: bool = False


class _Parser(argparse.ArgumentParser):
    """Raises UsageError where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}", f"see `{self.prog} --help`")

    def _print_message(self, message: str, file: Any = None) -> None:
        print(message, end="", file=file)  # argparse would hide a failure to write

    def options(self) -> str:
        return ", ".join(
            action.option_strings[-1] for action in self._actions if action.option_strings
        )


def parse(argv: list[str] | None) -> argparse.Namespace:
    # If abbreviations were allowed, a new option could break a command line that works today.
    parser = _Parser(prog="dicetable", description="A referee for dice games.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"dicetable {__version__}")
    subparsers = parser.add_subparsers(dest="command", title="commands")
    commands = {}
    argv = sys.argv[1:] if argv is None else argv
    # A parser is slow to build, so when a command is named, build only that one's.
    every = _COMMANDS | _UNLISTED
    for name in argv[:1] if argv and argv[0] in every else _COMMANDS:
        purpose = every[name]
        commands[name] = subparsers.add_parser(
            name, help=purpose, description=purpose, allow_abbrev=False
        )
        _add_options(name, commands[name])
    arguments, unknown = parser.parse_known_args(argv)
    if arguments.command is None:
        raise UsageError(f"name a command: {', '.join(_COMMANDS)}")
    if unknown:
        options = commands[arguments.command].options()
        raise UsageError(
            f"`{arguments.command}` does not take {unknown[0]!r}", f"it takes {options}"
        )
    return arguments


def _add_options(command: str, parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    if command == "script":
        add("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
        add("--view", choices=("box", "scoreboard"), help="what shot saves (default: box)")
    if command == "sim":
        where = parser.add_mutually_exclusive_group().add_argument
        where("--terminal", action="store_true", help="draw in the terminal, not in a window")
        where("--text", action="store_true", help="plain lines, for a screen reader or braille")
        where("--fullscreen", action="store_true", help="fill the screen, as for a television")
        add("--view", choices=("both", "scoreboard", "box"), help="what the window shows")
    if command == "history":
        form = parser.add_mutually_exclusive_group().add_argument
        form("--json", action="store_true", help="print it for a program to read")
        form("--csv", action="store_true", help="print it for a spreadsheet")
        add("--separator", metavar="CHAR", type=_separator, help='for --csv, such as ";"')
    if command == "image":
        add("task", choices=("settings", "notices", "add", "backup"))
        add("path", type=Path, help="the file to read, or the work folder")
    if command in ("backup", "restore"):
        add("file", metavar="FILE", type=typed_path, help="the backup")
    if command == "restore":
        add("--salvage", action="store_true", help="add what can be read of a damaged file")
        add_names = partial(add, metavar="NAMES", type=_names, action="extend", default=[])
        add_names("--same", help="afterwards, join the two players who bear each of these names")
        add_names("--bring-back", help="undo the removal of these players, named as in the backup")
    if command in ("sim", "run", "script"):
        add("--game", metavar="NAME", help=f"start a new match at once: {', '.join(ACTIVITIES)}")
        add("--players", metavar="N", help="how many seats (default: 2)")
        add("--names", metavar="NAMES", help='who sits in each seat, such as "Ann,Bob,,Eve"')
        add("--rule", metavar="NAME=VALUE", action="append", help="a house rule; repeatable")
        add("--computer", metavar="SEATS", help="seats that the computer plays, such as 2,3")
        add("--easy", action="store_true", help="the computer plays at a child's level")
        add("--real-dice", action="store_true", help="people throw their own dice, and enter them")
        add("--hints", action="store_true", help="show the best hold and the odds")
        add("--language", metavar="CODE", type=_language, help="for this run, such as de or fr")
    if command in ("sim", "run"):
        add("--speak", action="store_true", help="read everything aloud, for this run")
    if command in ("sim", "script"):
        add_dice = parser.add_mutually_exclusive_group().add_argument
        add_dice("--seed", metavar="N", type=int, help="repeatable dice")
        add_dice("--dice", metavar="FACES", help='loaded dice, such as "1 6 3"')
    if command in ("sim", "run", "script", "history", "backup", "restore", "image"):
        add("--state-dir", metavar="DIR", type=typed_path, help="where matches are saved")
    add("--config", metavar="FILE", type=typed_path, help="the settings file")


def new_match(arguments: argparse.Namespace) -> NewMatch | None:
    """Return the match that --game and its options ask for, or None without --game."""
    if arguments.game is None:
        for option in _seating_options(arguments) + ["rule"] * bool(arguments.rule):
            raise UsageError(f"--{option} needs --game, one of: {', '.join(ACTIVITIES)}")
        return None
    game = ACTIVITIES[_one_of(arguments.game, ACTIVITIES, "--game")]
    rules = dict(_rule(game, text) for text in arguments.rule or ())
    if not game.players:
        for option in _seating_options(arguments):
            raise UsageError(f"--game {game.name} has no players", f"leave out --{option}")
        return NewMatch(game, [], rules)
    names = None if arguments.names is None else list(map(clean, arguments.names.split(",")))
    seats = range(1, _seat_count(game, arguments.players, names) + 1)
    computers = [
        _number(seat, seats, "--computer seat") for seat in _words(arguments.computer or "")
    ]
    if not computers and (arguments.easy or arguments.computer is not None):
        raise UsageError("--computer must name the computer's seats, such as --computer 2")
    level = PlayedBy.EASY if arguments.easy else PlayedBy.PERFECT
    players = [level if seat in computers else PlayedBy.PERSON for seat in seats]
    return NewMatch(game, players, rules, names and _seated(names, players), arguments.real_dice)


def faces(text: str, start: NewMatch | None) -> list[int]:
    """Parse the value of --dice."""
    most = (start.game if start else Activity).most_sides
    return [_number(face, range(1, most + 1), "--dice face") for face in _words(text)]


def _seat_count(game: Activity, players: str | None, names: list[str] | None) -> int:
    if players is not None:
        count = _number(players, game.players, f"--players for {game.name}")
    else:
        count = min(max(len(names), game.players[0]), game.players[-1]) if names else 2
    if names and len(names) > count:
        limit = f"{game.name} takes at most {count}" if players is None else f"--players is {count}"
        raise UsageError(f"--names has {len(names)} seats, but {limit}", "name fewer")
    return count


def _seated(names: list[str], players: list[PlayedBy]) -> list[str]:
    """Check --names against the seats, and return one name for each seat."""
    for seat, name in enumerate(names):
        if name and players[seat] is not PlayedBy.PERSON:
            cause = f"--names puts {name!r} in seat {seat + 1}, which --computer also takes"
            raise UsageError(cause, "leave that name empty")
        if name and folded(name) in map(folded, names[:seat]):
            raise UsageError(f"--names has {name!r} in two seats", "give each person one")
    return names + [""] * (len(players) - len(names))


def _seating_options(arguments: argparse.Namespace) -> list[str]:
    """Return the names of the options about the players that were given."""
    options = ("players", "names", "computer", "easy", "real_dice")
    given = (option for option in options if getattr(arguments, option) not in (None, False))
    return [option.replace("_", "-") for option in given]


def _rule(game: Activity, text: str) -> tuple[str, str]:
    rules = {rule.name: rule.values for rule in game.house_rules}
    if not rules:
        raise UsageError(f"--rule {text!r}: {game.name} has no house rules", "leave it out")
    name, _, value = text.partition("=")
    name = _one_of(name, rules, f"--rule for {game.name}")
    return name, _one_of(value, rules[name], f"--rule {name}=VALUE")


def _one_of(text: str, choices: Iterable[str], what: str) -> str:
    if (word := text.strip().lower()) not in choices:
        from difflib import get_close_matches  # only a mistake needs it

        guess = "".join(f" (did you mean {near}?)" for near in get_close_matches(word, choices, 1))
        fix = f"choose from {', '.join(choices)}{guess}"
        raise UsageError(f"{what} cannot be {text!r}", fix)
    return word


def _language(text: str) -> str:
    if code := i18n.first_known(text):
        return code
    raise UsageError(f"--language cannot be {text!r}", f"choose from {', '.join(i18n.languages())}")


def _separator(text: str) -> str:
    separator = "\t" if text in ("tab", "\\t") else text
    if len(separator) != 1 or separator.isalnum() or separator in "\"'\r\n":
        raise UsageError(f"--separator cannot be {text!r}", 'give one sign, such as ";", or tab')
    return separator


def _names(text: str) -> list[str]:
    if names := list(filter(None, map(clean, text.split(",")))):
        return names
    raise argparse.ArgumentTypeError("name at least one player, as in Ann,Bo")


def _number(text: str, choices: range, what: str) -> int:
    if text.strip() not in map(str, choices):
        raise UsageError(f"{what} cannot be {text!r}", f"choose from {choices[0]} to {choices[-1]}")
    return int(text)


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()
