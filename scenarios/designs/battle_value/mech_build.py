"""How a 'Mech is built, as far as its Battle Value asks: its body, its engine and its speeds."""

import math
import re
from collections import defaultdict

from ..equipment import HEAVIEST_MEDIUM, letters
from ..machine import usual_run
from ..sheet import HEAVIEST_STANDARD, Sheet
from ..technology import TechBase, read_tech_base
from .items import apply_formulas, count_tags
from .mech_slots import read_loadout
from .tally import NoValue, Speeds

ARMS = ("LA", "RA")
_COLD_ENGINES = re.compile(r"ice|i\.c\.e\.|fuel[ -]cell")
# The slots in a side torso and the factor on structure: up to 100 tons, and above.
_SMALL_SIDES = (2, 0.75), (1, 0.825)
_ENGINE_SIDES = {
    ("light", False): _SMALL_SIDES,
    ("light", True): _SMALL_SIDES,
    ("xl", True): _SMALL_SIDES,
    ("xl", False): ((3, 0.5), (2, 0.75)),
    ("xxl", True): ((4, 0.5), (2, 0.75)),
    ("xxl", False): ((6, 0.25), (3, 0.5)),
}


class Engine:
    def __init__(self, text: str, tech_base: TechBase, superheavy: bool) -> None:
        text, clan = text.casefold(), tech_base.is_clan
        if not (rating := re.match(r"[0-9]{1,4}", text)):
            raise NoValue("its engine has no rating")
        if tech_base is TechBase.MIXED_INNER_SPHERE:
            clan = "clan" in text or "(c)" in text
        elif tech_base is TechBase.MIXED_CLAN:
            clan = not ("(is)" in text or "inner sphere" in text)
        kind = next((kind for kind in ("xxl", "xl", "light", "compact") if kind in text), "")
        self.rating, self.is_xxl = int(rating[0]), kind == "xxl"
        self.runs_cold = not kind and bool(_COLD_ENGINES.search(text))
        self.side_slots, self.factor = _ENGINE_SIDES.get((kind, clan), ((0, 1), (0, 1)))[superheavy]


class Build:
    def __init__(self, sheet: Sheet, tons: float, walk: int, jump: int) -> None:
        """`walk` and `jump` are as the file states them."""
        self.sheet, self.tons, self.is_superheavy = sheet, tons, tons > HEAVIEST_STANDARD
        tech_base = read_tech_base(sheet.text("techbase")) or TechBase.INNER_SPHERE
        self.is_clan, config = tech_base.is_clan, sheet.text("config").casefold()
        self.engine = Engine(sheet.needed("engine").text, tech_base, self.is_superheavy)
        self.cockpit = letters(sheet.text("cockpit")).replace("cockpit", "")
        self.arms: tuple[str, ...] = () if "quad" in config else ARMS
        self.legs = ("LL", "RL", *(() if self.arms else ARMS), *(("CL",) if "tripod" in config else ()))
        self.items, self.armoured_systems = read_loadout(sheet, self.is_clan, self.is_superheavy)
        self.tags = count_tags(self.items)
        self.tags_at = defaultdict[str, set[str]](set)
        for item in self.items:
            self.tags_at[item.place] |= item.tags
        self.has_stealth = "stealth" in sheet.text("armor").casefold()

        self.run = self._run(walk)
        self.jump, self.wing_jump = self._jump(jump)
        flies = "lam" in config and "bimodal" not in sheet.text("lam").casefold()
        self.flight = math.ceil(4.5 * self.jump) if flies else 0
        swim = 0 if self.tags["large-shield"] else self.tags["umu"]
        self.speeds = Speeds(self.run, self.flight or self.jump, swim)
        apply_formulas(self.items, tons, self.run)

    def _run(self, walk: int) -> int:
        if self.arms:
            walk = max(0, walk - self.tags["medium-shield"] - self.tags["large-shield"])
        walk += "tsm" in self.tags
        boosters = ("masc" in self.tags) + ("supercharger" in self.tags)
        run = (usual_run(walk), 2 * walk, math.ceil(2.5 * walk))[boosters]
        return max(0, run - self.sheet.has_hardened_legs)

    def _jump(self, stated: int) -> tuple[int, int]:
        """Its MP, and the wing's share of them."""
        jump = stated if "jump-booster" in self.tags else self.tags["jet"]
        if not jump or "large-shield" in self.tags:
            return 0, 0
        wing = (2 if self.tons <= HEAVIEST_MEDIUM else 1) if "wing" in self.tags else 0
        return max(0, jump + wing - self.tags["medium-shield"]), wing

    def has_aes(self, place: str) -> bool:
        """Whether this is an arm with an actuator enhancement system."""
        return place in self.arms and "aes" in self.tags_at[place]
