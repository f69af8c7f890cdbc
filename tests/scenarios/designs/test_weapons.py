import csv

from defilade.scenarios.designs.weapon_table import find_weapon_type
from defilade.scenarios.designs.weapons import Weapon
from support import SHARED, needs_shared


@needs_shared
def test_every_weapon_has_the_published_figures():
    rows = published("weapons.csv")
    assert len(rows) == len({find_weapon_type(row["id"]) for row in rows}) == 191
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


def published(name):
    with (SHARED / "formats" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@needs_shared
def test_every_weapon_of_battle_armour_has_the_published_figures():
    for row in published("battle-armor-weapons.csv"):
        weapon = find_weapon_type(row["id"])
        assert weapon.range == tuple(int(row[band]) for band in ("short", "medium", "long"))
        assert (weapon.min_range, weapon.damage[0], weapon.cluster, weapon.to_hit[0]) == tuple(
            int(row[key] or 0) for key in ("min", "damage", "missiles", "to_hit")
        )
        assert (weapon.weapon_class or "", weapon.against_platoon) == (row["class"], row["against_platoon"])


@needs_shared
def test_every_weapon_of_a_platoon_has_the_published_figures():
    for row in published("infantry-weapons.csv"):
        weapon, damage = find_weapon_type(row["id"]), float(row["damage"])
        assert (weapon.range[0], weapon.own_hex) == (int(row["range"]), int(row["own_hex"]))
        assert (weapon.per_trooper, weapon.weapon_class or "") == (min(damage, 0.6), row["class"])
        assert ("heavy_burst" in weapon.traits) == (bool(row["heavy_burst"]) or damage > 0.6)


def test_a_custom_weapon_may_have_the_name_of_a_platoons():
    figures = Weapon.model_validate({"name": "Laser Rifle", "range": "2/4/6", "damage": 3}).figures
    assert (figures.kind, figures.damage) == ("direct", (3, 3, 3))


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
