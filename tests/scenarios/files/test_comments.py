"""Comments in a typed file outlive editing and saving, each beside the thing that it describes."""

import pickle
import random
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from defilade.geometry.hex.lattice import Hex
from defilade.geometry.hex.transforms import Symmetry
from defilade.resources import FOLDER
from defilade.scenarios.formats import json_schema, load, losses, save
from defilade.scenarios.formats.document import read_yaml, write_yaml
from defilade.scenarios.maps.hex.editing.reshaping import Reshaping
from defilade.scenarios.maps.hex.terrain import CLEAR
from defilade.scenarios.model.errors import ScenarioError
from defilade.scenarios.model.value import validate

MAP = "map:\n  size: [8, 8]\n"
SAMPLES = [
    *sorted((Path(__file__).parents[1] / "formats/format-1").glob("*.yaml")),
    FOLDER / "examples/mill-road.yaml",
]

FORD = """\
# The ford, for club night.
#   Indented, with a # in it.

# Do not raise this.
defilade: 1
name: Gué du héron 🦆  # after the bird
rules: primer
briefing: |  # read this aloud
  # Orders
  Take objective #1.
# The woods follow the paper map.
map:  # sheet 2
  size: [8, 8]  # half a sheet,
                # the north half
  hexes:
    # The copse
    "0303": heavy woods  # the sniper's nest
    "0405": water 1
    # "0406": water 2
sides:
  # They come first.
  - name: Raiders
    units:
      - {name: Scout, at: "0101"}  # fast
      # The commander
      - name: Boss
        at: "0201"
        gunnery: 2  # an ace
        weapons:
          - {name: PPC}  # jams
          - {name: Medium Laser}  # left
          - {name: Medium Laser}  # right
  - name: Garrison  # dug in
zones:
  - {name: West, edge: west}  # marshy
  - {name: East, edge: east}  # dry
objectives:
  - {letter: A, at: "0303"}  # the prize
  - {letter: B, at: "0808"}  # a feint
victory:
  - {side: Raiders, goal: destroy}  # hard
  - {side: Garrison, goal: survive}  # easy
labels:
  - {at: "0101", to: "0102"}  # the advance
  - {at: "0201", to: "0202"}  # the retreat
# The end.
"""


def typed(text):
    return read_yaml(text)[0]


def saved(scenario):
    """Every save must also open as the same scenario, and save again as the same text."""
    text = write_yaml(scenario)
    assert typed(text) == scenario
    assert write_yaml(typed(text)) == text
    return text


def line_with(text, comment):
    (line,) = (line for line in text.split("\n") if line.endswith(f"# {comment}"))
    return line.rpartition(f"# {comment}")[0].strip()


def line_after(text, comment):
    return text.partition(f"{comment}\n")[2].split("\n")[0].strip()


def test_a_tidy_file_is_saved_as_it_was_typed():
    assert saved(typed(FORD)) == FORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_saving_what_was_loaded_keeps_them_however_it_was_encoded(tmp_path, encoding, line_end):
    (tmp_path / "a.yaml").write_bytes(FORD.replace("\n", line_end).encode(encoding))
    assert save(load(tmp_path / "a.yaml"), tmp_path / "b.yaml") == ()
    assert (tmp_path / "b.yaml").read_text(encoding="utf-8") == FORD


def test_they_are_no_part_of_the_value():
    scenario = typed(FORD)
    bare = scenario.without_comments()
    assert scenario.comments and not bare.comments
    assert (scenario, hash(scenario), repr(scenario)) == (bare, hash(bare), repr(bare))
    assert scenario.model_dump_json() == bare.model_dump_json()
    assert "comments" not in dict(scenario) and '"comments"' not in str(json_schema()).replace("'", '"')
    assert "club night" not in write_yaml(bare)
    assert write_yaml(pickle.loads(pickle.dumps(scenario))) == FORD
    with pytest.raises(ScenarioError, match="unknown key 'comments'"):
        typed(f"comments: hello\n{MAP}")


