"""Puts a `Tabletop` into sentences, in the same way for every game."""

from collections.abc import Iterable, Iterator, Sequence

from controller.content.phrases import (
    bet_words,
    dice_words,
    free_throw_words,
    hand_words,
    marked_dice_words,
    score_words,
)
from controller.content.remarks import Detail, Hint, Instruction, Recap
from controller.content.symbols import face_name
from controller.content.tabletop import Die, DieState, Stage, Tabletop
from controller.i18n import listing, tr, trn
from controller.rules.match import Unit


def table_sentences(table: Tabletop) -> Iterator[str]:
    """Say the dice, then the game's own remarks, and then how the match stands."""
    yield from dice_sentences(table)
    if table.tumbling:
        return
    yield from table.remarks
    yield from _hint_sentences(table)
    yield from _hand_sentences(table)
    yield from _stake_sentences(table)
    yield from score_sentences(table)
    yield from _grid_sentences(table)


def dice_sentences(table: Tabletop) -> Iterator[str]:
    """Say the dice in the order of their buttons, and which are held or kept for good."""
    if table.tumbling:
        yield tr("The dice are rolling.")
    elif table.awaits_entry:
        yield from _entry_sentences(table)
    elif any(table.faces):
        yield from map(Recap, _lying_dice(table))


def score_sentences(table: Tabletop) -> Iterator[str]:
    """Say every seat's counters and score. A player who is choosing dice must ask for them."""
    counters = [f"{s.who.name} {s.counters}" for s in table.seats if s.counters is not None]
    if counters and table.stage is not Stage.VERDICT:
        yield Recap(tr("Counters: {counters}.", counters=listing(counters)))
        pot = table.pot or 0
        yield Recap(trn("The pot has {count} counter.", "The pot has {count} counters.", pot))
    choosing = any(die.slot is not None for die in table.dice)
    for seat in table.seats:
        words = score_words(seat.who, seat.score, table.unit)
        is_news = seat.score and table.unit is not Unit.POINTS  # a call gives each new total
        yield Detail(words) if choosing else words if is_news else Recap(words)


def hold_changes(before: Tabletop, after: Tabletop) -> Iterator[str]:
    """Say which dice have been held or let go, if the same dice still lie there."""
    if before.faces != after.faces:
        return
    pairs = [(old.state, new) for old, new in zip(before.dice, after.dice, strict=True)]
    held = [new for old, new in pairs if (old, new.state) == (DieState.LOOSE, DieState.HELD)]
    freed = [
        new
        for old, new in pairs
        if (old, new.state) == (DieState.HELD, DieState.LOOSE) and new.slot is not None
    ]
    if freed:
        # Translators: spoken. {dice} are the faces of dice that are no longer held: "5 and 3".
        yield trn("{dice} let go.", "{dice} let go.", len(freed), dice=_listed(after, freed))
    if held:
        all_held = all(die.state is DieState.HELD for die in after.dice)
        yield _held_words(after, after.dice if all_held else held)


def entry_changes(before: Tabletop, after: Tabletop) -> Iterator[str]:
    """Say which faces of real dice have been entered or deleted."""
    if not (before.awaits_entry and after.awaits_entry):
        return
    for old, new in zip(before.faces, after.faces, strict=False):
        if new and new != old:
            yield _said(after, [new])
        elif old and not new:
            # Translators: spoken. The player has taken this face back out of what they entered.
            yield tr("{face} deleted.", face=_said(after, [old]))


def _entry_sentences(table: Tabletop) -> Iterator[str]:
    """Read a half-made entry of real dice back, or say what is to be entered."""
    entered, due = [face for face in table.faces if face], table.faces.count(0)
    if table.at_risk:
        yield trn("{count} point entered.", "{count} points entered.", table.at_risk)
    elif not table.dice:
        yield tr("Play your turn, and then enter its points.")
    elif entered:
        yield Recap(tr("Entered: {dice}.", dice=_said(table, entered)))
        yield Recap(trn("{count} more die.", "{count} more dice.", due))
    else:
        yield trn("Throw, and enter {count} die.", "Throw, and enter {count} dice.", due)


