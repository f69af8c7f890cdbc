import errno
import os

import pytest

from defilade.scenarios.files.disk import write_atomically
from defilade.scenarios.formats import format_for, load, save
from defilade.scenarios.model.errors import ScenarioError
from support import hex_scenario

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions and links")


@pytest.mark.parametrize(
    ("path", "name", "expected"),
    [
        ("a.yml", None, "yaml"),
        ("A.BOARD", None, "board"),
        ("a.b.json", None, "json"),
        ("a.txt", "JSON", "json"),
    ],
)
def test_the_format_comes_from_its_name_or_the_ending(path, name, expected):
    assert format_for(path, name).name == expected


def test_an_unknown_format_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(ScenarioError, match=r"a\.txt: the ending '\.txt' .* \.yaml"):
        save(hex_scenario(), tmp_path / "a.txt")
    with pytest.raises(ScenarioError, match="did you mean 'board'"):
        save(hex_scenario(), tmp_path / "a.txt", "bord")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("ending", [".yaml", ".json", ".board"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no such file"),
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10", "not a text file"),
        (b"\xff\xfem\0a", "not a text file"),
    ],
)
def test_a_file_that_holds_no_scenario(tmp_path, ending, data, cause):
    path = tmp_path / f"a{ending}"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(ScenarioError, match=f"a{ending}: .*{cause}"):
        load(path)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.yaml").open("wb") as file:
        file.truncate(65 * 2**20)
    with pytest.raises(ScenarioError, match="limit is 64 MB"):
        load(tmp_path / "a.yaml")


def test_a_folder_is_no_file(tmp_path):
    with pytest.raises(ScenarioError, match="this is a folder"):
        load(tmp_path)
    with pytest.raises(ScenarioError, match="this is a folder"):
        write_atomically(tmp_path, b"new")
    with pytest.raises(ScenarioError, match="its folder does not exist"):
        write_atomically(tmp_path / "gone" / "a.yaml", b"new")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "a.yaml").write_bytes(b"old")
    return tmp_path / "a.yaml"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_full_disk_leaves_the_old_file_and_nothing_else(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ScenarioError, match=r"a\.yaml: .*the disk is full"):
        save(hex_scenario(), old)
    assert contents(old.parent) == {"a.yaml": b"old"}


def test_text_that_is_no_unicode_leaves_the_old_file(old):
    with pytest.raises(ScenarioError, match="half of a character"):
        save(hex_scenario().replace(name="Ford \ud83d"), old)
    assert contents(old.parent) == {"a.yaml": b"old"}


def test_a_read_only_file_is_left_alone(old):
    old.chmod(0o444)
    with pytest.raises(ScenarioError, match="read-only"):
        write_atomically(old, b"new")
    assert contents(old.parent) == {"a.yaml": b"old"}


@posix_only
def test_saving_keeps_permissions_and_links(old):
    old.chmod(0o640)
    link = old.with_name("link.yaml")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert contents(old.parent) == {"a.yaml": b"new", "link.yaml": b"new"}
    assert (link.is_symlink(), old.stat().st_mode & 0o777) == (True, 0o640)


@posix_only
def test_a_new_file_has_the_usual_permissions(old):
    write_atomically(old.with_name("new.yaml"), b"new")
    assert old.with_name("new.yaml").stat().st_mode == old.stat().st_mode


@pytest.mark.parametrize("name", ["big.yaml", "big.json"])
def test_what_could_not_be_opened_again_is_not_saved(tmp_path, monkeypatch, name):
    scenario = hex_scenario({"0101": "rough", "0202": "rough"})
    # The whole; three keys, two of the map and two hexes, each with its value; and the two sides of the size.
    monkeypatch.setattr("defilade.scenarios.files.tree.MAX_VALUES", 17)
    save(scenario, tmp_path / name)
    assert load(tmp_path / name) == scenario
    with pytest.raises(ScenarioError, match="could not be opened again"):
        save(scenario.replace(name="One more"), tmp_path / name)
