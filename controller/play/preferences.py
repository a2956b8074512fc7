"""What the box remembers from one match to the next."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any

from controller.cycle import cycled
from controller.play.speed import SPEEDS
from controller.rules.activity import Activity, Rules
from controller.rules.match import PlayedBy

LEVELS = ("low", "medium", "high")
SPEECH_LEVELS = ("off", "calls", "everything")


class Preferences:
    """The options and the last choices. Change them through the methods, which save them."""

    def __init__(
        self,
        saved: Mapping[str, Any],
        activities: Mapping[str, Activity],
        save: Callable[[dict[str, Any]], None],
    ) -> None:
        """Read the saved values. One that cannot be read takes its default; the others are kept."""
        self._saved, self._activities, self._save = dict(saved), activities, save
        self.game: str = self._read("game", _one_of(activities), next(iter(activities)))
        self.players: tuple[PlayedBy, ...] = self._read("players", _players, (PlayedBy.PERSON,) * 2)
        # Players' keys by seat, and None for a guest. None until people have been chosen.
        self.people: tuple[str | None, ...] | None = self._read("people", _people, None)
        # The key of the player that each name in the settings became.
        self.welcomed: Mapping[str, str] = self._read("welcomed", _mapping_to(str), {})
        # Each game checks its own values when it is chosen, so that start-up loads no other.
        self.rules: Mapping[str, Rules] = self._read("rules", _mapping_to(dict), {})
        self.mute: bool = self._read("mute", _flag, False)
        self.hints: bool = self._read("hints", _flag, False)
        self.speed: str = self._read("speed", _one_of(SPEEDS), "normal")
        self.large_print: bool = self._read("large_print", _flag, False)
        self.brightness: str = self._read("brightness", _one_of(LEVELS), "high")
        self.volume: str = self._read("volume", _one_of(LEVELS), "high")
        self.speech: str = self._read("speech", _one_of(SPEECH_LEVELS), "off")
        self.speech_volume: str = self._read("speech_volume", _one_of(LEVELS), "high")
        self.language: str | None = self._read("language", str.lower, None)  # None until chosen

    @property
    def chosen(self) -> Activity:
        return self._activities[self.game]

    @property
    def house_rules(self) -> Rules:
        return self.chosen.rules_with(self.rules.get(self.game, {}))

    def change(self, **values: Any) -> None:
        """Set and save values. Pass new objects: the saver's thread may be reading the old ones."""
        for name, value in values.items():
            assert name in self._saved, name
            setattr(self, name, value)
        self._saved = self._saved | values
        self._save(self._saved)

    def choose(self, activity: Activity, rules: Rules) -> None:
        self.change(game=activity.name, rules={**self.rules, activity.name: rules})

    def cycle(self, name: str, values: Collection[Any], step: int) -> None:
        self.change(**{name: cycled(values, getattr(self, name), step)})

    def cycle_game(self, step: int) -> None:
        self.cycle("game", self._activities, step)

    def cycle_rule(self, name: str, step: int) -> None:
        rules = self.house_rules
        (values,) = (rule.values for rule in self.chosen.house_rules if rule.name == name)
        self.choose(self.chosen, {**rules, name: cycled(values, rules[name], step)})

    def _read(self, name: str, parse: Callable[[Any], Any], default: Any) -> Any:
        value = default
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            value = parse(self._saved[name])
        self._saved[name] = value
        return value


def _one_of(values: Collection[str]) -> Callable[[Any], Any]:
    def parse(value: Any) -> Any:
        if value not in values:
            raise ValueError(value)
        return value

    return parse


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise TypeError(value)
    return value


def _players(saved: Any) -> tuple[PlayedBy, ...]:
    first, *others = map(PlayedBy, saved)
    return (first, *others)


def _people(saved: Any) -> tuple[str | None, ...]:
    return tuple(
        k if isinstance(k, str) and k not in saved[:i] else None for i, k in enumerate(saved)
    )


def _mapping_to(kind: type) -> Callable[[Any], Any]:
    return lambda saved: {key: value for key, value in saved.items() if isinstance(value, kind)}
