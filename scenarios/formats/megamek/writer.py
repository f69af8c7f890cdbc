"""A scenario in MegaMek's own keys, of version 2."""

import re

from ....geometry.hex.lattice import Hex
from ...files.text import excerpt
from ...games.battletech.conditions import USUAL_WIND
from ...games.battletech.scenario import BattleTechScenario
from ...games.battletech.unit import BattleTechUnit
from ...maps.hex.places import HexObjective
from ...model.plan import ZoneKind
from ...model.reason import counted
from ...model.scenario import Side
from ...model.sentences import RESULTS, SCORING, mission_in_words, mission_rules, sentence
from ...model.value import Data
from ...model.view import HIDDEN_UNITS_COUNT, Audience, names_units, view
from .areas import strip_of, write_area, zone_mask
from .endings import Role, endings, marked, unit_ids
from .nodes import given
from .planetary import KEY, write_conditions
from .report import ExportReport, listed
from .unit_writer import tell_of_units, unit_entry

BRIEFING = "Briefing"
MAX_TEAM = 5
MAX_DESCRIPTION = 350
MAX_RADIUS = 2


def orders(scenario: BattleTechScenario) -> str:
    """For the players, since MegaMek does not spell out its triggers and most versions draw no objectives."""
    lines = []
    for objective in scenario.objectives:
        reach = f", and reaches {counted(objective.radius, 'hex', 'hexes')}" if objective.radius else ""
        lines.append(f"Objective {objective.title} is at {scenario.map.label(objective.at)}{reach}")
    lines += [sentence(scenario, condition) for condition in scenario.victory]
    lines += [sentence(scenario, event) for event in scenario.events]
    lines += mission_rules(scenario).values()
    if scenario.turns:
        lines.append(f"The game ends after turn {scenario.turns}")
    return _bullets(lines)


def public_orders(scenario: BattleTechScenario) -> str:
    """MegaMek shows a message to every player, so it names and counts no hidden unit."""
    text = orders(view(scenario, Audience.EVERYONE).scenario)
    return f"{text}\n{HIDDEN_UNITS_COUNT}\n" if names_units(scenario) else text


def _scoring(scenario: BattleTechScenario) -> str:
    lines = [
        "If no side has met a victory condition at the turn limit, or when a side withdraws, the most points win",
        "MegaMek calls that a draw, so count the points yourselves",
    ]
    mission = mission_in_words(view(scenario, Audience.EVERYONE).scenario)
    lines += [*mission.get(SCORING, ()), *mission.get(RESULTS, ())]
    if scenario.objectives:
        lines.append("The team with the most units at an objective holds it")
    return _bullets(lines)


def _message(header: str, text: str) -> Data:
    return {"header": header, "text": text, "trigger": {"type": "gamestart"}}


def _bullets(lines: list[str]) -> str:
    return "".join(f"- {_plain(line)}.\n" for line in lines)


def _plain(text: str) -> str:
    """A message is Markdown, which the names in it must not become."""
    text = re.sub(r"[\\`*_~\[\]<>&#|]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^\d+(?=[.)] )|^(?=[-+] )", r"\g<0>\\", text)  # or it would start a list


def with_markers(scenario: BattleTechScenario) -> list[HexObjective]:
    """The first objective in each hex of the map, since MegaMek refuses a scenario with two markers in one."""
    first: dict[Hex, HexObjective] = {}
    for objective in scenario.objectives:
        if objective.at in scenario.map:
            first.setdefault(objective.at, objective)
    return list(first.values())


def without_markers(scenario: BattleTechScenario) -> list[HexObjective]:
    """The other objectives on the map."""
    markers = with_markers(scenario)
    return [each for each in scenario.objectives if each.at in scenario.map and each not in markers]


