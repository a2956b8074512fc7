"""The words that a simulator writes around the display."""

from hal.ports import Button, SimulatorLabels


def simulator_labels() -> SimulatorLabels:
    """Return the labels in the current language."""
    return SimulatorLabels(
        hold_keys="1-5: hold",
        joystick_keys="Arrows, Enter: joystick",
        hold_all_key="A: hold all",
        sixth_die_key="6: sixth die",
        full_screen_key="F11: full screen",
        quit_key="Q: quit",
        m_or_escape="M or Esc",
        space="Space",
        enter="Enter",
        space_or_enter="Space or Enter",
        buttons={
            Button.LEFT: "Left",
            Button.RIGHT: "Right",
            Button.UP: "Up",
            Button.DOWN: "Down",
            Button.PUSH: "Push",
            Button.ALL: "All",
        },
        too_small="This terminal is too small ({size}). Make it at least {needed}. Q quits.",
        try_utf8="With a UTF-8 locale (LC_ALL=C.UTF-8), the game fits 80x24.",
    )
