"""One unit shooting at another: who fires, at what odds, and what it costs the target."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, reduce

import numpy as np

from .....geometry.arrays import Floats
from ....model.lengths import Inches, Phrase
from ....model.reason import Reason, counted, total
from ..rule_set import TokenNeeded, WarpathRules
from ..unit import Fire, Keyword, Token, WarpathUnit, WarpathWeapon
from . import dice
from .battlefield import Base, Battlefield
from .dice import FACES, Die, Rolls
from .sight import Pair, Sights, hidden_reason


class Refusal(StrEnum):
    """Why there is no shot, in a word or two."""

    OFF_THE_TABLE = "off the table"
    OUT_OF_RANGE = "out of range"
    NO_SIGHT = "no sight"
    IN_CONTACT = "in contact"
    SPRINTING = "sprinting"
    INDIRECT_ONLY = "indirect only"
    NOT_INDIRECT = "not indirect"
    NEEDS_OVERWATCH = "needs overwatch"
    HIDDEN = "hidden"


Refused = tuple[Refusal, list[Reason]]
_NO_ROLLS = Rolls(None, Die(FACES + 1), None)


def most(some: int, of: int) -> bool:
    """Exactly half is not most."""
    return 2 * some > of


def _mostly(flags: Iterable[bool], of: int) -> bool:
    """Stops once the answer is sure, since each flag may cost a line of sight."""
    counts = [0, 0]
    for flag in flags:
        counts[flag] += 1
        if most(counts[True], of) or not most(of - counts[False], of):
            break
    return most(counts[True], of)


def in_range(weapon: WarpathWeapon, distance: float) -> bool:
    return weapon.min_range - 1e-9 <= distance <= weapon.range + 1e-9


def out_of_range(weapon: WarpathWeapon, distance: float) -> Refused:
    too_near = distance < weapon.min_range
    name, limit = ("minimum range", weapon.min_range) if too_near else ("range", weapon.range)
    text = Phrase("The target is ", Inches(distance, limit), f" away, and the {name} is ", Inches(limit))
    return Refusal.OUT_OF_RANGE, [Reason(text)]


def fire_modes(weapon: WarpathWeapon, seen: bool = True) -> tuple[Fire, ...]:
    """The ways in which a weapon can fire. It takes the first, unless the player chooses."""
    if weapon.has(Keyword.INDIRECT_ONLY):
        return (Fire.INDIRECT,)
    if not weapon.has(Keyword.INDIRECT):
        return (Fire.DIRECT,)
    return (Fire.DIRECT, Fire.INDIRECT) if seen else (Fire.INDIRECT, Fire.DIRECT)


def forbidden(
    field: Battlefield, unit: WarpathUnit, weapon: WarpathWeapon, fire: Fire, seen: bool
) -> Refused | None:
    """Why a unit may not fire a weapon in some way, whatever the range."""
    if unit.token is Token.SPRINT:
        return Refusal.SPRINTING, [Reason(f"{unit.name} has a sprint token, and cannot shoot")]
    if fire not in fire_modes(weapon):
        if fire is Fire.DIRECT:
            return Refusal.INDIRECT_ONLY, [Reason(f"{weapon.name} can only fire indirectly")]
        return Refusal.NOT_INDIRECT, [Reason(f"{weapon.name} cannot fire indirectly")]
    if fire is Fire.DIRECT or unit.token is Token.OVERWATCH:
        return None
    needed = field.rules.shooting.indirect_needs_overwatch
    if needed is TokenNeeded.NEVER or (needed is TokenNeeded.UNSEEN and seen):
        return None
    what = "Indirect fire" if needed is TokenNeeded.ALWAYS else "Indirect fire at what the unit cannot see"
    held = f"an {unit.token} token" if unit.token else "none"
    return Refusal.NEEDS_OVERWATCH, [Reason(f"{what} needs an overwatch token, and {unit.name} has {held}")]


def locked(field: Battlefield, *units: WarpathUnit) -> Refused | None:
    for unit in units:
        if enemy := field.fighting(unit):
            text = f"{unit.name} is in base contact with {enemy.name}: no shots in or out"
            return Refusal.IN_CONTACT, [Reason(text)]
    return None


def once_revealed(target: WarpathUnit, rolls: Rolls, reasons: Sequence[Reason]) -> Refused:
    """The refusal of a shot that nothing stops but that its target is hidden."""
    hit = f"{rolls.hit.needs}+" if rolls.hit else "no roll"
    needs = Reason(f"Once it is revealed, the shot needs {hit} to hit and {rolls.damage.needs}+ to damage")
    return Refusal.HIDDEN, [hidden_reason(target), needs, *reasons]


def even_if_revealed(target: WarpathUnit, why: Sequence[Reason]) -> Refused:
    """The refusal of a shot at a hidden target that something else stops too."""
    anyway = Reason("There would be no shot even if it were revealed")
    return Refusal.HIDDEN, [hidden_reason(target), anyway, *why]


def in_cover(sights: Sights, firing: Sequence[Base], fire: Fire) -> bool:
    """Most of its bases are in cover or unseen from most of those that fire. For indirect fire: in a building."""
    if fire is Fire.INDIRECT:
        return most(sum(base.building is not None for base in sights.targets), len(sights.targets))
    screened = (
        _mostly((not sights[eye, base].is_clear for eye in firing), len(firing)) for base in sights.targets
    )
    return _mostly(screened, len(sights.targets))


def to_hit(needs: int) -> int:
    """A 1 always misses, and an 8 always hits."""
    return max(2, min(FACES, needs))


def rolls_against(
    rules: WarpathRules,
    shooter: WarpathUnit,
    weapon: WarpathWeapon,
    targets: Sequence[Base],
    fire: Fire,
    cover: bool,
) -> tuple[Rolls, list[Reason], list[Reason]]:
    """The rolls, with the reasons for the roll to hit and for the roll to damage."""
    target, shooting = targets[0].unit, rules.shooting
    assert target is not None
    skill = shooting.indirect_hit if fire is Fire.INDIRECT else shooter.shoot
    modifiers = []
    if cover and not weapon.has(Keyword.IGNORES_COVER):
        modifiers.append(Reason("Cover", shooting.cover))
    if target.has(Keyword.STEALTHY):
        modifiers.append(Reason("Stealthy", shooting.stealthy))
    if shooter.pinned:
        modifiers.append(Reason("Pinned", shooting.pinned))
    walls = [base.building.rules.armour for base in targets if base.building]
    armouring = []
    if most(len(walls), len(targets)) and max(walls):
        armouring.append(Reason("In a building", -max(walls)))
    if piercing := weapon.has(Keyword.AP):
        armouring.append(Reason("AP", piercing))
    eights_add = any(map(weapon.has, (Keyword.SUSTAINED, Keyword.IGNORES_COVER, Keyword.BLAST)))
    hit = Die(to_hit(skill - total(modifiers)), bool(weapon.has(Keyword.REROLL_HITS)), eights_add)
    armour = max(2, target.armour - total(armouring))
    damage = Die(armour, bool(weapon.has(Keyword.REROLL_DAMAGE)), bool(weapon.has(Keyword.VICIOUS)))
    halved = bool(target.has(Keyword.HEAVY_ARMOUR)) and not piercing
    hitting = [Reason(f"{'Indirect fire' if fire is Fire.INDIRECT else 'Shoot'} {skill}+"), *modifiers]
    damaging = [Reason(f"Armour {target.armour}+"), *armouring]
    for reasons, applies, text in (
        (hitting, hit.eights_add, "Each 8 adds a die"),
        (hitting, hit.reroll, "Misses are rolled again"),
        (damaging, halved, "Heavy armour halves the dice"),
        (damaging, damage.eights_add, "Each 8 adds a die"),
        (damaging, damage.reroll, "Failures are rolled again"),
    ):
        if applies:
            reasons.append(Reason(text))
    if weapon.has(Keyword.BLAST) and not rules.blast[fire].rolls_to_hit:
        hit, hitting = None, [Reason("The template decides the hits")]
    return Rolls(hit, damage, Die(target.save) if target.save else None, halved), hitting, damaging


def is_pinned(unit: WarpathUnit, lost: int, pinning_hit: bool) -> bool:
    """By one attack, which removed `lost` of its bases."""
    return not unit.has(Keyword.UNFLINCHING) and (pinning_hit or 2 * lost >= len(unit.bases))


def pin_chance(unit: WarpathUnit, pinning_hit: float, lost: Floats) -> float:
    """From the chance of a pinning hit, and the chances of losing 0, 1, 2... bases without one."""
    by_losses = sum(chance for count, chance in enumerate(lost.tolist()) if is_pinned(unit, count, False))
    return max(0.0, pinning_hit * is_pinned(unit, 0, True) + (1 - pinning_hit) * by_losses)


def absorbed_by(target: WarpathUnit, rules: WarpathRules) -> int:
    return target.has(Keyword.RESILIENCE) * rules.shooting.absorbed


def tokens_stripped(target: WarpathUnit, rules: WarpathRules, damage: Floats) -> float:
    """The resilience tokens that a target can expect to spend. One that absorbs any damage is spent whole."""
    needed = np.ceil(np.arange(len(damage)) / rules.shooting.absorbed)
    return float(damage @ np.minimum(needed, target.has(Keyword.RESILIENCE)))


def resilience_reasons(target: WarpathUnit, rules: WarpathRules) -> list[Reason]:
    if not (tokens := target.has(Keyword.RESILIENCE)):
        return []
    each = f"each absorbs up to {rules.shooting.absorbed} damage before a base is removed"
    return [Reason(f"{target.name} has {counted(tokens, 'resilience token')}; {each}")]


@dataclass(frozen=True)
class Volley:
    """One weapon's share of an attack."""

    weapon: WarpathWeapon
    refusal: Refusal | None = None
    why: list[Reason] = field(default_factory=list)
    fire: Fire = Fire.DIRECT
    firing: tuple[Base, ...] = ()
    removable: tuple[Base, ...] = ()
    cover: bool = False
    rolls: Rolls = _NO_ROLLS
    to_hit: list[Reason] = field(default_factory=list)
    to_damage: list[Reason] = field(default_factory=list)

    @property
    def dice(self) -> int:
        return len(self.firing) * self.weapon.dice

    @property
    def reasons(self) -> list[Reason]:
        if self.refusal:
            return self.why
        thrown = f"{counted(len(self.firing), 'base')} x {counted(self.weapon.dice, 'die', 'dice')}"
        return [Reason(f"{self.weapon.name}: {thrown}"), *self.to_hit, *self.to_damage]