@pytest.mark.parametrize("format", ["json", "board"])
def test_other_formats_say_that_they_leave_them_out(format):
    scenario = typed(f"# One\n{MAP}# Two\n")
    (notice,) = losses(scenario, format)
    assert notice.message == "only a YAML file holds comments, so this leaves out 2 lines of them"
    assert losses(scenario, "yaml") == losses(scenario.without_comments(), format) == ()


def unit(keys):
    return f"{MAP}sides:\n  - name: Red\n    units:\n      - name: Scout\n        {keys}\n"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        # Typed loosely.
        (unit("Armor: {hd: 3}  # note"), "armour: {HD: 3}"),
        (unit("Hexes-Moved: 3 # note"), "hexes_moved: 3"),
        (f"{MAP}  hexes:\n    3,4: rough # note\n", '"0304": rough'),
        (f"{MAP}  Hexes:\n    [3, 4]: rough # note\n", '"0304": rough'),
        ("MAP:\n  size: 120x8\n  hexes:\n    0304: rough # note\n", '"3,4": rough'),
        # Shorthand.
        ("map:\n  size: 8x8 # note\n", "size: [8, 8]"),
        (unit("weapons:\n          - ppc # note"), "- {name: PPC}"),
        (f"rules:\n  based_on: primer # note\n{MAP}", "based_on: primer"),
        (f"rules: primer # note\n{MAP}", "rules: primer"),
        (f"{MAP}zones:\n  - name: Z\n    hexes: 0101 0102 # note\n", 'hexes: ["0101", "0102"]'),
        # Defaults, which are otherwise left out.
        (unit("gunnery: 4 # note"), "gunnery: 4"),
        (unit("facing: north # note"), 'facing: "N"'),
        (unit("weapons: [] # note"), "weapons: []"),
        (unit("armour:\n          HD: # note"), "HD: null"),
        (f"turns: # note\n{MAP}", "turns: null"),
        (f"{MAP}  roads_join_pavement: yes # note\n", "roads_join_pavement: true"),
        (f"{MAP}  theme: snow\n  hexes:\n    0304: clear # note\n", '"0304": clear'),
        (f"rules:\n  sight:\n    woods:\n      blocks_at: 3 # note\n{MAP}", "blocks_at: 3"),
        (f"rules:\n  shots:\n    attacker_moved:\n      jump: 3 # note\n{MAP}", "jump: 3"),
        (
            "table:\n  size: [48, 48]\nsides:\n- name: A\n  units:\n  - shoot: 5 # note\n    bases: [[1, 1]]",
            '- shoot: "5+"',
        ),
        # Between brackets.
        ("map: {theme: snow, # note\n  size: [8, 8]}\n", "theme: snow"),
        ("map:\n  size: [7, # note\n    8]\n", "- 7"),
        ("map:\n  size: [ # note\n    7, 8]\n", "size: [7, 8]"),
        ("map:\n  size: [7,\n    8\n  ] # note\n", "size: [7, 8]"),
        ("map: {size: [7, 8]}# note\n", "map:"),
        # After text that holds a # of its own.
        (f'name: "Hill #3" # note\n{MAP}', 'name: "Hill #3"'),
        (f"name: C#3 é😀 # note\n{MAP}", "name: C#3 é😀"),
        (f"name: 'Hill\n  #3' # note\n{MAP}", 'name: "Hill #3"'),
        (f"name: &n # note\n  'Hill #3'\n{MAP}", 'name: "Hill #3"'),
        (f"briefing: >- # note\n  # a\n  b\n{MAP}", 'briefing: "# a b"'),
        (f'name: "a\u2028b"\nturns: 3 # note\n{MAP}', "turns: 3"),
        (f"{MAP}sides:\n  - name: A\n    colour: #2478c8 # note\n", 'colour: "#2478c8"'),
        (f"{MAP}sides:\n  - name: A\n    colour: #2478c8 note\n", 'colour: "#2478c8"'),
    ],
)
def test_a_comment_stays_beside_its_key(text, line):
    written = saved(typed(text))
    assert line_with(written, "note") == line
    assert typed(written).comments.total() == 1
    jsonschema.validate(yaml.safe_load(written), json_schema())


