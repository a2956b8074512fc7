"""How to play."""

from controller.games.yatzy.rules import card_of
from controller.games.yatzy.scoring import AMERICAN, BONUS_AT, EXTRA
from controller.rules.activity import Rules

_AMERICAN = (
    "3 OR 4 OF A KIND PAY ALL FIVE DICE. SO DOES CHANCE, WITH ANY DICE.",
    "⚄⚄⚄⚁⚁ FULL HOUSE 25\n⚀⚁⚂⚃ ANY RUN OF 4: 30\n⚁⚂⚃⚄⚅ RUN OF 5: 40\n⚅⚅⚅⚅⚅ YATZY 50",
    f"ANOTHER YATZY IS A JOKER: {EXTRA} MORE, IF YOUR YATZY BOX HOLDS 50.",
    "A JOKER MUST GO IN ITS OWN NUMBER'S BOX. IF THAT IS FULL, IT FITS ANY LOWER BOX.",
)
_NORDIC = (
    "PAIRS, 3 OR 4 OF A KIND AND A FULL HOUSE PAY THE DICE THAT MAKE THEM.",
    "⚀⚁⚂⚃⚄ STRAIGHT 15\n⚁⚂⚃⚄⚅ STRAIGHT 20\n⚅⚅⚅⚅⚅ YATZY 50\nCHANCE: ALL THE DICE",
)


def lessons(rules: Rules) -> list[str]:
    card = card_of(rules)
    return [
        "THROW UP TO 3 TIMES. PRESS THE BUTTON UNDER A DIE TO HOLD IT OR LET IT GO.",
        "HAPPY? HOLD ALL (ONE LONG PRESS), THEN ROLL TO OPEN YOUR CARD.",
        "PICK A BOX WITH THE BUTTONS, AND ROLL WRITES IT. EACH BOX IS USED ONCE.",
        f"⚀ TO ⚅ PAY THE DICE OF THAT NUMBER. {BONUS_AT} IN THOSE SIX EARN {card.bonus} MORE.",
        *(_AMERICAN if card is AMERICAN else _NORDIC),
        "DICE THAT DO NOT FIT A BOX PAY 0. WHEN THE CARDS ARE FULL, MOST POINTS WINS.",
    ]
