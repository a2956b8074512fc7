"""Gamepads and encoders: SDL's own virtual devices, plugged into the running window."""

import ctypes
from contextlib import closing
from ctypes import c_int, c_uint16, c_uint32, c_void_p

import pygame
import pytest

from controller.box.loop import Loop
from controller.catalog import GAMES
from controller.cli.assembly import assemble, begin
from controller.play import dice
from controller.rules.match import PlayedBy
from controller.store import Store
from hal.debounce import LONG

SDL = ctypes.CDLL(pygame.joystick.__file__)  # finds the functions of the SDL that pygame loaded
SDL.SDL_JoystickOpen.restype = c_void_p
UNKNOWN, GAME_CONTROLLER = 0, 1


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", c_uint32 * 2),
        ("pointers", c_void_p * 8),
    )


class Device:
    def __init__(self, player, kind, vendor=0, product=0):
        self.player = player
        description = Description(1, kind, 4, 15, 1, vendor, product)
        self.index = SDL.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert player.presses() == []
        # Only once the window has opened it, so that our handle cannot stand in for the window's.
        self.handle = c_void_p(SDL.SDL_JoystickOpen(self.index))
        SDL.SDL_JoystickClose(self.handle)
        assert player.presses() == []

    def set(self, part, number, value):
        getattr(SDL, f"SDL_JoystickSetVirtual{part}")(self.handle, number, c_int(value))
        return self.player.presses()

    def tap(self, *buttons):
        return [p for b in buttons for down in (1, 0) for p in self.set("Button", b, down)]

    def unplug(self):
        SDL.SDL_JoystickDetachVirtual(self.index)
        return self.player.presses()


def test_a_gamepad_goes_by_where_its_buttons_are_and_counts_each_once(player):
    pad = Device(player, GAME_CONTROLLER)
    names = ["A", "X", "Y", "B", "START", "DPAD_LEFT", "DPAD_DOWN", "GUIDE"]
    buttons = [getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in names]
    assert pad.tap(*buttons) == ["enter", "roll", "all", "menu", "menu", "left", "down"]
    pad.unplug()
    assert Device(player, GAME_CONTROLLER).tap(pygame.CONTROLLER_BUTTON_X) == ["roll"]


@pytest.mark.parametrize("identity", [(UNKNOWN,), (GAME_CONTROLLER, 0x0079, 0x0006)])
def test_an_encoder_goes_by_its_numbers(player, identity):
    encoder = Device(player, *identity)
    holds = [f"hold {n}" for n in range(1, 6)]
    assert encoder.tap(*range(8), 14) == ["roll", *holds, "menu", "enter"]
    assert [encoder.set("Hat", 0, way) for way in (1, 0, 2)] == [["up"], [], ["right"]]


@pytest.mark.parametrize("kind", [UNKNOWN, GAME_CONTROLLER])
def test_a_trembling_stick_moves_one_step(player, kind):
    pad = Device(player, kind)
    tilts = (0.2, 0.7, 0.5, 0.7, 1, 0, 0.9, -0.9)
    presses = [press for tilt in tilts for press in pad.set("Axis", 0, int(32_767 * tilt))]
    assert presses == ["right", "right", "left"]
    assert pad.set("Axis", 3, 32_767) == []


@pytest.mark.parametrize("button", [pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_A])
@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED),
        (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN),
    ],
)
def test_no_throw_is_made_while_the_window_cannot_be_seen(player, away, back, button):
    pad = Device(player, GAME_CONTROLLER)
    with closing(Store(None, GAMES)) as store:
        context = assemble(player.box, store, dice.fair(1))
        begin(context, GAMES["aces"], [PlayedBy.PERSON] * 2, {})
        loop = Loop(context, player.box)

        def throws_after_a_press(window_event):
            player.event(window_event)
            for down in (0, 1, 0):
                SDL.SDL_JoystickSetVirtualButton(pad.handle, button, down)
                loop.step(0)
            return context.play.match.throws + context.play.tumbling

        assert not throws_after_a_press(away)
        assert throws_after_a_press(back)


def test_a_button_kept_down_is_long_unless_the_plug_is_pulled(player):
    encoder = Device(player, UNKNOWN)
    assert encoder.set("Button", 1, 1) == ["hold 1"]
    player.event(pygame.WINDOWFOCUSLOST)
    assert player.presses(after=2 * LONG) == ["long hold 1"]
    assert encoder.set("Button", 2, 1) == ["hold 2"]
    assert encoder.unplug() == player.presses(after=2 * LONG) == []
    assert not player.debouncer.down
    assert Device(player, UNKNOWN).tap(0) == ["roll"]
