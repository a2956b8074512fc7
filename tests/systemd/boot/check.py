"""One box's life, from the install to the uninstall. Each step starts where the last one ended."""

import shutil
import sys
import time
from pathlib import Path
from unittest.mock import patch

from hal.pi.boards import BOARDS
from hal.ports import Button
from tests.support.paths import ROOT
from tests.support.playing import started
from tests.systemd.boot import parcel
from tests.systemd.boot.machine import BOOT_CONFIG, SOURCE, STAND_INS, Machine
from tests.systemd.guest import take_steps, tool, until

PINS = BOARDS["classic"].buttons
ROLL, MENU = PINS[Button.ROLL], PINS[Button.MENU]
SETTINGS = "/etc/dicetable/config.toml"
MATCHES = "/var/lib/dicetable/matches.db"
# Lines to add to a release, which then converts the matches to a format of its own and dies.
SPOILERS = {
    "controller/store/sql/formats.py": (
        'STEPS.append(lambda db, _: db.execute("CREATE TABLE nova(x)"))'
    ),
    "controller/box/loop.py": 'Loop.run = lambda loop: exit("A BAD RELEASE")',
    "hal/systemd.py": "def watchdog(): return None",
    "systemd/dicetable.service": "# changed",
}


def the_guest_boots_and_is_given_the_source(box):
    box.plug_in()
    box.run("tar --extract --file /dev/vdb --directory / && chown -R pi: /home/pi")


def a_dry_run_and_wrong_calls_change_nothing(box):
    files = "find /etc /opt /usr/local /boot /var/lib/dpkg -printf '%p %T@\\n' | md5sum"
    before = box.run(files)
    assert "SPI" in box.install("--dry-run --board waveshare-1.3")
    assert "keep /var/lib/dicetable" in box.install("--dry-run --uninstall")
    for wrong in ("--board", "--board sparkfun", "--board=", "--upgrade"):
        assert len(box.install(wrong, status=2).splitlines()) == 1
    status, said = box.as_owner(f"{SOURCE}/systemd/install.sh")
    assert status == 2 and "sudo" in said
    assert box.run(files) == before


def one_command_installs_and_asks_for_a_reboot(box):
    assert "A reboot is needed" in box.install()
    assert box.run(f"tail -n 3 {BOOT_CONFIG}").split() == [
        "[all]",
        "dtparam=i2c_arm=on",
        "dtparam=i2c_arm_baudrate=400000",
    ]


def after_the_reboot_it_comes_up_unaided(box):
    box.reboot()
    box.wait_until_up()
    assert box.run(f"ps -o user:20= {box.service('MainPID')}") == "dicetable"
    assert box.service("NRestarts") == "0"
    box.keep("home", box.look())
    installed = box.run("cd /opt/dicetable/current/lib/*/site-packages/controller/locale; ls")
    assert installed.split() == sorted(
        f"{po.stem}.mo" for po in ROOT.glob("controller/locale/*.po")
    )


def the_sandbox_reaches_its_devices_and_nothing_else(box):
    # The kernel's own devices, all plugged in after the service has started.
    box.run("modprobe i2c-stub chip_addr=0x3c; modprobe dummy_hcd")
    box.run("modprobe g_serial idVendor=0x2e8a idProduct=0x0005")
    until(lambda: box.attempt("udevadm settle; test -e /dev/ttyACM0")[0] == 0, "the Pico is in")
    assert "ID_MM_DEVICE_IGNORE=1" in box.run("udevadm settle; udevadm info /dev/ttyACM0")
    assert box.order("reach /dev/ttyACM0") == "done"
    assert box.order("reach /dev/i2c-0") == "done"
    box.run("modprobe snd-dummy; udevadm settle")
    assert box.order("reach /dev/snd/controlC0") == "done"
    assert box.order("speak hw:0") == "done"
    # Nothing is behind these nodes, so a call that gets through the sandbox ends in the driver.
    box.run("modprobe usbserial")
    for driver, group in (("gpiochip", "gpio"), ("spi", "spi"), ("ttyUSB", "dialout")):
        major = box.run(f"awk '$2 == \"{driver}\" {{ print $1 }}' /proc/devices")
        box.run(f"mknod -m 660 /dev/bare-{driver} c {major} 9; chgrp {group} /dev/bare-{driver}")
        assert box.order(f"reach /dev/bare-{driver}") in ("ENXIO", "ENODEV")
    assert box.order("reach /dev/ttyGS0") == "EPERM"  # though it is in the service's group
    box.run("mknod -m 660 /dev/oss c 14 3; chgrp audio /dev/oss")
    assert box.order("reach /dev/oss") == "EPERM"
    assert box.order("make_ip_socket") == "EAFNOSUPPORT"


def an_idle_box_is_left_alone_and_a_frozen_one_is_restarted(box):
    first = box.service("MainPID")
    time.sleep(int(box.service("WatchdogUSec").removesuffix("s")) + 5)
    assert box.service("MainPID") == first
    box.run(f"kill -STOP {first}")
    box.wait_until_up(but_not=first)
    assert box.journal().count("Watchdog timeout") == 1


