"""Steps that measure the start, and the work done at rest."""

from itertools import pairwise

from hal.ports import Button
from tests.support.paths import ROOT
from tests.systemd.guest import tool
from tests.systemd.pi.sd_card import SdCard

MOST_OF_THE_DEFAULT_BOOT = 0.31
MOST_WAKE_UPS = 5  # a second


def at_rest_it_hardly_wakes(pi):
    """The kernel counts the wake-ups, and a debug shell reads them."""
    pi.start_playing(pi.new_sd_card("idle"), shell=True).compare()
    pi.open_shell()
    assert pi.run("systemctl is-system-running --wait") == "running"
    assert pi.run("ls /sys/class/net; cut -d: -f2 /etc/passwd | sort -u").split() == ["lo", "*"]
    count = (
        "for task in $(</sys/fs/cgroup/system.slice/dicetable.service/cgroup.threads);"
        " do awk '/^voluntary_ctxt/ { print $2 }' /proc/$task/status; done | xargs"
    )
    counts = pi.run(f"{count}; sleep 30; {count}").splitlines()
    first, last = (map(int, line.split()) for line in counts)
    rates = [(later - earlier) / 30 for earlier, later in zip(first, last, strict=True)]
    rate = sum(rates)
    assert 0 < rate <= MOST_WAKE_UPS, rate
    return f"{rate:.1f} wake-ups a second, by thread: {' '.join(f'{each:.1f}' for each in rates)}"


def the_start_is_timed_by_stage(pi):
    """Continues the last step, whose debug shell makes systemd's stages a little longer."""

    def systemd_time(name, unit=""):
        return int(pi.run(f"systemctl show --value -p {name}TimestampMonotonic {unit}")) / 1e6

    # The kernel's clock starts a moment after the power.
    late = pi.first_picture_at - systemd_time("ActiveEnter", "dicetable")
    ends = {
        "kernel": float(pi.run("dmesg | grep -oP '[0-9.]+(?=] Run /init)'")),
        "initrd": systemd_time("Userspace"),
        "systemd": systemd_time("InactiveExit", "card"),
        "card.sh": systemd_time("InactiveExit", "dicetable"),
        "program": systemd_time("ActiveEnter", "dicetable"),
    }
    lengths = [end - start for start, end in pairwise([-late, *ends.values()])]
    assert min(lengths) > 0, ends
    return ", ".join(f"{name} {length:.2f} s" for name, length in zip(ends, lengths, strict=True))


def it_starts_sooner_than_with_debians_default_boot(pi):
    """Each side is timed to its first picture, and must then take a ROLL pressed at once."""
    baseline = pi.folder / "baseline.img"
    tool("bash", ROOT / "tests/systemd/pi/baseline.sh", baseline)
    times = []
    for sd_card in (pi.new_sd_card("timed"), SdCard(baseline)):
        box = pi.start_playing(sd_card)
        times.append(pi.first_picture_at)
        pi.press(Button.ROLL)
        with box.alone():
            box.roll()
        assert box.play.match
        box.compare()
    ours, debians = times
    said = f"first picture after {ours:.2f} s, against {debians:.2f} s: {ours / debians:.3f}"
    assert ours <= MOST_OF_THE_DEFAULT_BOOT * debians, said
    return said
