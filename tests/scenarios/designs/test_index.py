import os
import zipfile

import pytest

from defilade.scenarios.designs import index_file
from defilade.scenarios.designs.files import read_design
from defilade.scenarios.designs.index import Index
from defilade.scenarios.designs.library import Library
from defilade.scenarios.designs.listing import Listing
from defilade.scenarios.formats import read
from support import SHARED, needs_shared
from unit_samples import blk, mtf

LONG_AGO = 1_000_000_000


def write(path, text, when=LONG_AGO):
    path.write_text(text)
    os.utime(path, (when, when))


def pack(path, **texts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(f"3050/{name}.mtf", text)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "units").mkdir()
    write(folder / "heron.mtf", mtf())
    write(folder / "badger.blk", blk())
    write(folder / "toad.blk", blk(UnitType="ProtoMech", Name="Toad"))
    pack(folder / "more.zip", stork=mtf("Stork", "S", mass=70), crane=mtf("Crane", "C", mass=20))
    return folder


def tons(folder):
    return {each.name: each.tons for each in Library.of(folder).listings}


def unread(folder):
    return sorted(place.name for place in Index(folder).unread())


def test_files_are_read_once(folder):
    first = Library.of(folder)
    assert unread(folder) == []
    second = Library.of(folder)
    assert (len(second), second.listings) == (4, first.listings)
    assert (second.called("stork s").machine.tons, second.other_type("Toad")) == (70, "ProtoMechs")


def test_changed_added_and_removed_files_are_noticed(folder):
    Library.of(folder)
    write(folder / "heron.mtf", mtf(mass=55), LONG_AGO + 1)
    (folder / "badger.blk").unlink()
    pack(
        folder / "more.zip",
        stork=mtf("Stork", "S", mass=75),
        crane=mtf("Crane", "C", mass=20),
        ibis=mtf("Ibis", ""),
    )
    assert unread(folder) == ["heron.mtf", "ibis.mtf", "stork.mtf"]
    assert tons(folder) == {"Heron HRN-1": 55, "Stork S": 75, "Crane C": 20, "Ibis": 50}


def test_a_file_that_was_just_written_may_change_unseen_and_is_read_again(folder):
    (folder / "heron.mtf").write_text(mtf())
    Library.of(folder)
    assert unread(folder) == ["heron.mtf"]


def test_another_release_does_not_trust_the_index(folder, monkeypatch):
    Library.of(folder)
    monkeypatch.setattr(index_file, "PROGRAM", b"another")
    assert len(unread(folder)) == 5


@pytest.mark.parametrize(
    "damage",
    [lambda data: data.replace(b"70.0", b"90.0"), lambda data: data[:-9], lambda _: b"\xff\0", lambda _: b""],
)
def test_a_damaged_index_is_made_again(folder, damage):
    Library.of(folder)
    path = index_file.path_for(folder)
    path.write_bytes(damage(path.read_bytes()))
    assert len(unread(folder)) == 5
    assert (tons(folder)["Stork S"], unread(folder)) == (70, [])


def test_it_does_without_a_cache_folder(folder, monkeypatch):
    monkeypatch.setattr(index_file, "cache_folder", lambda: folder / "heron.mtf" / "cache")
    assert len(tons(folder)) == 4


def test_bad_files_are_named_every_time(folder):
    write(folder / "bad.mtf", mtf(mass="heavy"))
    write(folder / "torn.zip", "PK")
    for _ in range(2):
        library = Library.of(folder)
        assert (len(library), [(each.file.name, each.line) for each in library.faults]) == (
            4,
            [("torn.zip", None), ("bad.mtf", 5)],
        )


def test_a_reading_that_is_stopped_keeps_what_it_has(folder):
    for number in range(70):
        write(folder / f"{number}.blk", blk(Model=number))

    def stop(_):
        raise KeyboardInterrupt

    index = Index(folder)
    with pytest.raises(KeyboardInterrupt):
        index.read(index.unread(), stop)
    assert 0 < len(unread(folder)) < 75


def test_a_file_that_changes_under_the_library_gives_no_other_design(folder):
    library = Library.of(folder)
    write(folder / "heron.mtf", mtf("Egret"))
    (folder / "badger.blk").unlink()
    assert (library.called("Heron HRN-1"), library.called("Badger")) == (None, None)


def test_of_two_files_the_one_with_the_designs_name_wins(folder):
    write(folder / "Stork S.mtf", mtf("Stork", "S", mass=60))
    write(folder / "A copy.mtf", mtf("Stork", "S", mass=65))
    assert tons(folder)["Stork S"] == 60


def test_a_scenario_uses_the_index_and_adds_to_it(folder, tmp_path):
    write(folder / "odd name.mtf", mtf("Ibis", "I", mass=35))
    units = "[{fullname: Heron HRN-1}, {fullname: Ibis I}]"
    (mms := tmp_path / "s.mms").write_text(
        f"MMSVersion: 2\nmap: {{type: sky}}\nfactions: [{{name: A, units: {units}}}]"
    )
    read(mms, folder)
    assert "heron.mtf" not in unread(folder)
    Library.of(folder)
    assert [unit.tons for unit in read(mms, folder).scenario.units()] == [50, 35]


@needs_shared
def test_real_rows_come_back_from_the_cache_as_their_files_give_them():
    folder = SHARED / "corpus/megamek/units/mtf-new"
    Library.of(folder)
    whole = {Listing.of(read_design(path)) for path in folder.glob("*.mtf")}
    assert (unread(folder), set(Library.of(folder).listings)) == ([], whole)
