"""The open score card: what each category would pay, and how the buttons move the pick.

Normal print shows every category, and a HOLD button steps through the column above it. Large print
shows one at a time. Either way the best-paying category comes first, and none follows the last.
"""

from collections.abc import Iterator, Sequence

from controller.content.remarks import KeyHelp
from controller.cycle import cycled
from controller.games.yatzy.oled.grid import columns
from controller.games.yatzy.rules import Sheets, offers, picked_category, sheet_of
from controller.games.yatzy.text import offer_words
from controller.i18n import tr
from controller.oled.layout import Layout
from controller.rules.match import Match

_OFFERS_SAID = 3
EARLIER, LATER = 0, 4  # the slots of large print's keys


def listed(match: Match[Sheets], slot: int | None = None) -> list[str]:
    """Return the categories on offer in one column, or in all, in the order of the presses."""
    offered, score_card = offers(match), sheet_of(match).score_card
    categories = score_card.categories if slot is None else columns(score_card)[slot]
    return sorted(
        (category for category in categories if category in offered),
        key=lambda category: -offered[category],
    )


def sentences(match: Match[Sheets], hinted: str | None, layout: Layout) -> Iterator[str]:
    """Say the pick, any hint, and the few offers that pay best, each with its button."""
    offered = offers(match)

    def with_button(category: str) -> str:
        offer = offer_words(category, offered[category])
        if layout.large:  # one button steps through them all, best first
            return offer
        button = slot_towards(match, category, layout) + 1
        # Translators: spoken, as in "Full house 25, HOLD 4": an offer, and its button.
        return tr("{offer}, HOLD {number}", offer=offer, number=button)

    if picked := picked_category(match):
        # Translators: spoken. The player has stepped to this offer, such as "Full house 25".
        yield tr("Picked {offer}.", offer=offer_words(picked, offered[picked]))
    if hinted:
        yield tr("The hint is {category}.", category=with_button(hinted))
    best = [category for category in listed(match)[:_OFFERS_SAID] if offered[category]]
    yield from (with_button(category) for category in best if category != hinted)
    if not best:
        yield tr("Every open box pays 0.")
    if not layout.large:
        yield KeyHelp(tr("Each HOLD button steps through a column of boxes."))


def stepped(match: Match[Sheets], categories: Sequence[str], step: int = 1) -> str | None:
    """Return the category after or before the pick: None after the last, if throws are left."""
    picked = picked_category(match)
    if not categories:
        return picked
    if picked not in categories:
        return categories[0 if step > 0 else -1]
    return cycled(
        [*categories, None] if match.round_state.throws_left else categories, picked, step
    )


def slot_towards(match: Match[Sheets], category: str, layout: Layout) -> int:
    """Return the slot of the key that reaches a category, if it is pressed often enough."""
    if layout.large:
        return LATER
    return next(
        at for at, column in enumerate(columns(sheet_of(match).score_card)) if category in column
    )