class Writer:
    def __init__(self, scenario: BattleTechScenario, board: str, name: str = "Scenario") -> None:
        self.scenario, self.ids, self.report = scenario, unit_ids(scenario), ExportReport()
        self.teams = list(dict.fromkeys(map(scenario.team, range(len(scenario.sides)))))
        self.endings, markers = endings(scenario), with_markers(scenario)
        factions = [self._faction(n, side) for n, side in enumerate(scenario.sides)] or [{"name": "Player"}]
        factions[0] |= given(objectives=list(map(self._objective, markers)))
        self.document: Data = {
            "MMSVersion": 2,  # first, since MegaMek takes the first line that looks like it
            "name": scenario.name if scenario.name.strip() else name,
            "description": self._description(),
            "map": board,
            "singleplayer": False,
            **given(
                FixedGameOptions=False if markers else None,
                options=self._options(),
                **{KEY: write_conditions(scenario.conditions) or None},
                factions=factions,
                messages=self._messages(),
                victory=self.endings.last_standing,
                end=self.endings.ends,
            ),
        }
        self._tell_of_units()
        self.endings.tell(self.report)
        self._tell_of_plan()
        self._tell_of_conditions()

    def _options(self) -> dict[str, list[str]]:
        # MegaMek's own check would end the game before a side's first units arrive.
        options = {"off": ["check_victory"]}
        if any(unit.hidden for unit in self.scenario.units()):
            options["on"] = ["hidden_units"]
        return options

    def _description(self) -> str:
        text = self.scenario.description
        if len(text) > MAX_DESCRIPTION:
            self.report.approximated.append(f"the description is cut to {MAX_DESCRIPTION} characters")
            return text[: MAX_DESCRIPTION - 3] + "..."
        return text

    def _faction(self, number: int, side: Side[BattleTechUnit]) -> Data:
        starts, exits = (
            zone_mask(self.scenario, side.name, kind) for kind in (ZoneKind.DEPLOYMENT, ZoneKind.EXIT)
        )
        deploy = {"area": write_area(starts)} if starts.any() else None
        if strip := strip_of(starts, self.scenario.map):
            deploy = {"edge": strip[0][0].upper(), "width": strip[1]}
        return given(
            name=side.name,
            team=min(MAX_TEAM, self.teams.index(self.scenario.team(number)) + 1),
            deploy=deploy,
            fleefrom=write_area(exits),  # even if empty, since without it every edge is an exit
            units=[unit_entry(self.scenario, unit, self.ids[unit.name]) for unit in side.units],
            victory=self.endings.victories[side.name],
        )

    def _objective(self, objective: HexObjective) -> Data:
        if objective.radius > MAX_RADIUS:
            message = f"a marker reaches {MAX_RADIUS} hexes at most; triggers keep the true radius"
            self.report.approximated.append(message)
        radius = min(objective.radius, MAX_RADIUS)
        # Unlike a unit's, its place counts from 0.
        return {
            "name": objective.title,
            "at": list(objective.at),
            "controlRadius": radius,
            "vp": objective.points,
            "destructible": False,
        }

    def _messages(self) -> list[Data]:
        texts = {BRIEFING: self.scenario.briefing}
        texts |= {f"{BRIEFING}: {side.name}": side.briefing for side in self.scenario.sides}
        texts["Victory"] = public_orders(self.scenario)
        messages = [_message(header, text) for header, text in texts.items() if text.strip()]
        if self.endings.points_can_decide or self.scenario.scoring:
            messages.append(marked(Role.USUAL, _message("Points", _scoring(self.scenario))))
        return messages

    def _tell_of_units(self) -> None:
        scenario, report, units = self.scenario, self.report, list(self.scenario.units())
        if scenario.sides:
            crews = f" and {counted(len(units), 'unit')}, with places, facings and crews" if units else ""
            report.kept.insert(0, counted(len(scenario.sides), "side") + crews)
        else:
            report.approximated.append("there are no sides, so an empty one is added")
        if len(self.teams) > MAX_TEAM:
            message = f"MegaMek has {MAX_TEAM} teams, so the later ones are all team {MAX_TEAM}"
            report.approximated.append(message)
        tell_of_units(scenario, report)

    def _tell_of_conditions(self) -> None:
        conditions, report = self.scenario.conditions, self.report
        if conditions.in_words:
            report.kept.append(f"the conditions: {', '.join(conditions.in_words)}")
        if (usual := USUAL_WIND.get(conditions.weather, conditions.wind)) is not conditions.wind:
            weather = conditions.weather.in_words
            report.approximated.append(f"with {weather}, MegaMek may change the wind to a {usual.in_words}")
        for side in self.scenario.sides:
            if hexes := {
                at for each in self.scenario.minefields if each.side == side.name for at in each.hexes
            }:
                mines = f"the mines of {excerpt(side.name)} in {counted(len(hexes), 'hex', 'hexes')}"
                report.lost.append(f"{mines}, since a MegaMek scenario cannot place minefields")

    def _tell_of_plan(self) -> None:
        scenario, report = self.scenario, self.report
        sides = {side.name for side in scenario.sides}
        used = (zone for zone in scenario.zones if sides and zone.side in ("", *sides))
        zones = [zone.name for zone in used if scenario.map.hexes_of(zone)]
        markers = with_markers(scenario)
        doubled = [objective.letter for objective in without_markers(scenario)]
        briefed = [side.name for side in scenario.sides if side.briefing.strip()]
        idle = [zone.name for zone in scenario.zones if zone.name not in zones]
        astray = [o.letter for o in scenario.objectives if o.at not in scenario.map]
        strangers = [each.side for each in scenario.victory if each.side not in sides]
        marks = counted(len(markers), "objective")
        kept = {
            f"{counted(len(zones), 'zone')}, as each side's areas to deploy in and flee from": zones,
            "the briefing, as a message at the start": scenario.briefing.strip(),
        }
        approximated = {
            f"MegaMek shows every player the briefing of {listed(briefed)}": briefed,
            f"only the newest MegaMek marks {marks}, so a message gives the hexes": markers,
            f"a hex takes one marker, so there is none for {listed(doubled)}": doubled,
        }
        lost = {
            f"the zones {listed(idle)}, which have no side or no hexes": idle,
            f"the objectives {listed(astray)}, which are off the map": astray,
            f"the victory conditions of {listed(strangers)}, which is no side": strangers,
            "the game master's text, which only a reader of the file sees": scenario.game_master,
            counted(len(scenario.labels), "label"): scenario.labels,
            "which side sees a label": any(label.side for label in scenario.labels),
            "the comments of the scenario's file": scenario.comments.total(),
            "the tracing picture": scenario.tracing,
            "the sides' colours": any(side.colour for side in scenario.sides),
            "the sides' starting points": any(side.points for side in scenario.sides),
            "the sides' home edges": any(side.home for side in scenario.sides),
            "the choice of rules, and house rules": scenario.rules != scenario.on(scenario.map).rules,
        }
        report.kept += [phrase for phrase, applies in kept.items() if applies]
        report.approximated += [phrase for phrase, applies in approximated.items() if applies]
        report.lost += [phrase for phrase, applies in lost.items() if applies]
        if markers:
            advice = "if the game options offer objectives, leave that off"
            report.advice.append(f"{advice}, since it scores them by other rules")