def _enough_seen(sights: Sights, pairs: Sequence[Pair]) -> list[Pair]:
    """Pairs that have sight, enough of them to name every base that sees or is seen."""
    seen, named = [], set[Base]()
    # Each base with its like first, so that a pair names two new ones.
    for pair in sorted(pairs, key=lambda pair: abs(pair[0].number - pair[1].number)):
        if not named.issuperset(pair) and sights[pair].is_seen:
            seen.append(pair)
            named.update(pair)
    return seen


def volley(sights: Sights, weapon: WarpathWeapon, reacting: bool = False) -> Volley:
    """For a weapon without a template. A unit that assaults shows itself, so it can always be reacted to."""
    found, target = _volley_in_the_open(sights, weapon, reacting), sights.targets[0].unit
    assert target is not None
    if reacting or not target.hidden:
        return found
    if found.refusal:
        return Volley(weapon, *even_if_revealed(target, found.why))
    return Volley(weapon, *once_revealed(target, found.rolls, found.reasons))


def _volley_in_the_open(sights: Sights, weapon: WarpathWeapon, reacting: bool) -> Volley:
    """It fires directly if it can."""
    field, shooter, target = sights.field, sights.eyes[0].unit, sights.targets[0].unit
    assert shooter is not None and target is not None
    reached = [pair for pair, gap in sights.gaps.items() if in_range(weapon, gap)]
    seen = _enough_seen(sights, reached)
    fire = fire_modes(weapon, bool(seen) or reacting)[0]
    pairs = seen if fire is Fire.DIRECT else reached
    refusal = None if reacting else locked(field, shooter, target)
    refusal = refusal or forbidden(field, shooter, weapon, fire, bool(seen))
    if not reached:
        refusal = out_of_range(weapon, min(sights.gaps.values()))
    elif not pairs:
        nearest = sights[min(reached, key=sights.gaps.__getitem__)]
        refusal = Refusal.NO_SIGHT, [Reason("No base in range has sight of the target"), *nearest.reasons]
    if refusal:
        return Volley(weapon, *refusal)
    named = {base for pair in pairs for base in pair}
    firing = tuple(eye for eye in sights.eyes if eye in named)
    removable = tuple(base for base in sights.targets if base in named)
    cover = in_cover(sights, firing, fire)
    rolls = rolls_against(field.rules, shooter, weapon, sights.targets, fire, cover)
    return Volley(weapon, None, [], fire, firing, removable, cover, *rolls)


