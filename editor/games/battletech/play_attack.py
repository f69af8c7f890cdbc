"""The attack that the Play panel offers: its target, its spotter, and the weapons that are ticked at first."""

from collections.abc import Container
from dataclasses import replace

from ....geometry.hex.lattice import Hex
from ....scenarios.games.battletech.playtest.declarations import Declare, why_not
from ....scenarios.games.battletech.playtest.prompts import Ambushing, Declaring
from ....scenarios.games.battletech.rules.arcs import Twist
from ....scenarios.games.battletech.rules.shots import best
from ....scenarios.games.battletech.rules.targets import aim_at
from ....scenarios.games.battletech.unit import BattleTechUnit

Target = str | Hex  # an enemy, or a building hex


class PlannedAttack:
    def __init__(self, prompt: Declaring, unit: BattleTechUnit, target: Target, spotter: str = "") -> None:
        """The spotter is by default the best."""
        self.prompt, self.unit, self.target = prompt, unit, target
        aimed = Declare(unit.name, building=target) if isinstance(target, Hex) else Declare(unit.name, target)
        self.spotters = (
            [] if isinstance(prompt, Ambushing) else aimed.spotters(prompt.position_for(unit.name))
        )
        self.spotter = spotter or next(iter(self.spotters), "")
        self._aimed = replace(aimed, weapons=tuple(range(len(unit.weapons))), spotter=self.spotter)
        self.engagement = prompt.engagement(self._aimed)
        self.shots = self.engagement.shots(may_twist=True)
        self.twist = self.shots[0].twist if self.shots else Twist.NONE
        self.usual = self.engagement.volley(self.shots)

    @property
    def title(self) -> str:
        label = self.prompt.position.map.label
        return f"building {label(self.target)}" if isinstance(self.target, Hex) else self.target

    @property
    def odds(self) -> str:
        """Of its best weapon."""
        shot = best(self.shots)
        return "" if shot is None else "automatic" if shot.automatic else why_not(shot) or f"{shot.to_hit}+"

    @property
    def appeal(self) -> tuple[bool, float]:
        """The greatest is offered first: a unit before a building, and then the easiest to hit."""
        return not isinstance(self.target, Hex), max((shot.chance for shot in self.shots), default=0)

    def declaration(self, held: Container[int]) -> Declare:
        weapons = tuple(n for n, shot in enumerate(self.shots) if not why_not(shot) and n not in held)
        is_indirect = any(self.shots[number].is_indirect for number in weapons)
        return replace(self._aimed, weapons=weapons, twist=self.twist, spotter=self.spotter * is_indirect)


def targets_of(prompt: Declaring, unit: BattleTechUnit) -> dict[Target, PlannedAttack]:
    """The enemies that it can hit, or whose buildings it can."""
    position = prompt.position
    if isinstance(prompt, Ambushing):
        return {prompt.target: PlannedAttack(prompt, unit, prompt.target)}
    enemies = (enemy for enemy in position.on_map(position.enemies_of(unit.name)) if not enemy.hidden)
    targets = dict.fromkeys(aim_at(position, unit, enemy) for enemy in enemies)
    attacks = (PlannedAttack(prompt, unit, target) for target in targets)
    return {attack.target: attack for attack in attacks if any(shot.chance for shot in attack.shots)}
