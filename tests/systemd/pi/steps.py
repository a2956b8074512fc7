"""The steps of `make test-pi`. Each flashes a card of its own, unless it says otherwise."""

import random
import re
import shutil
import statistics
from contextlib import suppress
from itertools import pairwise
from unittest.mock import patch

from controller.art import tunes
from controller.cli import arguments
from controller.cli.commands import COMMANDS
from controller.errors import UsageError
from controller.play.motion import TUMBLE
from controller.rules import referee
from controller.ui.notice import Notice
from hal.ports import NEVER, Button
from tests.support.paths import ROOT
from tests.systemd.guest import tool
from tests.systemd.pi.rig import SEED, begin, edit_settings, play_to_the_end, results
from tests.systemd.pi.sd_card import DRIVE, MATCHES, SdCard
from tests.systemd.pi.twin import Twin

MOST_OF_THE_DEFAULT_BOOT = 0.6
MOST_WAKE_UPS = 5  # a second


def it_plays_aces_and_poker_like_the_mock_box(pi):
    box = pi.start_playing(pi.new_sd_card("played"))
    pi.keep("home")
    said = []
    for game in ("aces", "poker"):
        before = box.compared
        throws = play_to_the_end(box, game)
        pi.keep(f"{game}-won")
        said.append(f"{game}: {throws} throws; {box.compared - before} pictures and lights equal")
        box.roll()
    assert pi.sd_card.files() == ["readme.txt", "settings.txt"], "a good start wrote to the drive"
    return "\n".join(said)


def switched_off_it_leaves_a_history_that_a_fresh_card_takes(pi):
    """With the card of the last step. The fresh card has a match of its own by then."""
    old = pi.sd_card
    pi.choose_switch_off()
    took = float(re.search(r"([\d.]+)\] reboot: Power down", pi.last_words())[1]) - pi.drawn_at
    assert took < 20, "the display says to count to 20"
    played = results(old.state_folder())
    assert played == results(old.path.with_suffix(".mock")) and len(played) == 2
    assert old.fixed_parts() == old.fresh

    fresh = pi.new_sd_card("upgraded")
    begin(pi.start_playing(fresh), "aces")
    pi.box.roll().compare()
    pi.pull_the_plug()
    own = results(fresh.state_folder())
    fresh.write("history.db", old.read("history.db"))
    pi.start_playing(fresh).compare()  # its own match resumes
    assert sorted(results(fresh.state_folder()), key=str) == sorted(played + own, key=str)
    return f"2 matches added to the card's own; the Pi was off {took:.1f} s after its display"


def ruined_partitions_are_reported_and_it_plays_on(pi):
    """With the card of the last step: first its matches, and then its drive."""
    sd_card, noise = pi.sd_card, random.Random(SEED).randbytes
    pi.pull_the_plug()
    sd_card.overwrite(MATCHES, noise(1 << 20) * (sd_card.extent(MATCHES)[1] >> 20))
    pi.box.close()
    shutil.rmtree(mock := sd_card.path.with_suffix(".mock"))
    pi.plug_in(sd_card)
    pi.wait_until(lambda: pi.first_picture_at, "there is a picture")
    pi.keep("ruined")
    shutil.copytree(sd_card.state_folder(), mock)
    assert [game for game, _, _ in results(mock)] == ["aces", "poker"], "the backup is not back"
    pi.box = box = Twin(pi, mock)
    said = re.search(r'say "(Matches lost)" "(.*)"', (ROOT / "systemd/image/card.sh").read_text())
    box.context.open(Notice(box.context, *map(str.upper, said.groups()), seconds=NEVER))
    box.loop.outputs.light_and_sound(box.loop.screen)
    box.roll()
    begin(box, "aces")
    box.roll().compare()

    pi.pull_the_plug()
    sd_card.overwrite(DRIVE, noise(8 << 20))
    pi.start_playing(sd_card)
    pi.choose_switch_off()
    assert "reboot: Power down" in pi.last_words()
    assert sd_card.files() == ["history.db", "readme.txt", "settings.txt"]
    assert sd_card.fixed_parts() == sd_card.fresh


def ten_power_cuts_lose_no_throw_that_was_shown(pi):
    sd_card, chance, said = pi.new_sd_card("cut"), random.Random(SEED), []

    def cut(when):
        pi.pull_the_plug()
        assert sd_card.fixed_parts() == sd_card.fresh
        said.append(when)

    def while_starting(name, earliest, latest):
        pi.plug_in(sd_card)
        pi.wait(moment := chance.uniform(earliest, latest))
        cut(f"{moment:.2f} s into {name}")

    def after_a_roll(earliest, latest):
        box = pi.box
        while not (box.play.match and referee.dice_due(box.play.match)):
            box.roll()
        box.do("wait 1").get_ready()
        pressed = pi.now
        pi.press(Button.ROLL, held=0.005)
        pi.wait(chance.uniform(earliest, latest))
        cut(f"{pi.now - pressed:.3f} s after ROLL")
        if box.saved_throw():
            box.catch_up()
            said[-1] += ": the throw is kept"
        else:
            assert pi.drawn_at < pressed + TUMBLE, "the dice had landed"
            said[-1] += ": the dice had not landed, and the throw is not kept"
        pi.start_playing(sd_card).compare()

    while_starting("the first boot", 2, 3.5)  # as the matches are checked and mounted
    while_starting("the first boot to follow", 5, 6.5)  # as the save file is made
    begin(pi.start_playing(sd_card), "aces")
    for earliest, latest in (0, 0.01), (0.01, 0.05), (0.05, TUMBLE), (TUMBLE, 1), (1, 2):
        after_a_roll(earliest, latest)
    pi.box.roll(2).do("wait 2").get_ready()
    cut("at rest")
    while_starting("a boot in mid-match", 2, 3.5)  # as the journal is replayed
    pi.start_playing(sd_card).compare()

    def drive():
        return sd_card.bytes_at(sd_card.extent(DRIVE)[0], 5 << 20)

    untouched = drive()
    pi.choose_switch_off()
    pi.wait_until(lambda: drive() != untouched, "the backup is being written", every=0.004)
    cut(f"while the drive was written, which left {', '.join(sd_card.files())}")
    pi.start_playing(sd_card).roll(2).compare()
    assert results(sd_card.state_folder()) == results(sd_card.path.with_suffix(".mock"))
    assert len(said) == 10
    return "\n".join(said)


