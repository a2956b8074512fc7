"""Steps that measure the start, and the work done at rest."""

from hal.ports import Button
from tests.support.paths import ROOT
from tests.systemd.guest import tool
from tests.systemd.pi.sd_card import SdCard

MOST_OF_THE_DEFAULT_BOOT = 0.38
MOST_WAKE_UPS = 5  # a second


def at_rest_it_hardly_wakes(pi):
    """The kernel counts the wake-ups, and a debug shell reads them."""
    pi.start_playing(pi.new_sd_card("idle"), shell=True).compare()
    pi.open_shell()
    assert pi.run("systemctl is-system-running --wait") == "running"
    assert pi.run("ls /sys/class/net; cut -d: -f2 /etc/passwd | sort -u").split() == ["lo", "*"]
    count = (
        "for task in $(</sys/fs/cgroup/system.slice/dicetable.service/cgroup.threads);"
        " do cat /proc/$task/status; done | awk '/^voluntary_ctxt/ { n += $2 } END { print n }'"
    )
    first, last = map(int, pi.run(f"{count}; sleep 30; {count}").split())
    rate = (last - first) / 30
    assert 0 < rate <= MOST_WAKE_UPS, rate
    return f"{rate:.1f} wake-ups a second, in all of the service's threads and processes"


def it_starts_sooner_than_with_debians_default_boot(pi):
    """Each side is timed to its first picture, and must then take a ROLL pressed at once."""
    baseline = pi.folder / "baseline.img"
    tool("bash", ROOT / "tests/systemd/pi/baseline.sh", baseline)
    times = []
    for sd_card in (pi.new_sd_card("timed"), SdCard(baseline)):
        box = pi.start_playing(sd_card)
        times.append(pi.first_picture_at)
        pi.press(Button.ROLL)
        box.catch_up()
        assert box.play.match
        box.compare()
    ours, debians = times
    said = f"first picture after {ours:.2f} s, against {debians:.2f} s: {ours / debians:.3f}"
    assert ours <= MOST_OF_THE_DEFAULT_BOOT * debians, said
    return said
