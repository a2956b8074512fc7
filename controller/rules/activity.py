"""Anything that the home screen offers, and its house rules. A game is an activity with matches."""

from collections.abc import Mapping
from typing import NamedTuple

Rules = Mapping[str, str]


class HouseRule(NamedTuple):
    name: str
    values: tuple[str, ...]
    default: str
    in_goal: bool = False  # the goal's label already tells its value


class Activity:
    name: str
    title: str
    most_sides = 6  # that a die of it can have
    house_rules: tuple[HouseRule, ...] = ()

    def rules_with(self, chosen: Rules) -> Rules:
        """Every house rule: as chosen where that is a value it can have, else its default."""
        return {
            rule.name: chosen[rule.name] if chosen.get(rule.name) in rule.values else rule.default
            for rule in self.house_rules
        }
