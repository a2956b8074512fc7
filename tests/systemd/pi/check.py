"""`make test-pi`: stories of one or more steps, each on a Pi of its own, one to a processor."""

import shutil
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.systemd.guest import take_steps
from tests.systemd.pi import steps
from tests.systemd.pi.rig import Rig

STORIES = {  # the longest first
    "cuts": [steps.ten_power_cuts_lose_no_throw_that_was_shown],
    "play": [
        steps.it_plays_aces_and_poker_like_the_mock_box,
        steps.switched_off_it_leaves_a_history_that_a_fresh_card_takes,
        steps.ruined_partitions_are_reported_and_it_plays_on,
    ],
    "start": [steps.it_starts_sooner_than_with_debians_default_boot],
    "dark": [steps.a_dark_display_is_explained_on_the_drive],
    "wrong": [steps.a_wrong_setting_is_named_on_the_display_and_the_drive],
    "bonnet": [steps.the_drive_makes_it_an_adafruit_bonnet],
    "spi": [steps.the_drive_makes_it_a_waveshare_hat_on_spi],
    "rest": [steps.at_rest_it_hardly_wakes, steps.the_buzzer_plays_its_scale_in_tune],
}


def passes(qemu, image, folder, name):
    (folder / name).mkdir(parents=True)
    try:
        take_steps(STORIES[name], Rig(qemu, image, folder / name))
    except Exception:
        print(f"FAILED: {name}", traceback.format_exc(), sep="\n", flush=True)
        return False
    return True


def main(qemu, image, folder, *names):
    names = names or list(STORIES)
    if set(names) - set(STORIES):
        sys.exit(f"test-pi: choose from {', '.join(STORIES)}")
    shutil.rmtree(folder, ignore_errors=True)
    print(f"The consoles, the cards and the display's pictures go to {folder}", flush=True)
    with ProcessPoolExecutor() as pool:
        passed = pool.map(partial(passes, qemu, Path(image), Path(folder)), names)
        if failed := [name for name, ok in zip(names, passed, strict=True) if not ok]:
            sys.exit(f"Failed: {', '.join(failed)}")
    print(f"All {sum(len(STORIES[name]) for name in names)} steps passed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
