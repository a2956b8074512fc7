"""Just dice: its page of the home screen, where the dice are chosen, and the throwing."""

from controller.art import tunes
from controller.art.lettering import bold
from controller.art.sprites import doubled, row
from controller.games.dice import faces
from controller.play.motion import TUMBLE
from controller.rules.activity import Rules
from controller.ui.context import Context
from controller.ui.frame import BODY, Frame, Prompt
from controller.ui.home_page import FEWER, MORE, HomePage
from controller.ui.screen import Screen
from hal.ports import HOLDS, NEVER, Button


def lessons(rules: Rules) -> list[str]:
    return [
        "DICE FOR ANY GAME. CHOOSE HOW MANY, AND THEIR SIDES.",
        "ROLL THROWS. THE BUTTON UNDER A DIE HOLDS IT OR LETS IT GO.",
        "WITH ALL HELD, ROLL FREES THEM. MENU GOES BACK.",
    ]


def _chosen(context: Context) -> tuple[int, int]:
    rules = context.preferences.house_rules
    return int(rules["count"]), int(rules["sides"])


class ChooseDice(HomePage):
    def draw_body(self, frame: Frame) -> None:
        count, sides = _chosen(self.context)
        frame.centre(row(*[faces.die(sides, sides)] * count, gap=3), BODY)
        frame.lines([f"{sides} SIDES - ROLL!"], 40 if frame.large else 43)

    def keys(self) -> tuple[str, str, str]:
        return "-⚄", f"D{_chosen(self.context)[1]}", "+⚄"

    def adjust(self, slot: int) -> None:
        preferences, count = self.context.preferences, _chosen(self.context)[0]
        if slot not in (FEWER, MORE):
            preferences.cycle_rule("sides", 1)
        elif 1 <= count + (step := 1 if slot == MORE else -1) <= len(HOLDS):
            preferences.cycle_rule("count", step)

    def roll(self) -> None:
        self.open(ThrowDice(self.context))


class ThrowDice(Screen):
    """Unlike a match's screen it holds the dice itself, since nothing here is saved."""

    guards_roll = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        count, self._sides = _chosen(context)
        self._faces, self._held = [0] * count, [False] * count
        self._throws = 0
        self._thrown_at = self._lands_at = -NEVER

    @property
    def name(self) -> str:
        return "play"

    @property
    def moves_until(self) -> float:
        return self._lands_at

    def draw(self, frame: Frame) -> None:
        now, sides = self.context.now, self._sides
        tumbling = now < self._lands_at
        frame.header(
            "TOTAL" if self._throws else f"{sides} SIDES",
            Prompt("FREE" if all(self._held) else "THROW"),
        )
        sprites = [
            faces.die(f, sides, held) for f, held in zip(self._faces, self._held, strict=True)
        ]
        if tumbling:
            progress = (now - self._thrown_at) / (self._lands_at - self._thrown_at)
            for at in self._loose():
                sprites[at] = faces.tumbling(progress, at, sides)
        elif self._throws:
            frame.centre(doubled(bold.capitals(str(sum(self._faces)))), BODY + 1)
        frame.over_buttons(sprites)

    def lights(self) -> frozenset[Button]:
        lit = {button for button, held in zip(HOLDS, self._held, strict=False) if held}
        return frozenset(lit if self.context.now < self._lands_at else lit | {Button.ROLL})

    def ignores(self, button: Button, at: float) -> bool:
        return button is not Button.MENU and at < self._lands_at

    def roll(self) -> None:
        context, loose = self.context, self._loose()
        if not loose:
            self._held = [False] * len(self._held)
            return
        for at, face in zip(loose, context.dice(len(loose), self._sides), strict=True):
            self._faces[at] = face
        self._throws += 1
        pace = context.play.speed.motion
        self._thrown_at, self._lands_at = context.now, context.now + TUMBLE * pace
        context.sound.play(tunes.stretched(tunes.TUMBLE, pace))

    def hold(self, slot: int) -> None:
        if self._throws and slot < len(self._held):
            self._held[slot] ^= True

    def hold_all(self) -> None:
        self._held = [self._throws > 0] * len(self._held)

    def long_press(self, button: Button) -> None:
        if button in HOLDS:
            self.hold_all()

    def report(self) -> dict[str, object]:
        thrown = self._throws > 0
        return {
            "throws": self._throws,
            "last_throw": {"seat": None, "dice": self._faces} if thrown else None,
            "held": self._held,
            "total": sum(self._faces) if thrown else None,
        }

    def _loose(self) -> list[int]:
        return [at for at, held in enumerate(self._held) if not held]
