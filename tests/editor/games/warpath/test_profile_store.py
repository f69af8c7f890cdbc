"""The library on the disk, with two windows and with damage."""

import pytest
from PySide6.QtCore import QLockFile

from defilade.editor.games.warpath.library import store
from defilade.editor.games.warpath.library.store import ProfileLibrary
from defilade.scenarios.games.warpath.library.profiles import clashing, merged, replaced
from defilade.scenarios.games.warpath.unit import from_roster
from defilade.scenarios.model.errors import ScenarioError


def profile(name, points=90):
    return from_roster("Line Rifles").replace(name=name, points=points)


def put(library, new, old=None):
    library.change(lambda own: replaced(own, old, new))


def on_disk():
    (library := ProfileLibrary()).refresh()
    return {each.name: each.points for each in library.own}


def test_two_windows_keep_each_others_changes():
    one, other = ProfileLibrary(), ProfileLibrary()
    put(one, profile("A"))
    put(other, profile("B"))
    put(one, profile("A", 95), profile("A"))
    with pytest.raises(ScenarioError, match="changed in another window"):
        put(other, profile("A", 10), profile("A"))
    with pytest.raises(ScenarioError, match="already have a profile called 'b'"):
        put(one, profile("b"))
    put(other, profile("C", 10), profile("A"))
    assert on_disk() == {"A": 95, "B": 90, "C": 10}


def test_an_import_replaces_only_what_the_user_was_asked_about():
    new = [profile("A", 1), profile("B", 2), profile("C")]
    asked = clashing([profile("A"), profile("C")], new)
    own = merged([profile("A"), profile("B"), profile("C")], new, asked)
    assert {each.name: each.points for each in own} == {"A": 1, "B": 90, "B (2)": 2, "C": 90}


def test_a_change_waits_for_the_lock_and_then_gives_up(monkeypatch):
    put(library := ProfileLibrary(), profile("A"))
    monkeypatch.setattr(store, "_PATIENCE_MS", 1)
    lock = QLockFile(str(store.library_path().with_suffix(".lock")))
    assert lock.tryLock(0)
    with pytest.raises(ScenarioError, match="another window is changing it"):
        put(library, profile("B"))
    assert on_disk() == {"A": 90}


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-40], lambda data: b"\0" * 99, lambda data: data.replace(b": 6", b": 0")]
)
@pytest.mark.parametrize("both", [False, True])
def test_a_damaged_file_is_said_to_be_and_is_never_lost(damage, both):
    put(library := ProfileLibrary(), profile("A"))
    path = store.library_path()
    broken = damage(path.read_bytes())
    for each in [path, path.with_suffix(".spare.json")][: 1 + both]:
        each.write_bytes(broken)
    library.refresh()
    assert f"{path} is damaged" in library.trouble and len(library.own) == (0 if both else 1)
    put(library, profile("B"))
    assert list(on_disk()) == (["B"] if both else ["A", "B"]) and not library.trouble
    assert [each.read_bytes() for each in path.parent.glob("*.damaged-*")] == [broken] * (1 + both)


def test_a_file_that_cannot_be_read_is_not_written_over():
    store.library_path().mkdir(parents=True)
    with pytest.raises(ScenarioError, match="this is a folder"):
        put(library := ProfileLibrary(), profile("A"))
    assert "this is a folder" in library.trouble