class Attack:
    """Some of a unit's weapons at one target. Their losses count together toward a pin."""

    def __init__(self, sights: Sights, weapons: Sequence[WarpathWeapon], reacting: bool = False) -> None:
        target = sights.targets[0].unit
        assert target is not None
        self.sights, self.target = sights, target
        self.volleys = [volley(sights, weapon, reacting) for weapon in weapons]
        self.fired = [each for each in self.volleys if not each.refusal]
        self.allowed = bool(self.fired)
        self.firing_bases = len({base for each in self.fired for base in each.firing})
        self.dice = sum(each.dice for each in self.fired)
        self.cover = any(each.cover for each in self.fired)

    @property
    def sight(self) -> str:
        """For the whole unit: it can be in cover although some of its bases are clear."""
        if self.target.hidden and not self.allowed:
            return "hidden"
        return "cover" if self.cover else self.sights.verdict.sight

    def _removed(self, volleys: Sequence[Volley]) -> Floats:
        damage = [(dice.damage(each.dice, each.rolls), len(each.removable)) for each in volleys]
        return dice.removed(damage, absorbed_by(self.target, self.sights.field.rules))

    @cached_property
    def removed(self) -> list[float]:
        """The chance of 0, 1, 2... bases."""
        return self._removed(self.fired).tolist()

    @property
    def mean(self) -> float:
        return dice.mean(np.array(self.removed))

    @cached_property
    def damage_chances(self) -> Floats:
        """Of 0, 1, 2... damage after saves, and before resilience."""
        return reduce(np.convolve, (dice.damage(v.dice, v.rolls) for v in self.fired), dice.NO_DAMAGE)

    @property
    def damage(self) -> float:
        return dice.mean(self.damage_chances)

    @property
    def stripped(self) -> float:
        return tokens_stripped(self.target, self.sights.field.rules, self.damage_chances)

    @property
    def pin(self) -> float:
        pinning = [each for each in self.fired if each.weapon.has(Keyword.PINNING)]
        no_hit = float(np.prod([dice.hits(each.dice, each.rolls)[0] for each in pinning]))
        others = self._removed([each for each in self.fired if not each.weapon.has(Keyword.PINNING)])
        return pin_chance(self.target, 1 - no_hit, others)

    @property
    def reasons(self) -> list[Reason]:
        reasons = [reason for each in self.volleys for reason in each.reasons]
        return reasons + resilience_reasons(self.target, self.sights.field.rules) if self.fired else reasons


def may_split(unit: WarpathUnit, weapon: WarpathWeapon, rules: WarpathRules) -> bool:
    """Whether it may take another target than the unit's other weapons."""
    primary = weapon.has(Keyword.PRIMARY) and unit.type in rules.shooting.primary_splits
    secondary = weapon.has(Keyword.SECONDARY) and unit.type in rules.shooting.secondary_splits
    return bool(primary or secondary)
