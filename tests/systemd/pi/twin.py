"""A mock box that is played beside the Pi, and says what the Pi must show and save.

Every press on the mock is first made on the Pi. The Pi throws its own dice, which the mock then
reads from the SD card.
"""

import sqlite3
from contextlib import closing, contextmanager
from itertools import permutations

from controller.catalog import GAMES
from controller.rules import referee
from controller.store.file.reading import FILE_NAME
from controller.store.sql import snapshot
from hal.mock import MockScoreboard
from hal.ports import Button
from tests.support.playing import Box
from tests.systemd.pi import television


def snapshots(file):
    """The matches in a copy of a save file, oldest first; none if it was copied in mid-write."""
    try:
        with closing(sqlite3.connect(file)) as db:
            return [row[0] for row in db.execute("SELECT snapshot FROM matches ORDER BY id")]
    except sqlite3.Error:
        return []


def throw_between(before, after):
    """The faces that lead from one state of a match to the other, if any do."""
    if after.game is not before.game or after.throws != before.throws + 1:
        return None
    counts = enumerate(zip(before.faces, after.faces, strict=True), 1)
    faces = [face for face, (old, new) in counts for _ in range(new - old)]
    if len(faces) != referee.dice_due(before):
        return None
    orders = set(permutations(faces))
    return next(
        (dice for dice in orders if referee.play(before, referee.Roll(dice)) == after), None
    )


class Twin(Box):
    """`folder` is the mock's own state folder, which lasts across the Pi's restarts."""

    def __init__(self, pi, folder):
        self.pi, self.compared = pi, 0
        self.scoreboard = MockScoreboard(television.SIZE if pi.hdmi else None)
        super().__init__(
            folder=folder,
            dice=self._thrown,
            joystick=Button.PUSH in pi.wiring.buttons,
            scoreboard=self.scoreboard,
        )
        self._alone = False
        self._pressed_at = self.mock.time, pi.now
        self.mock.edge = self._edge_on_both(self.mock.edge)

    def _edge_on_both(self, edge):
        def on_both(button, down):
            if down and not self._alone:
                self.get_ready()
                self.pi.press(button)
            edge(button, down)

        return on_both

    def get_ready(self):
        """Give the Pi at least the time that the mock has had since the last press."""
        on_the_mock, on_the_pi = self._pressed_at
        rest = on_the_pi + self.mock.time - on_the_mock - self.pi.now
        self.pi.wait(max(0, rest) + 0.15)
        self.compare()
        self._pressed_at = self.mock.time, self.pi.now

    def compare(self):
        """Wait until the Pi has the mock's picture and lights, as they are after a celebration."""
        self.loop.outputs.celebrations.end()
        self.loop.outputs.light_and_sound(self.loop.screen)
        pi, picture = self.pi, self.picture()
        picture.save(pi.folder / "expected.png")
        lit = self.mock.lit & pi.wiring.leds.keys()
        pi.wait_until(
            lambda: pi.picture().tobytes() == picture.tobytes() and pi.lit() == lit,
            f"the display is as expected.png and the lights are {sorted(lit)}",
            patience=30,
        )
        self.compared += 1

    def saved_throw(self):
        """The throw that the SD card has and the mock has not yet made."""
        stored = snapshots(self.pi.sd_card.state_folder() / FILE_NAME)
        # After a restore, the match in play need not be the newest.
        throws = (throw_between(self.play.match, snapshot.decode(each, GAMES)) for each in stored)
        return next(filter(None, throws), None)

    def _thrown(self, count, sides):
        if not count:
            return ()
        if self._alone:
            return self.saved_throw()
        self.pi.wait(0.2)
        return self.pi.wait_until(self.saved_throw, "the throw is saved", patience=10)

    @contextmanager
    def alone(self):
        """Press buttons on the mock only, to catch up with presses that the Pi has had."""
        self._alone = True
        yield
        self._alone = False
        self._pressed_at = self.mock.time, self.pi.now
