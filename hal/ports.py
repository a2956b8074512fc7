"""All that the product asks of hardware. Times are seconds on the monotonic clock."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hal.bitmap import Bitmap

if TYPE_CHECKING:  # a box without a television never loads the shapes
    from hal.shapes import Shape

WIDTH, HEIGHT = 128, 64
NEVER = math.inf  # as a deadline, or as an interval


class HardwareError(Exception):
    """The hardware cannot be used. It prints as one line: the cause, then the fix."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause, fix)
        self.cause, self.fix = cause, fix

    def __str__(self) -> str:
        joint = "; " if ": " in self.cause else ": "  # one colon is enough for a line
        return self.cause + joint + self.fix if self.fix else self.cause


class VoiceError(HardwareError):
    """Speech has failed. The game goes on without it."""


class NoSpeakerError(VoiceError):
    """There is nothing to play speech through."""


class Button(StrEnum):
    """The box's seven buttons, and those that only a joystick, keyboard or gamepad has."""

    ROLL = "roll"
    MENU = "menu"
    HOLD1 = "hold 1"
    HOLD2 = "hold 2"
    HOLD3 = "hold 3"
    HOLD4 = "hold 4"
    HOLD5 = "hold 5"
    # A joystick HAT has these in place of the HOLD buttons.
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    PUSH = "push"
    ALL = "all"  # a spare button that holds every die
    # A PC's keyboard has these too. What they do depends on the screen.
    ENTER = "enter"
    PREVIOUS = "previous"
    NEXT = "next"


HOLDS = (Button.HOLD1, Button.HOLD2, Button.HOLD3, Button.HOLD4, Button.HOLD5)


class Edge(NamedTuple):
    """A contact closed or opened."""

    button: Button
    down: bool
    at: float
    source: str = "pins"  # two ROLL buttons are two contacts, so a stuck one blocks no other
    clean: bool = False  # a keyboard or the USB panel has debounced it already
    # True if the release may arrive late, so that time passing does not prove a long press. The
    # source then repeats the down edge, with a time at which the button was certainly still down.
    lagging: bool = False


class Press(NamedTuple):
    """A button went down. If it stays down, a second press follows with `long` set."""

    button: Button
    at: float
    long: bool = False


class Typed(NamedTuple):
    """Text from a keyboard. Backspace arrives as "\\b" and Enter as "\\n"."""

    text: str
    at: float


class Click(NamedTuple):
    """A click on a pixel of the display's picture, or of the scoreboard."""

    x: int
    y: int
    at: float
    on_scoreboard: bool = False


class Topic(StrEnum):
    """What a listener can ask to hear."""

    SCREEN = "screen"
    DICE = "dice"
    SCORES = "scores"
    LAST_CALL = "last call"


class Ask(NamedTuple):
    """A PC's key asks for something to be said. It changes nothing in the game."""

    topic: Topic
    at: float


class Wake(NamedTuple):
    """Ends the loop's wait, because another thread has a result for it."""

    at: float


# A source without key-up, such as a terminal, reports whole presses.
Event = Edge | Press | Typed | Click | Ask | Wake


class Buttons(Protocol):
    """The queue of all input events."""

    def put(self, event: Event) -> None:
        """Queue an event. This is the only call that another thread may make."""

    def wait(self, until: float) -> list[Event]:
        """Return all queued events; with none, block until one comes or the time is `until`."""


class Keyboard(Protocol):
    """A simulator's keyboard, whose keys either press buttons or type text."""

    long_after: float  # seconds for a long press, which a terminal without key-up times itself
    six_is_roll: bool  # the key 6 is ROLL, and not a long press of HOLD 5

    def want_text(self, wanted: bool) -> None:
        """While text is wanted, letters, digits, Space and Enter come as Typed, not as buttons."""


class SimulatorLabels(NamedTuple):
    """The words that a simulator writes around the display, in the players' language."""

    # The line of help, each item like "Q: quit".
    hold_keys: str = ""
    joystick_keys: str = ""
    hold_all_key: str = ""
    sixth_die_key: str = ""
    view_key: str = ""
    full_screen_key: str = ""
    quit_key: str = ""
    # The keys that press a button, which are written on it.
    m_or_escape: str = ""
    space: str = ""
    enter: str = ""
    space_or_enter: str = ""
    buttons: Mapping[Button, str] = {}  # ROLL, HOLD and MENU have the same name in any language
    too_small: str = ""  # shown in a terminal, with {size} and {needed} filled in
    try_utf8: str = ""  # follows that, in a terminal that cannot show braille

    def name_of(self, button: Button) -> str:
        return self.buttons.get(button, button).upper()


class Legend(Protocol):
    """The text that a simulator draws on and around its buttons."""

    def set_labels(self, labels: SimulatorLabels) -> None:
        """Show these words from now on. Until the first call there are none."""


