import os

import pytest
from hypothesis import settings

from controller import i18n
from controller.oled.frame import Frame
from hal.bitmap import Bitmap
from tests.support.bitmaps import is_clipped, overlaps

IN_CI = os.environ.get("CI") == "true"

os.environ["LANGUAGE"] = "en"  # or the simulator would take the developer's own

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def long_except(cases, *quick):
    """Parameters for a slow test, of which only those in `quick` run outside CI."""
    assert set(quick) <= set(cases)
    return [pytest.param(case, marks=() if case in quick else pytest.mark.long) for case in cases]


def pytest_collection_modifyitems(config, items):
    """Leave the tests that are marked `long` to CI."""
    long = [] if IN_CI else [item for item in items if item.get_closest_marker("long")]
    config.hook.pytest_deselected(items=long)
    items[:] = [item for item in items if IN_CI or not item.get_closest_marker("long")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs all that the tests need, so there a skip means that something went missing."""
    report = yield
    if "CI" in os.environ and report.skipped:
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    i18n.set_language(i18n.ENGLISH)


@pytest.fixture
def tidy_drawing(monkeypatch):
    """Fail as soon as any ink is clipped, or lands on ink that is already on the frame."""
    draw, put = Bitmap.draw, Frame.put

    def draw_unclipped(ground, sprite, x, y, lit=True):
        assert not is_clipped(ground, sprite, x, y), f"clipped at {x}, {y}"
        draw(ground, sprite, x, y, lit)

    def put_apart(frame, sprite, x, y):
        assert not overlaps(frame.image, sprite, x, y), f"overlap at {x}, {y}"
        put(frame, sprite, x, y)

    monkeypatch.setattr(Bitmap, "draw", draw_unclipped)
    monkeypatch.setattr(Frame, "put", put_apart)
