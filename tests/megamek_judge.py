"""Ends a game as MegaMek would, from the data of a `.mms` alone. It uses nothing of the product."""

from typing import NamedTuple

ON_BOARD, WAITING, DESTROYED, FLED = "on the board", "not yet deployed", "destroyed", "fled"
DRAW = "draw"
_COUNTED = {"activeunits": (ON_BOARD, WAITING), "killedunits": (DESTROYED,), "fledunits": (FLED,)}


class Piece(NamedTuple):
    state: str
    at: tuple[int, int] | None  # column and row, from 1; a wreck keeps its own


def distance(one, other):
    """Even columns lie half a hex lower."""
    across = abs(one[0] - other[0])
    halves = abs((2 * one[1] - one[0] % 2) - (2 * other[1] - other[0] % 2))
    return across + max(0, halves - across) // 2


class Judge:
    def __init__(self, data):
        self.data = data
        self.teams = {faction["name"]: faction["team"] for faction in data["factions"]}
        self.owners = {unit["id"]: f["name"] for f in data["factions"] for unit in f.get("units", [])}
        self.victories = [
            {**each, "player": f["name"]} for f in data["factions"] for each in f.get("victory", [])
        ]
        self.victories += data.get("victory", [])

    def may_flee(self, unit, at):
        faction = next(each for each in self.data["factions"] if each["name"] == self.owners[unit])
        return _holds(faction["fleefrom"], at)

    def result(self, round, pieces):
        """At the end of a round: the winning team, DRAW, or None while the game goes on."""
        true = [each for each in self.victories if self._is_true(each["trigger"], round, pieces)]
        ended = any(self._is_true(each["trigger"], round, pieces) for each in self.data.get("end", []))
        if ended or any(each.get("modify") != "onlyatend" for each in true):
            return next((self.teams[each["player"]] for each in true if "player" in each), DRAW)
        if "check_victory" not in self.data.get("options", {}).get("off", []):
            teams = self._teams_on_board(pieces)
            if len(teams) < 2:
                return next(iter(teams), DRAW)
        return None

    def _teams_on_board(self, pieces):
        return {self.teams[self.owners[unit]] for unit, piece in pieces.items() if piece.state == ON_BOARD}

    def _is_true(self, trigger, round, pieces):
        assert "modify" not in trigger, "this judge knows no modifiers of triggers"
        kind = trigger["type"]
        if kind in ("and", "or"):
            parts = (self._is_true(part, round, pieces) for part in trigger["triggers"])
            return all(parts) if kind == "and" else any(parts)
        if kind == "not":
            return not self._is_true(trigger["triggers"], round, pieces)
        if kind == "roundend":
            return trigger.get("round", round) == round
        if kind == "battlefieldcontrol":
            return len(self._teams_on_board(pieces)) == 1
        chosen = [
            pieces[unit]
            for unit in trigger.get("units") or pieces
            if trigger.get("player", self.owners[unit]) == self.owners[unit]
        ]
        if kind == "positions":
            number = sum(piece.at is not None and _holds(trigger["area"], piece.at) for piece in chosen)
        else:
            number = sum(piece.state in _COUNTED[kind] for piece in chosen)
        if "count" in trigger:
            return number == trigger["count"]
        return trigger.get("atLeast", 0) <= number <= trigger.get("atmost", number)


def _holds(area, at):
    ((shape, figures),) = area.items()
    if shape == "circle":
        return distance(figures["center"], at) <= figures["radius"]
    if shape == "rectangle":
        (left, top), (right, bottom) = figures
        return left <= at[0] <= right and top <= at[1] <= bottom
    return {"list": lambda: list(at) in figures, "empty": lambda: False}[shape]()
