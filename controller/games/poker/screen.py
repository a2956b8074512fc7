"""Poker Dice: the hand to beat, the hand's name, and five dice over their buttons."""

from controller.art import dice
from controller.art.lettering import bold
from controller.art.sprites import row
from controller.games.poker.rules import Kind, arranged, kind, throws_allowed
from controller.rules.activity import Rules
from controller.rules.match import Dice
from controller.ui.frame import BODY, LEFT, MIDDLE, RIGHT, Frame, Prompt
from controller.ui.hands import HandsScreen
from controller.ui.seats import tag

_LADDER = ("66666", "55551", "44433", "23456", "33361", "66441", "55431", "65431")
_CARDS = ("9", "10", "J", "Q", "K", "A")
# In the order of Kind.
_BRIEF = ("HIGH DIE", "PAIR", "2 PAIRS", "3 ALIKE", "STRAIGHT", "FULL", "4 ALIKE", "5 ALIKE")
# What two hands of a kind share when a later die decides between them.
_SHARED = {
    Kind.HIGH_DIE: "TOP DIE",
    Kind.ONE_PAIR: "PAIR",
    Kind.TWO_PAIRS: "PAIRS",
    Kind.THREE_OF_A_KIND: "THREE",
    Kind.FULL_HOUSE: "THREE",
    Kind.FOUR_OF_A_KIND: "FOUR",
}


def lessons(rules: Rules) -> list[str]:
    hands = [tuple(map(int, hand)) for hand in _LADDER]
    labels = _CARDS if rules["faces"] == "cards" else ()
    ladder = [
        f"{dice.signs(hand, labels)} {kind(hand, rules).label.upper()}"
        for hand in hands
        if rules["straights"] == "on" or hand != (2, 3, 4, 5, 6)
    ]
    pages = [
        "THROW UP TO 3 TIMES. PRESS THE BUTTON UNDER A DIE TO HOLD IT OR LET IT GO.",
        "HAPPY? HOLD ALL (ONE LONG PRESS), THEN ROLL TO STAND. THE BEST HAND WINS:",
        "\n".join(ladder[:4]),
        "\n".join(ladder[4:]),
        "SAME KIND OF HAND? THE BIGGEST GROUP DECIDES, THEN THE NEXT. TIES REPLAY.",
    ]
    if rules["pace"] == "on":
        pages.append("PACE: NOBODY GETS MORE THROWS THAN THE FIRST PLAYER USED.")
    if rules["faces"] == "cards":
        pages.append("CARDS, LOW TO HIGH:\n9  10  J  Q  K  A")
    return pages


class PokerScreen(HandsScreen):
    @property
    def face_labels(self) -> dice.Labels:
        return _CARDS if self.latest.rules["faces"] == "cards" else ()

    def corner(self) -> Prompt:
        used = self.match.round_state.throws
        return Prompt(self.action(), throws_allowed(self.match) - used, used)

    def draw_turn(self, frame: Frame, faces: Dice) -> None:
        name, odds = "" if self.tumbling else self._name(faces), self.odds()
        if to_beat := self.to_beat():
            self.draw_to_beat(frame, *to_beat)
            below = name
        else:
            y = BODY if frame.large else BODY + 2
            frame.write(name, MIDDLE, y, "centre", bold)
            below = odds and f"CHANCE {odds}"
        if self.warns:
            self.draw_warning(frame)
        else:
            frame.lines([below], frame.second_line)
        self.draw_held_dice(frame, faces)

    def draw_to_beat(self, frame: Frame, seat: int, hand: Dice) -> None:
        font, labels, odds = frame.font, self.face_labels, self.odds()
        if frame.large:
            sprite, y = font(dice.signs(arranged(hand), labels)), BODY
        else:
            faces = (dice.die(face, dice.SMALL, labels=labels) for face in arranged(hand))
            sprite, y = row(*faces), BODY + 2
        sprite = row(font("BEAT"), sprite, gap=3)
        frame.put(sprite, LEFT, y - 2)
        x = LEFT + sprite.width + 3
        frame.write(tag(self.context.who(seat), font, 0 if odds else RIGHT - x), x, y)
        frame.write(odds, RIGHT, y, "right")

    def hand_names(self, hand: Dice) -> tuple[str, str]:
        return self._name(hand), _BRIEF[kind(hand, self.match.rules)]

    def verdict_dice(self, hand: Dice, rival: Dice) -> list[tuple[int, bool]]:
        deciding = self._deciding(hand, rival)
        faces = arranged(hand)
        return [(face, deciding is not None and face == faces[deciding]) for face in faces]

    def reason(self, best: Dice, second: Dice) -> str:
        at = self._deciding(best, second)
        if at is None:
            return f"{self._name(best)}\nBEATS {self._name(second)}"
        high, low = (
            dice.face_name(arranged(hand)[at], self.face_labels) for hand in (best, second)
        )
        both = kind(best, self.match.rules)
        if at == 0:
            return f"{self._name(best)} EACH,\n{high} BEATS {low}"
        shared = "TOP PAIR" if both is Kind.TWO_PAIRS and at == 2 else _SHARED[both]
        return f"SAME {shared},\n{high} BEATS {low}"

    def _name(self, hand: Dice) -> str:
        return kind(hand, self.match.rules).label.upper()

    def _deciding(self, hand: Dice, rival: Dice) -> int | None:
        """Between hands of one kind, the place of the first die that differs."""
        if self._name(hand) != self._name(rival):
            return None
        pairs = zip(arranged(hand), arranged(rival), strict=True)
        return next((at for at, (ours, theirs) in enumerate(pairs) if ours != theirs), None)