def so_is_one_whose_loop_alone_is_stuck(box):
    first = box.service("MainPID")
    box.order("jam")
    box.order(f"tap {MENU}")
    box.wait_until_up(but_not=first)
    assert box.journal().count("Watchdog timeout") == 2
    assert "hal/pi/oled.py" in box.journal(), "the journal does not say where it was stuck"


def cut_off_mid_match_it_resumes_with_the_same_dice(box):
    box.tap(ROLL)
    before = box.tap(ROLL, ROLL, ROLL)
    box.pull_the_plug()
    box.keep("before-the-cut", before)
    box.plug_in()
    box.wait_until_up()
    box.keep("after-the-cut", box.look())
    assert box.look() == before
    (match,) = box.history()["matches"]
    assert match["throws"] in (2, 3)  # the dice are real, and after a tie one ROLL throws nothing


def a_television_shows_the_scoreboard_and_no_console(box):
    def still():
        first = box.television()
        time.sleep(5)
        return first == box.television() != blank and first

    box.reboot(television=True)
    box.wait_until_up()
    blank = box.run("head -c $(wc -c </dev/fb0) /dev/zero | md5sum")
    scoreboard = until(still, "the scoreboard is drawn")
    box.run("systemctl start getty@tty1; echo '<0>Undervoltage detected!' >/dev/kmsg")
    for _ in range(10):  # a cursor would blink
        time.sleep(0.3)
        assert box.television() == scoreboard
    assert box.order("reach /dev/fb0") == "done"
    assert box.order("reach /dev/dri/card0") == "EPERM"  # though it is in the group video
    box.run("systemctl stop dicetable")
    until(lambda: box.run("fgconsole") == "1", "the console is back")
    screen = box.run("cat /dev/vcs1")
    assert "login:" in screen and "Undervoltage" in screen
    box.run(f"cp {SETTINGS} /root; sed -i '/^.television/a device = \"off\"' {SETTINGS}")
    box.run(f"systemctl start dicetable; cp /root/config.toml {SETTINGS}")
    assert box.run("fgconsole") == "1"


def a_wrong_setting_is_reported_once_and_does_not_loop(box):
    box.run(f"sed -i 's/^#rotate = 0/rotate = 45/' {SETTINGS}; systemctl stop dicetable")
    box.attempt(f"rm {STAND_INS}/last-picture; systemctl start dicetable")
    time.sleep(3 * int(box.service("RestartUSec").removesuffix("s")))
    state = [box.service(name) for name in ("ActiveState", "ExecMainStatus", "NRestarts")]
    assert state == ["failed", "2", "0"]
    assert box.journal().count("rotate") == 1
    box.keep("wrong-setting", box.run(f"cat {STAND_INS}/last-picture"))
    status, said = box.as_owner("dicetable config")
    assert status == 2 and "rotate" in said
    box.run(f"sed -i 's/^rotate = 45/#rotate = 0/; s/^#sleep_after.*/sleep_after = 0/' {SETTINGS}")
    box.run("systemctl restart dicetable")


def installing_again_upgrades_and_keeps_settings_and_matches(box):
    def kept():
        return box.run(f"cat {SETTINGS} {BOOT_CONFIG}"), box.history(), box.look()

    before = kept()
    box.run(f"echo 'import os; os.write(2, b\"EDITION 2\\n\")' >>{SOURCE}/hal/systemd.py")
    assert "No reboot is needed" in box.install()
    assert "EDITION 2" in box.journal()
    box.run("sed -i '$d' /opt/dicetable/current/lib/*/site-packages/hal/systemd.py")
    box.run(f"sed -i '$d' {SOURCE}/hal/systemd.py")
    assert kept() == before
    assert len(box.run("ls /opt/dicetable").split()) == 2  # the release, and the link to it


def an_upgrade_that_cannot_be_built_never_stops_the_old_version(box):
    before = box.installed(), box.service("MainPID")
    box.run("mv /srv/wheels /srv/away")
    assert "The old version stays" in box.install(status=1)
    box.run("mv /srv/away /srv/wheels")
    assert (box.installed(), box.service("MainPID")) == before


def an_upgrade_that_does_not_start_brings_back_the_old_version_and_its_file(box):
    before = box.installed(), box.look(), box.history()
    box.run(f"cp -a {SOURCE} /home/pi/good; cd {SOURCE}")
    for file, line in SPOILERS.items():
        box.run(f"echo '{line}' >>{SOURCE}/{file}")
    said = box.install("--board adafruit-bonnet", status=1)
    assert "A BAD RELEASE" in said and "The old version stays" in said
    box.run(f"rm -r {SOURCE}; mv /home/pi/good {SOURCE}")
    assert box.service("SubState") == "running"
    assert (box.installed(), box.look(), box.history()) == before
    assert box.run(f"cat {MATCHES}.rolled-back* | grep -ac 'CREATE TABLE nova'") != "0"
    assert box.run(f"stat --format %U {MATCHES}") == "dicetable"


