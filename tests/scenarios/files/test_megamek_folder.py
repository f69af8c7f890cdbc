import pytest

from defilade.scenarios.files import megamek_folder
from defilade.scenarios.files.megamek_folder import find_install, install_around


def install(folder, *inside):
    for name in inside or ("data/boards/Set", "data/mekfiles", "docs", "userdata/data/boards"):
        (folder / name).mkdir(parents=True)
    return folder


@pytest.mark.parametrize(
    "part", ["", "data", "data/boards/Set", "data/mekfiles", "docs", "userdata/data/boards"]
)
def test_any_folder_inside_an_install_stands_for_it(tmp_path, part):
    root = install(tmp_path / "MegaMek")
    assert install_around(root / part) == root


def test_a_folder_of_ones_own_stays_as_it_is(tmp_path):
    install(tmp_path, "data/boards", "units")
    assert install_around(tmp_path / "units") == tmp_path / "units"


def test_the_newest_install_in_the_usual_places_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(megamek_folder, "usual_places", lambda: [tmp_path / "none", tmp_path])
    install(tmp_path / "Work/MegaMek-0.60.0")  # too deep
    (tmp_path / "MegaMek-0.70.0.tar.gz").touch()
    assert find_install() is None
    install(tmp_path / "megamek-0.9.1")
    newest = install(tmp_path / "MekHQ-0.50.06/MekHQ")
    assert find_install() == newest
