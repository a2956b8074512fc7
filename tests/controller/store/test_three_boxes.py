"""Three boxes play, rename, remove, void, back up and restore at random, and must converge."""

import shutil
import tempfile
from contextlib import closing, suppress
from itertools import count, permutations
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from controller.errors import UsageError
from tests.conftest import IN_CI
from tests.controller.store.boxes import Box

NUMBER = st.integers(0, 999)
BOX = st.integers(0, 2)
NAME = st.sampled_from(["Ann", "Anna", "Bob", "Eve"])
TABLE = st.lists(NAME, min_size=1, max_size=2, unique=True).map(" ".join)


def pick(items, number):
    return items[number % len(items)]


class ThreeBoxes(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.numbers = Path(tempfile.mkdtemp()), count()
        self.boxes = [Box(self.root / name) for name in "ABC"]
        self.backups = [[], [], []]  # by box, oldest first

    @initialize(tables=st.tuples(TABLE, TABLE, TABLE), cloned=st.booleans())
    def switch_on(self, tables, cloned):
        for box, table in zip(self.boxes, tables, strict=True):
            box.begin(table)
        if cloned:  # as a copied SD card is, so that one match can have two endings
            shutil.copytree(self.boxes[0].folder, self.boxes[1].folder, dirs_exist_ok=True)

    @rule(at=BOX, table=TABLE, score=NUMBER, finished=st.booleans())
    def play(self, at, table, score, finished):
        self.boxes[at].play(table, scores=[score]) if finished else self.boxes[at].begin(table)

    @rule(at=BOX, winner=st.none() | NUMBER)
    def play_on(self, at, winner):
        with closing(self.boxes[at].open()) as store:
            match = store.resumed
        if match:
            self.boxes[at].move(winner=winner and pick(match.present, winner))

    @rule(at=BOX, who=NUMBER, name=st.none() | NAME)
    def rename_or_remove(self, at, who, name):
        with self.boxes[at].switched_on() as store, suppress(UsageError):
            if roster := store.players:
                player = pick(roster, who)
                store.remember_players(
                    roster.changed(player._replace(name=name, icon=who % 12))
                    if name
                    else roster.removed(player.key)
                )

    @rule(at=BOX, which=NUMBER)
    def toggle_void(self, at, which):
        self.boxes[at].toggle_void(which % self.boxes[at].state()[0].history.total)

    @rule(at=BOX, mute=st.booleans())
    def choose_an_option(self, at, mute):
        with self.boxes[at].switched_on() as store:
            store.remember({"mute": mute})

    @rule(at=BOX)
    def back_up(self, at):
        self.backups[at].append(self.boxes[at].back_up(next(self.numbers)))

    @rule(at=BOX, source=BOX, which=NUMBER, fresh=st.booleans())
    def restore(self, at, source, which, fresh):
        if fresh or not self.backups[source]:
            self.back_up(source)
        box, file = self.boxes[at], pick(self.backups[source], -1 if fresh else which)
        once = box.restore(file).state()
        assert box.restore(file).state() == once, "repeating a restore changed something"
        assert box.restored[:2] == ((0, 0), (0, 0))

    def teardown(self):
        try:
            if self.boxes[0].folder.exists():
                self.backups_of_one_box_give_its_newest_state()
                self.two_boxes_agree_after_one_exchange()
                self.three_boxes_agree_after_two_rounds()
        finally:
            shutil.rmtree(self.root)

    def backups_of_one_box_give_its_newest_state(self):
        self.back_up(0)
        newest = self.boxes[0]
        for number, files in enumerate(permutations(self.backups[0][-3:])):
            empty = Box(self.root / f"empty {number}")
            for file in files:
                empty.restore(file)
            assert outline(empty) == outline(newest)

    def two_boxes_agree_after_one_exchange(self):
        first, second = (
            Box(shutil.copytree(box.folder, self.root / f"{box.folder.name} again"))
            for box in self.boxes[:2]
        )
        files = first.back_up(), second.back_up()
        assert first.restore(files[1]).standings() == second.restore(files[0]).standings()

    def three_boxes_agree_after_two_rounds(self):
        for _ in range(2):
            files = [box.back_up(next(self.numbers)) for box in self.boxes]
            for at, source in permutations(range(3), 2):
                self.boxes[at].restore(files[source])
        first, second, third = (box.standings() for box in self.boxes)
        assert first == second == third


def outline(box):
    """The matches, players and options, without the keys that a box chooses for itself."""
    (history, *_), options = box.state()
    matches = [(m.key, m.winner, m.moves, m.void) for m in history.matches]
    return matches, sorted(box.names()), box.standings(), history.faces, options


TestThreeBoxes = ThreeBoxes.TestCase
TestThreeBoxes.settings = settings(
    max_examples=60 if IN_CI else 2,
    stateful_step_count=30 if IN_CI else 15,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