def choose_switch_off(box):
    """Choose SWITCH OFF in the guest, by replaying the presses that do it on a mock box."""
    mock = started("aces")
    with patch.object(mock.mock, "edge", wraps=mock.mock.edge) as edges:
        labels = mock.do("menu").labels()
        # Go up from the top: the lines above SWITCH OFF depend on what the guest has thrown.
        mock.do("hold 1", len(labels) - labels.index("SWITCH OFF")).roll().pick("YES")
    assert mock.mock.switched_off
    *leading, last = (PINS[call.args[0]] for call in edges.mock_calls if call.kwargs["down"])
    box.keep("switch-off", box.tap(*leading))
    box.order(f"tap {last}")


def without_the_polkit_rule_switch_off_is_refused(box):
    box.run("mv /etc/polkit-1/rules.d/50-dicetable-power.rules /root")
    choose_switch_off(box)
    until(lambda: "cannot switch off" in box.journal(), "the refusal is in the journal")
    box.keep("refused", box.look())
    box.run("mv /root/50-dicetable-power.rules /etc/polkit-1/rules.d; systemctl restart dicetable")


def with_it_switch_off_powers_down_while_the_owner_is_logged_in(box):
    before = box.history()
    box.run("systemd-run --quiet --uid=pi -p PAMName=login -E XDG_SESSION_CLASS=user sleep 1h")
    until(lambda: " pi" in box.run("loginctl list-sessions"), "the owner is logged in")
    choose_switch_off(box)
    assert "reboot: Power down" in box.last_words()
    box.plug_in()
    box.wait_until_up()
    assert box.history() == before


def after_an_upgrade_to_debian_13_installing_again_brings_the_match_back(box):
    before = box.history(), box.look()
    box.run("sync")
    box.pull_the_plug()
    tool("bash", Path(__file__).with_name("upgrade.sh"), box.folder / "disk.img")
    box.plug_in()
    assert box.run("cat /etc/debian_version").startswith("13.")
    assert "Installed and running" in box.install()
    assert box.run("ls /opt/dicetable/current/lib") == "python3.13"
    assert (box.history(), box.look()) == before


def uninstalling_keeps_the_matches_and_settings(box):
    box.kept = box.history()
    for _ in range(2):
        box.install("--uninstall")
    left = box.run("find /etc /opt /usr/local -name '*dicetable*'").split()
    assert sorted(left) == ["/etc/dicetable", "/etc/systemd/system/dicetable.service.d"]  # ours
    assert box.attempt("pgrep --uid dicetable")[0] == 1


def an_install_for_an_spi_board_finds_them_again(box):
    assert "A reboot is needed" in box.install("--board waveshare-1.3")
    assert box.run(f"tail -n 2 {BOOT_CONFIG}").split() == ["[all]", "dtparam=spi=on"]
    settings = box.as_owner("dicetable config")[1]
    assert 'board = "waveshare-1.3"' in settings and "sleep_after = 0" in settings
    assert box.history() == box.kept


STEPS = [
    the_guest_boots_and_is_given_the_source,
    a_dry_run_and_wrong_calls_change_nothing,
    one_command_installs_and_asks_for_a_reboot,
    after_the_reboot_it_comes_up_unaided,
    the_sandbox_reaches_its_devices_and_nothing_else,
    an_idle_box_is_left_alone_and_a_frozen_one_is_restarted,
    so_is_one_whose_loop_alone_is_stuck,
    cut_off_mid_match_it_resumes_with_the_same_dice,
    a_television_shows_the_scoreboard_and_no_console,
    a_wrong_setting_is_reported_once_and_does_not_loop,
    installing_again_upgrades_and_keeps_settings_and_matches,
    an_upgrade_that_cannot_be_built_never_stops_the_old_version,
    an_upgrade_that_does_not_start_brings_back_the_old_version_and_its_file,
    without_the_polkit_rule_switch_off_is_refused,
    with_it_switch_off_powers_down_while_the_owner_is_logged_in,
    after_an_upgrade_to_debian_13_installing_again_brings_the_match_back,
    uninstalling_keeps_the_matches_and_settings,
    an_install_for_an_spi_board_finds_them_again,
]


def main(suite, image, folder):
    image, folder, steps = Path(image), Path(folder), STEPS.copy()
    if suite != "bookworm":
        steps.remove(after_an_upgrade_to_debian_13_installing_again_brings_the_match_back)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    tool("cp", "--sparse=always", image / "disk.img", folder)
    parcel.pack(folder / "parcel.tar")
    print(f"The console, the commands and the display's pictures go to {folder}", flush=True)
    take_steps(steps, Machine(image, folder))
    print(f"All {len(steps)} steps passed on {suite}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