class Brightness(Enum):
    """Whether the display is awake, dimmed before sleep, or dark."""

    FULL = auto()
    DIM = auto()
    OFF = auto()


class Display(Protocol):
    """A one-bit display. While it is unplugged or hidden, `visible` is false and nothing raises."""

    visible: bool
    frame_every: float  # the shortest useful time between the frames of an animation
    check_every: float  # how often to call `check`; NEVER if that could find nothing

    def show(self, frame: Bitmap) -> None: ...

    def set_brightness(self, level: Brightness) -> None: ...

    def set_level(self, share: float) -> None:
        """Set the user's brightness, from 0 (still readable) to 1. FULL and DIM both follow it."""

    def check(self, sure: bool = False) -> None:
        """Bring `visible` up to date, and restore the picture if it was lost.

        Pass `sure` before a throw: a display that cannot report a reset is then redrawn anyway.
        """

    def reset(self) -> None:
        """Initialise and redraw, since a glitch can reset a display unnoticed."""


class Scoreboard(Protocol):
    """A large surface in colour: a television, or a part of a window or of a web page."""

    @property
    def size(self) -> tuple[int, int] | None:
        """Its width and height in pixels, or None while it is hidden or lost.

        A Wake follows each change, and the loop then sends shapes for the new size.
        """

    @property
    def shows_keys(self) -> bool:
        """Whether a keyboard is at hand, so that each button is labelled with its key."""

    def show(self, shapes: "Sequence[Shape]") -> None:
        """Replace the picture, without blocking or raising. With no shapes it goes dark."""


class Lights(Protocol):
    """The lights in the buttons."""

    def light(self, lit: frozenset[Button]) -> None:
        """Light exactly these buttons."""


class Buzzer(Protocol):
    """Sounds one pitch at a time."""

    def tone(self, hertz: int, volume: float = 1.0) -> None:
        """Sound until the next call, and return at once. With either number 0 it is silent.

        `volume` is a share of the full amplitude: each halving takes off 6 dB.
        """


def duty_cycle(volume: float) -> float:
    """Return the duty cycle that plays a piezo at `volume`, whose amplitude is sin(pi * duty)."""
    return math.asin(min(max(volume, 0.0), 1.0)) / math.pi


class Utterance(NamedTuple):
    """Text for a voice to say, and how to say it."""

    text: str  # only ever read out: a voice obeys nothing in it
    language: str  # a code such as "de"
    pace: float  # 1 is the usual rate of speech
    volume: float  # a share of the full amplitude


class Voice(Protocol):
    """Speaks. No call blocks or raises, and a Wake follows when it has finished or failed."""

    @property
    def busy_until(self) -> float:
        """The time by which it will have finished or given up, or -NEVER while it is silent."""

    @property
    def fault(self) -> VoiceError | None:
        """Why it could not speak, until it next can."""

    def say(self, utterance: Utterance) -> None:
        """Say this after all that it has been given so far."""

    def stop(self) -> None:
        """Fall silent, and forget what was still to be said."""


class Storage(Protocol):
    """Makes saves last where the state folder is only in memory, as it is in a browser."""

    def sync(self, done: Callable[[bool], None]) -> None:
        """Begin to store the folder as it is now. `done` is later told whether that worked."""


class Power(Protocol):
    """Switches the box off."""

    def off(self) -> None:
        """Begin to power down, or raise HardwareError."""


class Watchdog(Protocol):
    """Has the process restarted unless it is fed in time."""

    feed_every: float

    def feed(self) -> None:
        """Tell whoever supervises the process that the loop is running."""


@dataclass(eq=False, repr=False)  # each generated method costs start-up time
class Hardware:
    """One box's ports, and what sort of box it is."""

    now: Callable[[], float]
    buttons: Buttons
    display: Display
    power: Power
    lights: Sequence[Lights] = ()
    buzzers: Sequence[Buzzer] = ()
    watchdog: Watchdog | None = None
    keyboard: Keyboard | None = None
    legend: Legend | None = None
    scoreboard: Scoreboard | None = None
    voice: Callable[[], Voice] | None = None  # opens it, which is done once speech is wanted
    transcript: Voice | None = None  # is told everything, whatever the speech option
    storage: Storage | None = None  # without it, a save lasts once its file is written
    joystick: bool = False  # the HOLD positions are reached with a cursor
    has_plug: bool = True  # false for a simulator, where switching off only quits
    edge_delay: float = 0.0  # the longest that a GPIO edge may take to reach `buttons`
    picture_delay: float = 0.0  # for a browser, which shows a frame only after the step is over
    down_at_start: frozenset[Button] = frozenset()  # the GPIO buttons found down on opening
