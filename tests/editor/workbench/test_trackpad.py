"""Two fingers pan and a pinch zooms, while a wheel still zooms."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QInputDevice, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from support import hex_scenario
from user import CTRL, PLAIN, SHIFT

Phase = Qt.ScrollPhase
MOUSE, TOUCHPAD = (
    QPointingDevice(
        kind.name, 7, kind, QPointingDevice.PointerType.Generic, QInputDevice.Capability.Scroll, 1, 3
    )
    for kind in (QInputDevice.DeviceType.Mouse, QInputDevice.DeviceType.TouchPad)
)


@pytest.fixture
def view(user):
    user.open(hex_scenario())
    return user.bench.view


def scroll(user, pixels, angle, phase=Phase.NoScrollPhase, keys=PLAIN, device=MOUSE):
    """How far the hex under the pointer moves, and by what factor the map grows."""
    view, before = user.bench.view, user.spot("0808")
    zoom, at = view.zoom, QPointF(before)
    source = Qt.MouseEventSource.MouseEventNotSynthesized
    event = QWheelEvent(
        at, at, QPoint(*pixels), QPoint(*angle), Qt.MouseButton.NoButton, keys, phase, False, source, device
    )
    QApplication.sendEvent(view.viewport(), event)
    return (user.spot("0808") - before).toTuple(), view.zoom / zoom


def zoomed(factor):
    return pytest.approx((0, 0), abs=1), pytest.approx(factor)


@pytest.mark.parametrize("phase", [Phase.ScrollUpdate, Phase.ScrollMomentum])
def test_two_fingers_carry_the_map_with_them(user, view, phase):
    assert scroll(user, (12, -30), (24, -60), phase) == ((12, -30), 1)


def test_the_tool_learns_what_has_come_under_the_pointer(user, view):
    seen = []
    view.moved.connect(seen.append)
    before = view.mapToScene(user.spot("0808"))
    scroll(user, (0, 40), (0, 80), Phase.ScrollUpdate)
    assert seen[-1].y == pytest.approx(before.y() - 40 / view.zoom)


@pytest.mark.parametrize("device", [MOUSE, TOUCHPAD], ids=["on macOS", "on Wayland"])
def test_a_wheel_zooms_though_it_gives_pixels_or_is_called_a_touchpad(user, view, device):
    assert scroll(user, (0, 20), (0, 120), device=device) == zoomed(1.2)


def test_on_x11_the_device_tells_unless_wayland_is_behind_it(user, view, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert scroll(user, (0, 999), (0, 40), device=TOUCHPAD) == ((0, 20), 1)
    assert scroll(user, (0, 0), (0, 120)) == zoomed(1.2)
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert scroll(user, (0, 0), (0, 120), device=TOUCHPAD) == zoomed(1.2)


def test_anything_sideways_pans(user, view):
    assert scroll(user, (0, 0), (-120, 0)) == ((-60, 0), 1)


def test_two_fingers_zoom_with_ctrl(user, view):
    assert scroll(user, (0, 60), (0, 120), Phase.ScrollUpdate, CTRL) == zoomed(1.2)


def test_two_fingers_turn_with_shift_until_they_lift(user, view):
    turns = []
    view.turned.connect(turns.append)
    for phase in (Phase.ScrollUpdate, Phase.ScrollUpdate, Phase.ScrollMomentum, Phase.ScrollMomentum):
        assert scroll(user, (0, 30), (0, 60), phase, SHIFT) == ((0, 0), 1)
    assert turns == [-1]


def test_a_pinch_zooms_at_the_pointer(user, view):
    zoom, at = view.zoom, QPointF(user.spot("0404"))
    pinch = QNativeGestureEvent(
        Qt.NativeGestureType.ZoomNativeGesture, TOUCHPAD, 2, at, at, at, 0.25, QPointF()
    )
    QApplication.sendEvent(view.viewport(), pinch)
    assert ((user.spot("0404") - at.toPoint()).toTuple(), view.zoom / zoom) == zoomed(1.25)