def test_a_bare_colour_is_no_comment():
    assert not typed(f"{MAP}sides:\n  - name: A\n    colour: #2478c8\n").comments


def test_comments_inside_what_is_folded_to_a_phrase_stand_above_it():
    text = saved(typed(f"{MAP}  hexes:\n    0304:\n      - level 2 # a knoll\n      - rough # scree\n"))
    assert text.endswith('    # a knoll\n    # scree\n    "0304": level 2, rough\n')


def test_an_anchors_comments_are_not_repeated_where_it_is_used():
    text = saved(
        typed(
            f"""{MAP}sides:
  - name: Red
    units:
      - &scout
        name: One
        walk: 8  # quick
        weapons: &guns
          - PPC  # hot
      - name: Two
        <<: *scout  # a twin
        jump: 2  # refitted
      - name: Three
        weapons: *guns  # borrowed
"""
        )
    )
    assert (line_with(text, "quick"), line_with(text, "hot")) == ("walk: 8", "- {name: PPC}")
    assert (line_with(text, "refitted"), line_with(text, "borrowed")) == ("jump: 2", "weapons:")
    assert line_after(text, "a twin") == "- name: Two"
    assert text.index("quick") < text.index("Two") and text.index("Three") < text.index("borrowed")


def test_they_follow_a_unit_that_is_renamed_and_moved_to_another_side():
    scenario = typed(FORD)
    scenario = scenario.with_unit(
        "Boss", validate(type(scenario.unit("Boss")), dict(scenario.unit("Boss"), name="Chief"))
    )
    text = saved(scenario.with_unit("Chief", None).plus_unit(1, scenario.unit("Chief")))
    garrison = text.partition("- name: Garrison")[2]
    assert line_after(garrison, "The commander") == "- name: Chief"
    assert (line_with(garrison, "an ace"), line_with(garrison, "jams")) == ("gunnery: 2", "- {name: PPC}")
    assert "removed" not in text


@pytest.mark.parametrize("listed", ["sides", "zones", "objectives", "victory", "labels"])
def test_they_follow_items_that_are_reordered(listed):
    scenario = typed(FORD)
    turned = scenario.replace(**{listed: getattr(scenario, listed)[::-1]})
    text = saved(turned)
    assert text != FORD and sorted(text.split("\n")) == sorted(FORD.split("\n"))
    assert line_after(text, "They come first.") == "- name: Raiders"


def test_they_follow_a_side_a_zone_and_an_objective_that_are_renamed():
    scenario = typed(FORD).with_side(0, name="Pirates")
    scenario = scenario.with_item("zones", 0, scenario.zones[0].replace(name="Marsh"))
    scenario = scenario.with_item("objectives", 1, scenario.objectives[1].replace(letter="C"))
    assert saved(scenario) == FORD.replace("Raiders", "Pirates").replace("West", "Marsh").replace(
        ": B,", ": C,"
    )


def test_they_follow_unnamed_items_when_others_come_and_go_before_them():
    scenario = typed(FORD)
    boss, arrow = scenario.unit("Boss"), scenario.labels[0]
    scenario = scenario.with_unit("Boss", boss.replace(weapons=(boss.weapons[0], boss.weapons[2])))
    scenario = scenario.with_item("victory", 0, None).replace(
        labels=(arrow.replace(at=Hex(5, 5)), *scenario.labels)
    )
    text = saved(scenario)
    assert line_with(text, "right") == "- {name: Medium Laser}"
    assert line_after(text, "# About Medium Laser (removed): left") == "weapons:"
    assert line_with(text, "easy") == "- {side: Garrison, goal: survive}"
    assert line_after(text, "# About the goal of Raiders to destroy (removed): hard") == "victory:"
    assert line_with(text, "the advance") == '- {at: "0101", to: "0102"}'