def play_by_joystick(pi, board):
    box = pi.start_playing(pi.new_sd_card(board, board), board)
    begin(box, "poker", next_game=Button.DOWN)
    while referee.choice(box.play.match) is None:
        box.roll()
    box.tap(Button.PUSH, Button.RIGHT, Button.RIGHT, Button.PUSH, Button.LEFT)
    assert sum(referee.choice(box.play.match)) == 2
    box.roll().compare()
    pi.keep(board)
    box.tap(Button.MENU, Button.DOWN, Button.UP, Button.MENU).compare()
    return f"{box.compared} pictures equal"


def the_drive_makes_it_an_adafruit_bonnet(pi):
    return play_by_joystick(pi, "adafruit-bonnet")


def the_drive_makes_it_a_waveshare_hat_on_spi(pi):
    return play_by_joystick(pi, "waveshare-1.3")


def refusal_of(sd_card, folder):
    """The picture that `dicetable run` would leave, given the card's settings."""
    (settings := folder / "settings.txt").write_bytes(sd_card.read(settings.name))
    with patch("hal.pi.box.leave_picture") as leave, suppress(UsageError):
        COMMANDS["run"](arguments.parse(["run", "--config", str(settings)]))
    return leave.call_args.args[1]


def a_wrong_setting_is_named_on_the_display_and_the_drive(pi):
    sd_card = pi.new_sd_card("wrong")
    edit_settings(sd_card, "#rotate = 0", "rotate = 45")
    pi.plug_in(sd_card)
    report = pi.report()
    assert "settings.txt" in report and "rotate" in report, report
    pi.keep("wrong-setting")
    assert pi.picture().tobytes() == refusal_of(sd_card, pi.folder).tobytes()
    return next(line for line in report.splitlines() if "rotate" in line)


def a_dark_display_is_explained_on_the_drive(pi):
    pi.plug_in(pi.new_sd_card("dark"), screen=False)
    report = pi.report()
    assert "Raspberry Pi 3" in report and "I2C runs at 400 kHz" in report, report
    (fault,) = [line for line in report.splitlines() if line.startswith("FAULT")]
    assert "0x3C" in fault and "D2" in report
    return fault


def at_rest_it_hardly_wakes(pi):
    """Counted by the kernel, and read through a shell that only this step's kernel is given."""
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


def pitches(rises):
    """The notes in a run of pulses: each is at least 20 steady cycles."""
    runs = [[]]
    for earlier, later in pairwise(rises):
        if runs[-1] and abs((later - earlier) / statistics.median(runs[-1]) - 1) > 0.08:
            runs.append([])
        runs[-1].append(later - earlier)
    return [1 / statistics.median(run) for run in runs if len(run) >= 20]


def the_buzzer_plays_its_scale_in_tune(pi):
    """With the Pi of the last step."""
    pi.box.do("menu").pick("OPTIONS").pick("SELF-TEST").get_ready()
    pi.wait(1)
    heard, errors = pitches(pi.buzzer_rises), []
    for hertz, _ in tunes.SCALE:
        while heard and abs(heard[0] / hertz - 1) > 0.02:
            heard.pop(0)
        assert heard, f"no {hertz} Hz in its place among {pitches(pi.buzzer_rises)}"
        errors.append(abs(heard[0] / hertz - 1))
    assert pi.now > pi.buzzer_rises[-1] + 0.5 and not pi.pins >> pi.wiring.buzzer & 1
    return f"{len(errors)} notes, each within {max(errors):.1%}; then the pin rests low"


def it_starts_sooner_than_with_debians_default_boot(pi):
    baseline = pi.folder / "baseline.img"
    tool("bash", ROOT / "tests/systemd/pi/baseline.sh", baseline)
    times = []
    for sd_card in (pi.new_sd_card("timed"), SdCard(baseline)):
        pi.start_playing(sd_card).compare()
        times.append(pi.first_picture_at)
    ours, debians = times
    said = f"first picture after {ours:.1f} s, against {debians:.1f} s: {ours / debians:.2f}"
    assert ours <= MOST_OF_THE_DEFAULT_BOOT * debians, said
    return said
