"""Anything that the home screen offers, and its house rules. A game is an activity with matches."""

from collections.abc import Mapping
from typing import NamedTuple

Rules = Mapping[str, str]  # each house rule's value, by the rule's name


class HouseRule(NamedTuple):
    name: str
    values: tuple[str, ...]
    default: str


class Activity:
    name: str
    players = range(0)  # the numbers of seats that it can have; only a game has any
    most_sides = 6  # that one of its dice can have
    house_rules: tuple[HouseRule, ...] = ()

    def rules_with(self, chosen: Rules) -> Rules:
        """Return every house rule's value: the chosen one if it is allowed, else the default."""
        return {
            rule.name: chosen[rule.name] if chosen.get(rule.name) in rule.values else rule.default
            for rule in self.house_rules
        }
