"""A player who takes legal actions at random, with a taste for closing in and firing."""

from itertools import islice, takewhile

from defilade.scenarios.games.battletech.playtest.declarations import Declare
from defilade.scenarios.games.battletech.playtest.prompts import Move, Ordering, Switch
from defilade.scenarios.games.battletech.rules.heat import heat_to_spare
from defilade.scenarios.games.warpath.playtest.deploying import Deploying
from defilade.scenarios.games.warpath.playtest.prompts import Assigning, Charge, March, Shoot, Shooting
from defilade.scenarios.playtest.prompts import Acting, Pass, Reveal, Rolling, Throw


def _keenness(action, position, enemy):
    if isinstance(action, Move):
        at = action.to or position.unit(action.unit).at
        return -at.distance(enemy.at)
    if isinstance(action, March):
        bases = action.bases or position.unit(action.unit).bases
        return -abs(complex(*bases[0][:2]) - complex(*enemy.bases[0][:2]))
    if isinstance(action, Declare):
        unit = position.unit(action.unit)
        heat = sum(unit.weapons[number].figures.heat for number in action.weapons)
        spare = heat_to_spare(position.rules.heat, unit)
        return (
            len(action.weapons) * (5 if action.building else 1) if spare is None or heat <= spare else -heat
        )
    if isinstance(action, Shoot):
        return len(action.guns) + len(action.shells)
    return 1 if isinstance(action, Charge) else 0


def _spares_buildings(action):
    return not (getattr(action, "building", None) or getattr(action, "enters", None))


def legal_action(prompt, dice, wrecks=0):
    """`wrecks` is how often it thinks of shooting at buildings, or of going through them."""
    if isinstance(prompt, Rolling):
        return Throw(tuple(dice.randint(1, prompt.sides) for _ in range(prompt.count)))
    if not isinstance(prompt, Acting):
        return dice.choice(list(islice(prompt.options(), 2000)))
    if prompt.hidden and dice.random() < 0.1:
        return Reveal(dice.choice(prompt.hidden))
    if isinstance(prompt, Deploying):
        return next(prompt.options_of(dice.choice(prompt.units)))
    name, position = dice.choice(prompt.units), prompt.position
    if isinstance(prompt, Ordering) and prompt.can_switch(name) and dice.random() < 0.1:
        return Switch(name)
    enemies = [enemy for enemy in position.enemies_of(name) if enemy.is_placed]
    if not enemies or dice.random() < (0.4 if isinstance(prompt, Assigning) else 0.02):
        return Pass()
    # Each way of shooting on a table takes some working out.
    options = prompt.options_of(name)
    if not (wrecks and dice.random() < wrecks):
        options = takewhile(_spares_buildings, options)
    options = list(islice(options, 8 if isinstance(prompt, Shooting) else 5000))
    enemy = dice.choice(enemies)
    return max(dice.choices(options, k=5), key=lambda action: _keenness(action, position, enemy))
