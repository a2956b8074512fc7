"""Steps that cut the power, damage the SD card and upgrade."""

import random
import re
import shutil

from controller.cli import image_notices
from controller.play.motion import TUMBLE
from controller.rules import referee
from controller.rules.match import Phase
from controller.store import backups
from controller.store.file.reading import FILE_NAME
from hal.ports import HOLDS, Button
from tests.controller.store.matches import released_file, root_page
from tests.systemd.pi.rig import SEED, begin, play_to_the_end, results
from tests.systemd.pi.sd_card import DRIVE, MATCHES
from tests.systemd.pi.twin import Twin


def switched_off_it_leaves_a_history_that_a_fresh_sd_card_takes(pi):
    """Continues the last step. The fresh SD card has a match of its own by then."""
    old = pi.sd_card
    pi.choose_switch_off()
    took = float(re.search(r"([\d.]+)\] reboot: Power down", pi.last_words())[1]) - pi.drawn_at
    assert took < 20, "the display says to count to 20"
    played = results(old.state_folder())
    assert played == results(old.path.with_suffix(".mock")) and len(played) == 2
    pi.assert_system_unchanged()

    fresh = pi.new_sd_card("upgraded")
    begin(pi.start_playing(fresh), "aces")
    pi.box.roll().compare()
    pi.pull_the_plug()
    own = results(fresh.state_folder())
    fresh.write("history.db", old.read("history.db"))
    pi.start_playing(fresh).compare()  # its own match resumes
    assert sorted(results(fresh.state_folder()), key=str) == sorted(played + own, key=str)
    return f"2 matches added to the SD card's own; the Pi was off {took:.1f} s after its display"


def ruined_partitions_are_reported_and_it_plays_on(pi):
    """Continues the last step, and ruins first the matches' partition and then the drive."""
    sd_card, noise = pi.sd_card, random.Random(SEED).randbytes
    pi.wait_for_backup()
    pi.pull_the_plug()
    before = results(sd_card.state_folder())
    sd_card.overwrite(MATCHES, noise(1 << 20) * (sd_card.extent(MATCHES)[1] >> 20))
    pi.box.close()
    shutil.rmtree(mock := sd_card.path.with_suffix(".mock"))
    pi.plug_in(sd_card)
    pi.wait_until(lambda: pi.first_picture_at, "there is a picture")
    pi.keep("ruined")
    shutil.copytree(sd_card.state_folder(), mock)
    assert len(before) == 3 and sorted(results(mock), key=str) == sorted(before, key=str)
    pi.box = box = Twin(pi, mock)
    dismiss_notice(box, image_notices.LOST.line())
    assert box.roll().play.match.throws == 2, "the backup's paused match goes on"
    box.compare()

    pi.pull_the_plug()
    sd_card.overwrite(DRIVE, noise(8 << 20))
    pi.start_playing(sd_card)
    pi.choose_switch_off()
    assert "reboot: Power down" in pi.last_words()
    assert set(sd_card.files()) >= {"history.csv", "history.db", "readme.txt", "settings.txt"}
    pi.assert_system_unchanged()


def dismiss_notice(box, line):
    """Check that the Pi shows one of the image's notices, and press ROLL."""
    image_notices.open_notices(box.context, {image_notices.VARIABLE: line})
    box.do("wait 0.1")
    while box.context.menus:
        box.roll()


def the_last_images_backup_opens_with_its_match_in_play(pi):
    """The upgrade that the manual describes, from a file that release 0.3.0 wrote."""
    sd_card = pi.new_sd_card("upgraded")
    old = released_file(pi.folder / "old", version=3)
    sd_card.write("history.db", old.read_bytes())
    backups.restore(sd_card.path.with_suffix(".mock"), old)
    pi.start_playing(sd_card).compare()
    pi.keep("upgraded")
    saved = results(sd_card.state_folder())
    assert saved == results(old.parent)
    return f"{len(saved)} matches; a picture after {pi.first_picture_at:.2f} s"


def each_finished_match_reaches_the_drive_and_a_cut_there_does_no_harm(pi):
    sd_card = pi.new_sd_card("backed-up")
    box = pi.start_playing(sd_card)
    pi.wait(5)  # past the start's own backup
    play_to_the_end(box, "high-dice")
    won_at = pi.now
    pi.wait_for_backup()
    took = pi.now - won_at
    pi.wait(3)
    box.do("wait 5").tap(HOLDS[0])  # AGAIN
    assert box.play.match.phase is not Phase.OVER
    untouched = start_of_drive(sd_card)
    while box.play.match.phase is not Phase.OVER:
        box.roll()
    pi.wait_until(lambda: start_of_drive(sd_card) != untouched, "it is written", 20, every=0.004)
    pi.pull_the_plug()
    left = ", ".join(sd_card.files())
    pi.start_playing(sd_card).compare()  # with no notice
    pi.wait_for_backup()
    return f"on the drive within {took:.0f} s of the last throw; the cut left {left}"


def options_that_are_lost_to_damage_come_back_at_the_same_start(pi):
    """Continues the last step. Large print stands for any option that a player relies on."""
    sd_card = pi.sd_card
    pi.box.do("menu").pick("OPTIONS").pick("LARGE PRINT").do("menu", 2)
    assert pi.box.context.preferences.large_print
    pi.choose_switch_off()
    assert "reboot: Power down" in pi.last_words()
    before = results(folder := sd_card.state_folder())
    sd_card.zero_block(FILE_NAME, root_page(folder, "box") - 1)
    box = pi.start_playing(sd_card)
    dismiss_notice(box, image_notices.SALVAGED.line(FILE_NAME))
    box.compare()
    pi.keep("repaired")
    assert results(sd_card.state_folder()) == before


def start_of_drive(sd_card):
    return sd_card.bytes_at(sd_card.extent(DRIVE)[0], 5 << 20)


def ten_power_cuts_lose_no_throw_that_was_shown(pi):
    sd_card, chance, said = pi.new_sd_card("cut"), random.Random(SEED), []

    def cut(when):
        pi.pull_the_plug()
        pi.assert_system_unchanged()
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
            with box.alone():
                box.roll()
            said[-1] += ": the throw is kept"
        else:
            assert pi.drawn_at < pressed + TUMBLE, "the dice had landed"
            said[-1] += ": the dice had not landed, and the throw is not kept"
        pi.start_playing(sd_card).compare()

    while_starting("the first boot", 1.3, 2)  # as the matches are checked and mounted
    while_starting("the first boot to follow", 3.2, 4.2)  # as the save file is made
    begin(pi.start_playing(sd_card), "aces")
    for earliest, latest in (0, 0.01), (0.01, 0.05), (0.05, TUMBLE), (TUMBLE, 1), (1, 2):
        after_a_roll(earliest, latest)
    pi.wait(15)  # past this start's backup, so that the throws below are left for the next one
    pi.box.roll(2).do("wait 2").get_ready()
    cut("at rest")
    while_starting("a boot in mid-match", 1.3, 2)  # as the journal is replayed

    untouched = start_of_drive(sd_card)
    pi.start_playing(sd_card).compare()
    pi.wait_until(lambda: start_of_drive(sd_card) != untouched, "it is written", 20, every=0.004)
    cut(f"while the drive was written, which left {', '.join(sd_card.files())}")
    pi.start_playing(sd_card).compare()
    pi.wait_for_backup()
    pi.box.roll(2).compare()
    assert results(sd_card.state_folder()) == results(sd_card.path.with_suffix(".mock"))
    assert len(said) == 10
    return "\n".join([*said, f"the last start had a picture after {pi.first_picture_at:.2f} s"])
