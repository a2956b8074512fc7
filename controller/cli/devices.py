"""Opens the devices other than the Pi's own pins: a simulator, panel, television or voice.

Each is imported only when it is wanted.
"""

import logging
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from controller.settings import Settings
from hal.ports import Buttons, Hardware, HardwareError, Voice

log = logging.getLogger(__name__)


@contextmanager
def simulator(options: Namespace, chosen: Settings, state_folder: Path) -> Iterator[Hardware]:
    """Open a window, or the terminal if that is asked for or no window can be opened."""
    from hal.packages import install_advice
    from hal.sim.model import Model

    model = Model(chosen.board, chosen.wiring)
    with ExitStack() as stack:
        hardware = None
        if not options.terminal and not options.text:
            try:
                from hal.sim.window.views import ChosenViews, View
                from hal.sim.window.window import open_window

                views = ChosenViews(state_folder / "views.json")
                if options.view:
                    views.override(options.fullscreen, View(options.view))
                hardware = stack.enter_context(open_window(model, options.fullscreen, views))
            except (HardwareError, ImportError) as error:
                log.info("no window, so playing in the terminal: %s", error)
        if hardware is None:
            try:
                from hal.sim.terminal.terminal import open_terminal
                from hal.sim.terminal.text_terminal import open_text_terminal
            except ImportError as error:
                fix = install_advice("pygame-ce", "blessed")
                raise HardwareError(f"the simulator needs {error.name}; {fix}") from None
            opener = open_text_terminal if options.text else open_terminal
            hardware = stack.enter_context(opener(model))
        yield hardware


@contextmanager
def usb_panel(hardware: Hardware, chosen: Settings) -> Iterator[None]:
    """Add the USB panel's buttons, lights and buzzer to the hardware, unless it is set to off."""
    from hal.usb.link import open_panel

    with ExitStack() as stack:
        if chosen.panel_port:
            panel = stack.enter_context(open_panel(chosen.panel_port, hardware.buttons))
            hardware.lights = [*hardware.lights, panel]
            hardware.buzzers = [*hardware.buzzers, panel]
        yield


@contextmanager
def television(hardware: Hardware, chosen: Settings) -> Iterator[None]:
    """Show the scoreboard whenever a television is attached, unless it is set to off."""
    with ExitStack() as stack:
        if chosen.television:
            from hal.pi.television import Television

            port = Television(chosen.television, hardware.buttons)
            hardware.scoreboard = stack.enter_context(closing(port))
        yield


@contextmanager
def voice(hardware: Hardware, on_pi: bool) -> Iterator[None]:
    """Give the hardware a voice, which is not started until speech is switched on."""
    with ExitStack() as stack:
        hardware.voice = lambda: stack.enter_context(_open_voice(hardware.buttons, on_pi))
        yield


def _open_voice(buttons: Buttons, on_pi: bool) -> AbstractContextManager[Voice]:
    from hal.voice import ThreadedVoice

    if on_pi:
        from hal.pi.espeak import Espeak

        return closing(ThreadedVoice(Espeak(), buttons))
    from hal.sim.voice.system_voice import SystemVoice

    return closing(ThreadedVoice(SystemVoice(), buttons))
