"""`make test-pi`: runs stories, each a list of steps on a Pi of its own, one per processor."""

import os
import shutil
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from controller import i18n
from tests.systemd.guest import take_steps
from tests.systemd.pi.models import MODELS, USUAL
from tests.systemd.pi.rig import Rig
from tests.systemd.pi.sd_card import SdCard
from tests.systemd.pi.steps import faults, play, saving, sound, speed

STORIES = {  # the longest first
    "cuts": [saving.ten_power_cuts_lose_no_throw_that_was_shown],
    "play": [
        play.it_plays_aces_and_poker_like_the_mock_box,
        saving.switched_off_it_leaves_a_history_that_a_fresh_sd_card_takes,
        saving.ruined_partitions_are_reported_and_it_plays_on,
    ],
    "start": [speed.it_starts_sooner_than_with_debians_default_boot],
    **{name: [play.throws_on_both_buses(name)] for name in MODELS if MODELS[name] != USUAL},
    "speech": [sound.it_speaks_german_and_plays_on_when_the_speaker_is_pulled_out],
    "backup": [
        saving.the_last_images_backup_opens_with_its_match_in_play,
        saving.each_finished_match_reaches_the_drive_and_a_cut_there_does_no_harm,
        saving.options_that_are_lost_to_damage_come_back_at_the_same_start,
    ],
    "television": [play.a_television_shows_each_throw_and_nothing_else],
    "dark": [
        faults.a_dark_display_is_explained_on_the_drive,
        faults.without_a_display_the_self_test_lights_each_buttons_lamp,
    ],
    "wrong": [faults.a_wrong_setting_is_named_on_the_display_and_the_drive],
    "bonnet": [play.the_drive_makes_it_an_adafruit_bonnet],
    "spi": [play.the_drive_makes_it_a_waveshare_hat_on_spi],
    "rest": [
        speed.at_rest_it_hardly_wakes,
        speed.the_start_is_timed_by_stage,
        sound.the_buzzer_plays_its_scale_in_tune,
        sound.the_image_has_a_voice_for_each_language,
    ],
}


def passes(qemu, flashed, folder, name):
    (folder / name).mkdir()
    i18n.set_language(i18n.ENGLISH)  # an earlier story in this process may have changed it
    try:
        take_steps(STORIES[name], Rig(qemu, flashed, folder / name))
    except Exception:
        print(f"FAILED: {name}", traceback.format_exc(), sep="\n", flush=True)
        return False
    return True


def main(qemu, image, folder, *names):
    names = names or list(STORIES)
    if set(names) - set(STORIES):
        sys.exit(f"test-pi: choose from {', '.join(STORIES)}")
    shutil.rmtree(folder, ignore_errors=True)
    (folder := Path(folder)).mkdir(parents=True)
    flashed = SdCard.flashed(image, folder / "flashed.img")
    print(f"The consoles, the SD cards and the display's pictures go to {folder}", flush=True)
    with ProcessPoolExecutor(int(os.environ.get("JOBS", 0)) or None) as pool:
        passed = pool.map(partial(passes, qemu, flashed, folder), names)
        if failed := [name for name, ok in zip(names, passed, strict=True) if not ok]:
            sys.exit(f"Failed: {', '.join(failed)}")
    print(f"All {sum(len(STORIES[name]) for name in names)} steps passed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
