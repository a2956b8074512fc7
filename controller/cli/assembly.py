"""Joins the parts of play into the context that the loop and the screens share."""

from collections.abc import Sequence

from controller.catalog import ACTIVITIES, ENTRIES
from controller.play.adviser import Adviser
from controller.play.bests import Bests
from controller.play.clock import Clock
from controller.play.dice import DiceSource
from controller.play.hints import HintGiver
from controller.play.lineup import Lineup
from controller.play.match_in_play import MatchInPlay
from controller.play.people import People
from controller.play.preferences import Preferences
from controller.play.saver import Saver
from controller.play.sound import Sound
from controller.rules.activity import Activity, Rules
from controller.rules.match import PlayedBy
from controller.store import Store
from controller.ui.context import Context
from hal.ports import Hardware


def assemble(
    hardware: Hardware,
    store: Store,
    dice: DiceSource,
    names: Sequence[str] = (),
    hints: bool = False,
    threaded: bool = False,
) -> Context:
    """Build the context. Only its saver may then use the store, and must be closed before it."""
    clock, resumed, saved = Clock(hardware.now()), store.resumed, store.preferences
    roster = store.players
    store.coach = lambda match, seat: ENTRIES[match.game.name].coach(match, seat)
    saver = Saver(store, clock, hardware, threaded)
    preferences = Preferences(saved, ACTIVITIES, saver.remember)
    sound = Sound(clock, preferences, lambda game: ENTRIES[game].tunes)
    play = MatchInPlay(resumed, clock, dice, saver, sound, preferences)
    people, bests = People(roster, preferences, saver), Bests(saver)
    people.welcome(names)
    if resumed:
        bests.look_up(resumed)
    lineup = Lineup(preferences, play, people, bests)
    adviser = Adviser(play, lambda game: ENTRIES[game].strategy)
    return Context(
        clock=clock,
        entries=ENTRIES,
        preferences=preferences,
        people=people,
        lineup=lineup,
        bests=bests,
        play=play,
        adviser=adviser,
        hints=HintGiver(adviser, play, lineup, preferences, hints),
        saver=saver,
        sound=sound,
        dice=dice,
        power_off=lambda: hardware.power.off(),
        has_plug=hardware.has_plug,
        has_joystick=hardware.joystick,
    )


def begin(
    context: Context,
    activity: Activity,
    players: Sequence[PlayedBy],
    rules: Rules,
    names: Sequence[str] | None = None,
) -> None:
    """Start a match or another activity without the home screen, as `--game` does."""
    entry = ENTRIES[activity.name]
    if game := entry.game:
        context.lineup.start_with(game, players, rules, names)
        return
    remembered = context.preferences.rules.get(activity.name, {})
    context.preferences.choose(activity, activity.rules_with({**remembered, **rules}))
    context.open(entry.screen(context))
