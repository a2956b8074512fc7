"""The screen of a game in which hands are built: the hand to beat, and the verdict."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from controller.content.phrases import percent
from controller.content.symbols import FLAG
from controller.content.tabletop import Hand, Note, Tabletop
from controller.i18n import N_, NC_, tr, trn
from controller.rules.activity import Rules
from controller.rules.holding import HoldingGame
from controller.rules.match import Dice
from controller.ui.info import RuleText
from controller.ui.match.holding import HoldingScreen

_MATCH_LENGTHS = {
    # Translators: at most five rounds. It ends once somebody has won three.
    "best-of-5": NC_("length of a match", "Best of 5"),
    # Translators: it ends once somebody has won five rounds.
    "first-to-5": NC_("length of a match", "First to 5"),
    "chips": N_("Chips"),
    "one-round": N_("One round"),
    # Translators: at most three rounds. It ends once somebody has won two.
    "best-of-3": NC_("length of a match", "Best of 3"),
}
_MATCH_MEANINGS = {
    "best-of-5": N_("Win the most of 5 rounds"),
    "first-to-5": N_("Be the first to win 5 rounds"),
    "chips": N_("Each round costs a chip. Win the pot!"),
    "one-round": N_("One round decides the match"),
    "best-of-3": N_("Win the most of 3 rounds"),
}
MATCH_RULE_TEXTS = {
    # Translators: a house rule, for what decides a match.
    "match": RuleText(N_("Match"), _MATCH_LENGTHS, meaning=_MATCH_MEANINGS),
    "chips": RuleText(
        N_("Chips"),
        meaning=N_("What each player starts with"),
        applies=lambda rules: rules["match"] == "chips",
    ),
}


def goal(rules: Rules) -> str:
    """Say how long a match of hands is."""
    if rules["match"] == "chips":
        return trn("{count} chip each", "{count} chips each", int(rules["chips"]))
    return tr(_MATCH_LENGTHS[rules["match"]])


class HandsScreen(HoldingScreen):
    """Shows a round: the turn in progress, the finished hands, and the verdict on them."""

    @abstractmethod
    def hand(self, faces: Dice, rival: Dice = ()) -> Hand:
        """Return dice as a hand. At a verdict, `rival` is the hand that it is compared with."""

    @abstractmethod
    def fill_turn(self, table: Tabletop) -> Tabletop:
        """Add what the live dice are worth."""

    @abstractmethod
    def reason(self, best: Dice, second: Dice) -> str:
        """Say why the best hand beats the second, in up to two lines."""

    @property
    def game(self) -> HoldingGame:
        game = self.latest.game
        assert isinstance(game, HoldingGame)
        return game

    def brief_reason(self, best: Dice, second: Dice) -> str:
        """Return what stands in for the reason when only one short line is left."""
        return tr("Best: {hand}", hand=self.hand(best).name)

    def fill_tabletop(self, table: Tabletop) -> Tabletop:
        state, ranked = self.match.round_state, self.game.ranked(self.match)
        if self.at_verdict:
            return self._with_verdict(table, ranked)
        table = _with_hands(table, {seat: self.hand(faces) for seat, faces in ranked})
        # A turn that has only just ended is not yet one to beat, and one with no points never is.
        ranking = [
            seat
            for seat, _ in ranked
            if not (self.lingering and seat == table.turn) and table.hand(seat).points != 0
        ]
        table = table._replace(ranking=ranking)
        if state.dice or self.tumbling or self.lingering:
            faces = state.hands[-1] if self.lingering else state.dice
            hint = self.hint
            chance = None if hint is None or hint.odds is None else percent(hint.odds)
            return self.fill_turn(self.with_turn(table._replace(chance=chance), faces))
        return self._with_last_turn(table) if ranked else self._with_new_round(table)

    def _with_last_turn(self, table: Tabletop) -> Tabletop:
        hands = self.match.round_state.hands
        seat = self.match.order[len(hands) - 1]
        who, hand = table.who(seat), table.hand(seat)
        news = [
            tr("{name} got {hand}", name=owner, hand=name)
            for owner in (who.name, who.symbol)
            for name in (hand.name, hand.short_name)
        ]
        return self.with_throw(table, hands[-1], seat)._replace(news=news)

    def _with_new_round(self, table: Tabletop) -> Tabletop:
        """Add which round is about to begin, and what is at stake."""
        match, stake = self.match, f"{FLAG} {table.goal}"
        is_replay = len(match.order) < len(match.present)
        # Translators: those who tied throw again.
        title = tr("Tie-break") if is_replay else tr("Round {number}", number=match.round)
        if match.playoff:
            title, stake = tr("Play-off"), tr("The leaders are level")
        elif match.pot:
            stake = trn("{count} chip in the pot", "{count} chips in the pot", match.pot)
        return table._replace(news=[title], notes=[Note([stake])], remarks=[title, stake])

    def _with_verdict(self, table: Tabletop, ranked: Sequence[tuple[int, Dice]]) -> Tabletop:
        match, best, second = self.match, ranked[0][1], ranked[1][1]
        reason = "" if match.tied else self.reason(best, second)
        if match.tied:
            tied = "".join(table.who(seat).symbol for seat in match.round_winners)
            news = [tr("{icons} play again", icons=tied)]
        elif match.playoff:
            news = [tr("{name} wins the play-off", name=table.who(ranked[0][0]).symbol)]
        else:
            news = [reason, reason.replace("\n", " ")]
        hands = {seat: self.hand(each, second if each == best else best) for seat, each in ranked}
        return _with_hands(table, hands)._replace(
            ranking=list(hands), news=[*news, self.brief_reason(best, second)], remarks=[reason]
        )


def _with_hands(table: Tabletop, hands: Mapping[int, Hand]) -> Tabletop:
    return table._replace(
        seats=[seat._replace(hand=hands.get(seat.number)) for seat in table.seats]
    )