def test_a_piece_keeps_its_comment_when_it_is_moved_and_does_not_pass_it_to_a_newcomer():
    scenario = typed(
        "table:\n  size: [48, 48]\n  pieces:\n"
        "    - {kind: woods, at: [9, 9], size: [4, 4]}  # oaks\n"
        "    - {kind: woods, at: [20, 9], size: [4, 4]}  # pines\n"
    )
    oaks, pines = scenario.map.pieces
    scenario = scenario.with_pieces([oaks, moved := pines.replace(at=(30, 9))])
    text = saved(scenario.with_pieces([moved, oaks.replace(at=(40, 40))]))
    assert "at: [30, 9]" in line_with(text, "pines")
    assert line_after(text, "# About the woods (removed): oaks") == "pieces:"


def test_the_comments_of_a_deleted_unit_say_what_they_were_about():
    assert (
        "    # About Boss (removed): The commander\n"
        "    # About Boss, gunnery (removed): an ace\n"
        "    # About Boss, weapons, PPC (removed): jams\n"
        "    # About Boss, weapons, Medium Laser (removed): left\n"
        "    # About Boss, weapons, Medium Laser (removed): right\n"
        "    units:\n"
    ) in saved(typed(FORD).with_unit("Boss", None))


def test_none_is_lost_when_everything_is_deleted():
    scenario = typed(FORD)
    emptied = scenario.replace(sides=(), zones=(), objectives=(), victory=(), labels=(), briefing="", name="")
    text = saved(emptied.replace(map=scenario.map.blank(2, 2)))
    assert typed(text).comments.total() == scenario.comments.total() == 29
    assert "# About hex 0303 (removed): The copse\n  # the sniper's nest\n" in text


def test_a_hex_that_is_painted_clear_keeps_its_comment():
    scenario = typed(FORD)
    text = saved(scenario.replace(map=scenario.map.painted({Hex(2, 2): CLEAR})))
    assert text == FORD.replace("heavy woods", "clear")


def test_a_hexs_comment_turns_with_the_map_or_falls_off_with_it():
    scenario = typed(FORD)
    motion = Symmetry.HALF_TURN.of_map((8, 8))
    text = saved(Reshaping(scenario, motion, (8, 8)).after)
    assert line_with(text, "the sniper's nest") == '"0606": heavy woods'
    assert line_with(text, "the advance") == '- {at: "0808", to: "0807"}'
    cut = saved(Reshaping(scenario, motion, (4, 4)).after)
    assert "# About hex 0303 (removed): The copse" in cut
    assert line_with(cut, "a feint") == '- {letter: B, at: "0101"}'


def sprinkled(text, chance):
    """With numbered comments wherever one leaves the scenario as it was."""
    lines, scenario = text.split("\n"), typed(text)
    for number in sorted(chance.sample(range(len(lines)), 25), reverse=True):
        changed = lines.copy()
        if chance.random() < 0.5:
            changed[number] += f" # note {number}."
        else:
            changed.insert(
                number, " " * chance.randrange(12) + f"# note {number}." + chance.choice(["", "\n"])
            )
        try:
            if yaml.load("\n".join(changed), yaml.CBaseLoader) == yaml.load(text, yaml.CBaseLoader):
                lines = changed
        except yaml.YAMLError:
            continue
    assert typed("\n".join(lines)) == scenario
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_comments_anywhere_are_each_saved_once(sample, seed):
    text = sprinkled(sample.read_text(encoding="utf-8"), random.Random(seed))
    notes = sorted(re.findall(r"note \d+\.", text))
    written = saved(typed(text))
    assert len(notes) > 10 and sorted(re.findall(r"note \d+\.", written)) == notes
    assert "(removed)" not in written


def test_a_house_rule_at_its_usual_value_stays_with_its_comment():
    text = "rules:\n  based_on: warpath\n  terrain:\n    woods: {height: 4}  # as usual\ntable: {size: [48, 48]}\n"
    assert line_after(saved(typed(text)), "# as usual").strip() == "height: 4"