def _lying_dice(table: Tabletop) -> Iterator[str]:
    aside = [die for die in table.dice if die.state is DieState.KEPT and die.slot is None]
    live = [die for die in table.dice if die not in aside]
    faces = tuple(die.face for die in live)
    kept = [die.state is DieState.KEPT for die in live]
    dice = marked_dice_words(faces, kept) if any(kept) else _said(table, faces)
    if table.thrower is not None:
        yield tr("{name} threw {dice}.", name=table.who(table.thrower).name, dice=dice)
    elif table.turn is None or len(table.dice) <= 2:  # so few are read with their total
        yield free_throw_words(faces)
    else:
        yield tr("The dice show {dice}.", dice=dice)
    if aside:
        yield tr("Set aside earlier: {dice}.", dice=_listed(table, aside))
    if held := [die for die in live if die.state is DieState.HELD]:
        yield _held_words(table, held)


def _hint_sentences(table: Tabletop) -> Iterator[str]:
    if table.at_risk is not None:  # such a game says itself what to keep, and whether to bank
        return
    hinted = [die for die in table.dice if die.hinted and die.state is not DieState.KEPT]
    if hinted and all(die.hinted for die in table.dice):
        yield Hint(tr("The hint is to hold them all."))
    elif hinted:
        # Translators: {dice} are faces, such as "5, 5 and 3".
        yield Hint(tr("The hint is to hold {dice}.", dice=_listed(table, hinted)))
    elif table.chance is not None:
        yield Hint(tr("The hint is to hold none."))
    if table.chance is not None:
        yield tr("Your chance is {percent} percent.", percent=table.chance)


def _grid_sentences(table: Tabletop) -> Iterator[str]:
    """Read what scores, only between turns, since it is long."""
    is_between_turns = table.stage is Stage.PLAY and table.at_risk is None
    if table.grid and not table.grid.seats and is_between_turns:
        yield Detail(table.grid.title)
        for row in table.grid.rows:
            yield Detail(f"{row.label} = {row.cells[0].text}")


def _hand_sentences(table: Tabletop) -> Iterator[str]:
    """Say every hand at a verdict, and until then the one to beat."""
    if not table.ranking and any(seat.hand and seat.hand.points == 0 for seat in table.seats):
        yield Recap(tr("Nothing to beat yet"))
    for seat in table.ranking:
        name, hand = table.who(seat).name, table.hand(seat)
        words = f"{hand.name}, {_said(table, hand.faces)}"
        if table.stage is not Stage.VERDICT:
            # Translators: spoken. This player has the best hand of the round so far.
            yield tr("{name} leads: {hand}.", name=name, hand=words)
            return
        yield Recap(hand_words(name, words))


def _stake_sentences(table: Tabletop) -> Iterator[str]:
    """Say the bets and the points at risk."""
    for seat in table.seats:
        if seat.bet:
            words = bet_words(seat.who, seat.bet.stake, seat.bet.words)
            is_being_chosen = seat.number == table.turn and not table.dice
            yield Instruction(words) if is_being_chosen else Recap(words)
    if table.at_risk and not table.awaits_entry:
        # Translators: spoken often, so keep it short. A bad throw would lose so many points.
        yield tr("{points} at risk.", points=table.at_risk)


def _said(table: Tabletop, faces: Iterable[int]) -> str:
    return dice_words(faces, table.face_words)


def _listed(table: Tabletop, dice: Sequence[Die]) -> str:
    return listing(face_name(die.face, table.face_words) for die in dice)


def _held_words(table: Tabletop, held: Sequence[Die]) -> str:
    if len(held) == len(table.dice) > 1:
        # Translators: spoken. Every die is held.
        return tr("All held.")
    # Translators: spoken, as short as can be. {dice} are the faces of held dice: "5 and 3".
    return trn("{dice} held.", "{dice} held.", len(held), dice=_listed(table, held))
