import re
from collections import Counter

from tests.support.paths import ROOT


def test_no_two_classes_share_a_name():
    files = [path for package in ("controller", "hal") for path in (ROOT / package).rglob("*.py")]
    names = (n for path in files for n in re.findall(r"(?m)^class (\w+)", path.read_text("utf-8")))
    assert [name for name, count in Counter(names).items() if count > 1] == []
