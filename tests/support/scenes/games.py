"""The throw for who starts, and the five games with rounds."""

from hal.ports import Button
from tests.support.playing import Box, started
from tests.support.scenes.steps import ALL_RULES, NAMES, mid_throw, not_saving, rich, stand

FIVE_HANDS = "55334 12346 23456 66626 44411"


def play_off():
    """Three players win a round each of three."""
    hands = "66666 12346 12346" * 3 + "12346 55334 23456"
    box = started("poker", 3, hands, match="best-of-3")
    for _ in range(3):
        stand(box, 3).roll()
    return box


SCENES = {
    "opening-2": lambda: Box("aces", 2, "4").roll(),
    "opening-tie": lambda: Box("aces", 5, "52513").roll(5),
    "opening-decided": lambda: mid_throw(Box("aces", 3, "253").roll(2), 0.8),
    "opening-12": lambda: Box("aces", 12, "253 614 462").roll(9),
    "opening-house-rules": lambda: Box("poker", 6, **ALL_RULES),
    "opening-one-pot": lambda: Box("aces", 3, pots=1),
    "aces-2": lambda: started("aces", 2),
    "aces-tumble": lambda: mid_throw(started("aces", 4, "16"), 0.15),
    "aces-flight": lambda: mid_throw(started("aces", 4, "16"), 0.7),
    "aces-paid": lambda: started("aces", 4, "16").roll(),
    "aces-skip": lambda: started("aces", 4, "11 12 23 34").roll(4),
    "aces-back-in": lambda: started("aces", 4, "11 12 23 64").roll(4),
    "aces-pots-won": lambda: started("aces", 2, "11 23 45 12" * 3).roll(15),
    "aces-12": lambda: started("aces", 12, "66 66 11 16 62 23 66").roll(7),
    "aces-back-in-12": lambda: started("aces", 12, "11" + "23" * 10 + "66").roll(12),
    "aces-final-begins": lambda: started("aces", 2, "11").roll(),
    "aces-final": lambda: started("aces", 3, "11 11 23 45").roll(4),
    "aces-final-12": lambda: started("aces", 12, "11" * 11 + "23").roll(12),
    "aces-verdict-2": lambda: started("aces", 2, "11 23 45 12").roll(4),
    "aces-verdict-12": lambda: started("aces", 12, "11" * 11 + "23 45 12").roll(14),
    "poker-2": lambda: started("poker", 2),
    "poker-6-chips": lambda: started("poker", 6, match="chips", chips=20),
    "poker-opener": lambda: started("poker", 2, "52552", faces="cards").do("roll; hold 1 3 4"),
    "poker-next": lambda: stand(started("poker", 2, "55332")),
    "poker-beat": lambda: stand(started("poker", 6, "55332 42464")).do("roll; hold 1 3 5"),
    "poker-tumble": lambda: mid_throw(started("poker", 2, "42464 11").do("roll; hold 1 3 5"), 0.1),
    "poker-stand": lambda: started("poker", 2, "23456").do("roll; long hold 2"),
    "poker-hint": lambda: stand(started("poker", 3, "55332 42464", hints=True)).roll(),
    "poker-hint-opener": lambda: started("poker", 3, "66166", hints=True).roll(),
    "poker-joystick": lambda: (
        started("poker", 2, "42464", joystick=True).roll().tap(Button.PUSH, Button.RIGHT)
    ),
    "poker-computer": lambda: mid_throw(
        started("poker", "pc", "66662 42464").do("roll; long hold 1"), 3.7
    ),
    "poker-verdict-2": lambda: stand(started("poker", 2, "55334 53532"), 2),
    "poker-verdict-6": lambda: stand(
        started("poker", 6, "12346" * 4 + "22256 55225", faces="cards", match="chips"), 6
    ),
    "poker-tie": lambda: stand(started("poker", 3, "55334 12346 43535"), 3),
    "poker-not-saving": not_saving,
    "name-greek": lambda: started("poker", 2, names=("Ζωή",)),
    "name-long": lambda: stand(started("poker", 2, "66666 12346", names=("Александра",)), 2),
    "name-winner": lambda: stand(started("poker", 2, "66666 12346", names=("Grandma",)), 2),
    "name-opening": lambda: Box("aces", 3, "25", names=NAMES).roll(2),
    "name-aces": lambda: started("aces", 3, "16", names=NAMES).roll(),
    "name-high-dice": lambda: started("high-dice", 2, "34", names=NAMES[3:]).roll(),
    "name-poker-next": lambda: stand(started("poker", 2, "55532", names=NAMES[1:])),
    "name-poker-verdict": lambda: stand(started("poker", 3, FIVE_HANDS, names=NAMES), 3),
    "name-midnight-verdict": lambda: stand(
        started("midnight", 4, "146655 622135 141111 661466", names=NAMES), 4
    ),
    "poker-verdict-5": lambda: stand(started("poker", 5, FIVE_HANDS), 5),
    "name-poker-verdict-5": lambda: stand(
        started("poker", 5, "55334 12346 55332 66124 11356", names=NAMES), 5
    ),
    "name-four-seats": lambda: started("aces", 4, names=("Anna", "Bo", "Eli", "Grandma")),
    "poker-made-hand": lambda: started("poker", 2, "55555").roll(),
    "poker-lingering": lambda: mid_throw(started("poker", 2, "12346 12346 55532").roll(2), 0.7),
    "poker-play-off": play_off,
    "poker-play-off-won": lambda: stand(play_off(), 3),
    "poker-rich": lambda: rich(started("poker", 6, match="chips")),
    "poker-verdict-rich": lambda: rich(stand(started("poker", 5, FIVE_HANDS, match="chips"), 5)),
    "high-dice-rich": lambda: rich(started("high-dice", 6, "55 66 23 11").roll(4)),
    "under-over-rich": lambda: rich(started("under-over", 6).roll(2)),
    "high-dice-boxes": lambda: Box("high-dice", "pcec", "6123", names=NAMES[3:4]).roll(),
    "under-over-box": lambda: started("under-over", "pc", "34", names=NAMES).roll(),
    "midnight-2": lambda: started("midnight", 2, "361524").do("roll; hold 3 6"),
    "midnight-joystick": lambda: started("midnight", 2, "361524", joystick=True).roll(),
    "midnight-refused": lambda: started("midnight", 2, "361524").roll(2),
    "midnight-kept": lambda: stand(started("midnight", 6, "146655 361522 6545")).do(
        "roll; hold 2 3; roll; hold 1"
    ),
    "midnight-hint": lambda: started("midnight", 2, "261546", hints=True).roll(),
    "midnight-hopeless": lambda: started("midnight", 2, "222222").do("roll; long hold 1"),
    "midnight-next": lambda: stand(started("midnight", 2, "146655")),
    "midnight-nothing-to-beat": lambda: stand(started("midnight", 2, "222222")),
    "midnight-verdict-2": lambda: stand(started("midnight", 2, "146655 622135"), 2),
    "midnight-verdict-6": lambda: stand(started("midnight", 6, "143322" * 5 + "661466"), 6),
    "high-dice-2": lambda: started("high-dice", 2),
    "high-dice-6": lambda: started("high-dice", 6, "55 66 23").roll(3),
    "high-dice-flight": lambda: mid_throw(started("high-dice", 4, "34 12 66").roll(2), 0.7),
    "high-dice-verdict-2": lambda: started("high-dice", 2, "34 56").roll(2),
    "high-dice-verdict-12": lambda: started("high-dice", 12, "34" + "56 11 " * 6).roll(12),
    "high-dice-verdict-6": lambda: started("high-dice", 6, "34 56 11 22 61 44").roll(6),
    "high-dice-level": lambda: started("high-dice", 2, "22" * 8 + "35").roll(14),
    "under-over-1": lambda: started("under-over", 1),
    "under-over-6": lambda: started("under-over", 6).do("roll; hold 3 5 5; roll; hold 2 5"),
    "under-over-joystick": lambda: started("under-over", 2, joystick=True).tap(
        Button.LEFT, Button.PUSH
    ),
    "under-over-throw": lambda: started("under-over", 3).do("roll; hold 3 5 5; roll; hold 2; roll"),
    "under-over-verdict-1": lambda: started("under-over", 1, "56").roll(2),
    "under-over-verdict-6": lambda: started("under-over", 6, "34").do("hold 2 5 5").roll(7),
}
