import csv

from defilade.scenarios.designs.weapons import Weapon, find_weapon_type, weapon_types
from support import SHARED, needs_shared


@needs_shared
def test_every_weapon_has_the_published_figures():
    with (SHARED / "formats" / "weapons.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == len({find_weapon_type(row["id"]) for row in rows}) == len(weapon_types()) == 191
    for row in rows:
        weapon = find_weapon_type(f"Clan {row['name']}" if row["tech"] == "Clan" else row["name"])
        assert weapon is find_weapon_type(row["id"])
        assert (weapon.kind, weapon.min_range, weapon.cluster, weapon.heat, weapon.slots) == (
            row["kind"],
            *(int(row[key] or 0) for key in ("min", "cluster", "heat", "slots")),
        )
        assert weapon.range == tuple(int(row[band]) for band in ("short", "medium", "long"))
        assert weapon.damage == tuple(int(row[f"damage_{band}"]) for band in ("short", "medium", "long"))
        assert weapon.to_hit == ((-3, -2, -1) if "VSP" in row["name"] else (int(row["to_hit"]),) * 3)


def test_a_bare_name_is_the_inner_sphere_weapon():
    assert find_weapon_type("er large laser").range == (7, 14, 19)
    assert find_weapon_type("Clan ER Large Laser").range == (8, 15, 25)


def test_a_weapons_own_figures_replace_the_tables():
    figures = Weapon.model_validate({"name": "ppc", "range": "4/8/12"}).figures
    assert (figures.name, figures.min_range, figures.range, figures.damage) == (
        "PPC",
        3,
        (4, 8, 12),
        (10,) * 3,
    )
    assert Weapon.model_validate("Trebuchet").figures is None
