import pytest

from defilade.geometry.hex.lattice import Facing
from defilade.scenarios.maps.hex.board.faults import board_faults
from support import at, hex_scenario


def faults(hexes):
    return board_faults(hex_scenario(hexes, size=(4, 4)).map)


@pytest.mark.parametrize(
    ("terrain", "fault"),
    [
        ("woods 4", "woods cannot be 4; use 1 to 3"),
        ("ice 2", "ice cannot be 2; use 1"),
        ("water -1", "water cannot be -1; use 0 or more"),
        ("rapids, water 0", "the rapids have no water"),
        ("light woods, light jungle", "woods and jungle share a hex"),
        ("foliage_elev:2", "foliage_elev has no woods"),
        ("heavy woods height 3", "use 1 or 2"),
        ("ultra-heavy jungle height 2", "use 1 or 3"),
        ("building:2, bldg_cf:40", "the building is incomplete; add bldg_elev"),
        ("bldg_armor:5", "add building and bldg_elev and bldg_cf"),
        ("bridge:1, bridge_elev:0", "the bridge is incomplete; add bridge_cf"),
        ("fuel_tank:1, fuel_tank_cf:9, fuel_tank_elev:1", "add fuel_tank_magn"),
        ("building, fuel tank", "building and fuel_tank share a hex"),
    ],
)
def test_a_fault_in_one_hex(terrain, fault):
    ((where, message),) = faults({"0203": terrain})
    assert where == at("0203")
    assert fault in message


@pytest.mark.parametrize(
    "terrain",
    ["heavy woods", "ultra-heavy woods height 1", "torrent, water 1", "bridge", "sand 0", "bldg_basement:1"],
)
def test_a_sound_hex(terrain):
    assert faults({"0203": terrain}) == []


@pytest.mark.parametrize("side", Facing)
@pytest.mark.parametrize("origin", ["0202", "0302"])
def test_a_building_joins_only_its_like(origin, side):
    beyond = f"{at(origin).neighbour(side).x + 1},{at(origin).neighbour(side).y + 1}"

    def blamed(other):
        return [where for where, _ in faults({origin: f"light building {side.name}", beyond: other})]

    assert blamed("heavy building") == blamed("light building class 1") == [at(origin)]
    assert blamed("light building height 4 class 0") == blamed("rough") == []


def test_an_exit_off_the_map_joins_nothing():
    assert faults({"0101": "light building N NW SW", "0104": "wall S", "0401": "heavy building NE"}) == []
