"""What `defilade move` and `shot` say of heights, buildings, spotters, ammunition and heat."""

import pytest
from lanes import PLATOON, VTOL, lane, row

from defilade.scenarios import save

STREET = lane(
    *("clear", "heavy building height 2"),
    Blue=[
        row(1, name="Mech", tons=50, heat_sinks=2, weapons=["LRM 10"]),
        row(2, PLATOON, name="Rifles", elevation=0),
        row(5, VTOL, name="Copter", elevation=1, weapons=["LB 10-X AC"]),
    ],
    Red=[row(8, name="Foe")],
)


@pytest.fixture
def said(run, tmp_path):
    save(STREET, tmp_path / "street.yaml")

    def said(command, *arguments):
        finished = run(command, tmp_path / "street.yaml", *arguments)
        return " ".join((finished.out + finished.error).split())

    return said


@pytest.mark.parametrize(
    ("arguments", "phrases"),
    [
        ("move Rifles 0102 --elevation 1", ["Walk: 1 MP", "up 0102"]),
        ("move Rifles 0102 --elevation 2", ["Out of reach", "it can stop at elevations 0 and 1"]),
        (
            "move Rifles 0102 --elevation 3",
            ["no place for the unit at elevation 3, only at elevations 0 to 2"],
        ),
        ("move Rifles 0101 --elevation 0", ["Walk: 1 MP"]),
        ("move Copter 0106 --elevation landed", ["Walk: 2 MP", "down 0106"]),
        ("move Mech 0102", ["Walk: 3 MP"]),
        ("move Mech 0102 --buildings enter", ["Walk: 4 MP", "going in through a wall: needs 7+, 58%"]),
        ("move Mech 0102 --buildings in", ["use one of over, enter"]),
        ("shot Mech Foe", ["LRM 10 (CT): no sight"]),
        ("shot Mech Foe --spotter Copter", ["needs 6+", "spotted by Copter: +1", "Spotter hovered: +1"]),
        ("shot Mech Foe --spotter Copter", ["It builds up 4 heat, sheds 2 and ends at 2."]),
        ("shot Copter Foe", ["LB 10-X AC (front): needs 5+"]),
        ("shot Copter Foe --weapon ISLB10XAC --ammo cluster", ["cluster ammunition (front): needs 4+"]),
        ("shot Copter Foe --ammo cluster", ["--ammo needs --weapon"]),
        ('shot Mech {"at":"0102","kind":"building"}', ["hits automatically"]),
    ],
)
def test_a_command_gives_its_figures_in_words(said, arguments, phrases):
    text = said(*arguments.split())
    assert [phrase for phrase in phrases if phrase not in text] == [], text
