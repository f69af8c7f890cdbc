"""Times Fill and Balance, with 10,000 designs and 40 units a side."""

from functools import partial
from random import Random

from timing import machine, milliseconds, report

from defilade.scenarios.designs.design import design_of
from defilade.scenarios.designs.listing import Listing
from defilade.scenarios.designs.machine import Machine
from defilade.scenarios.forces.balance import Aim, proposals
from defilade.scenarios.games.battletech.recruiting import LibraryRecruiter
from defilade.scenarios.games.battletech.scenario import BattleTechScenario
from defilade.scenarios.games.battletech.unit import BattleTechUnit

DESIGNS, UNITS, RUNS, BUDGET = 10_000, 40, 5, 500


def main() -> None:
    print(machine())
    random = Random(1)
    machines = [
        Machine(
            design=f"M{n // 8} V-{n}",
            tons=(tons := random.randrange(20, 101, 5)),
            bv=random.randint(12 * tons, 32 * tons),
        )
        for n in range(DESIGNS)
    ]
    designs = {each.design: design_of(each) for each in machines}
    recruiter = partial(LibraryRecruiter, [Listing.of(each) for each in designs.values()], designs.get)
    sides = [{"name": name, "limit": 70_000} for name in ("Blue", "Red")]
    empty = scenario = BattleTechScenario.model_validate({"map": {"size": (32, 34)}, "sides": sides})
    for side in (0, 1):
        for design in recruiter().fill(empty.with_side(side, limit=55_000), side, UNITS, side):
            unit = BattleTechUnit.of(design.machine)
            scenario = scenario.plus_unit(side, unit.replace(name=scenario.free_name(unit.name)))

    report(
        "Fill 40 units",
        milliseconds(lambda seed: recruiter().fill(empty, 0, UNITS, seed), range(RUNS)),
        BUDGET,
    )
    for aim in (Aim((21, 20)), Aim((6, 5)), Aim((6, 5), 0)):
        times = milliseconds(lambda _, aim=aim: proposals(scenario, (0, 1), aim, recruiter()), range(RUNS))
        report(f"Balance to {aim.ratio[0]}:{aim.ratio[1]} within {aim.margin:.0%}", times, BUDGET)


if __name__ == "__main__":
    main()
