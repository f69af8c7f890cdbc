"""Missions, made in the window."""

from games import staged
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from defilade.editor.widgets.fields import ArrivalField
from defilade.scenarios.model.plan import ON_EVENT
from defilade.scenarios.model.sentences import sentence
from support import hex_scenario, unit
from user import press_button


def opened(user):
    red = [unit("0808", name="Rex"), unit("0708", name="Aid")]
    scenario = hex_scenario(None, (16, 17), Blue=[unit("0302", name="Ann")], Red=red).with_side(
        0, home="north"
    )
    user.open(staged(scenario, turns=6, objectives=[{"letter": "A", "at": "0505"}]))


def words(user):
    return [sentence(user.scenario, each) for each in user.scenario.all_conditions()]


def test_a_goal_becomes_the_first_of_several(user):
    def joined(dialog):
        dialog.half.setChecked(True)
        dialog.goal.setCurrentText("All of these goals")
        with user.answering(scan):
            press_button(dialog, "Add Goal…")
        press_button(dialog, "OK")

    def scan(dialog):
        dialog.goal.setCurrentText("Scan objectives")
        dialog.turn.setValue(3)
        press_button(dialog, "OK")

    opened(user)
    with user.answering(joined):
        user.choose("Scenario", "Add Victory Condition")
    assert words(user) == [
        "Blue wins if it destroys half of the enemy's units by turn 6, and scans all of the objectives by turn 3"
    ]


def test_scoring_each_turn_drops_the_turn_and_the_count(user):
    def scoring(dialog):
        dialog.goal.setCurrentText("Hold objectives")
        for field in (dialog.count, dialog.turn, dialog.points):
            field.setValue(2)
        dialog.each.setCurrentText("for each one")
        dialog.when.setCurrentText("Each turn")
        press_button(dialog, "OK")

    opened(user)
    with user.answering(scoring):
        user.choose("Scenario", "Add Scoring")
    assert words(user) == ["Each turn, Blue scores 2 points for each objective that it holds"]


def test_kills_score_by_value_and_a_zone_by_control(user):
    def kills(dialog):
        assert not dialog.per_worth.isVisible()
        dialog.half.setChecked(True)
        dialog.each.setCurrentText("by the units' value")
        dialog.per_worth.setValue(500)
        press_button(dialog, "OK")

    def zone(dialog):
        dialog.each.setCurrentText("by the units' value")
        dialog.goal.setCurrentText("Control a zone")
        press_button(dialog, "OK")

    opened(user)
    user.open(staged(user.scenario, zones=[{"name": "Ridge", "kind": "scoring", "hexes": "0505 0506"}]))
    for answer in (kills, zone):
        with user.answering(answer):
            user.choose("Scenario", "Add Scoring")
    assert words(user) == [
        "At the end, Blue scores 1 point for every full 500 BV of the enemy's units that it destroys",
        "At the end, Blue scores 1 point if it controls Ridge",
    ]


def test_an_event_makes_its_units_wait_and_gives_a_way_out(user):
    def event(dialog):
        assert dialog.sentence.text().startswith("Tick the units that arrive")
        dialog.arrive.item(2).setCheckState(Qt.CheckState.Checked)
        dialog.withdraw.item(0).setCheckState(Qt.CheckState.Checked)
        press_button(dialog, "OK")

    opened(user)
    with user.answering(event):
        user.choose("Scenario", "Add Event")
    (way_out,) = user.scenario.exit_zones("Blue")
    assert (user.scenario.unit("Aid").arrives, way_out.edge) == (ON_EVENT, "north")


def test_a_turn_of_arrival_steps_down_to_an_event(qtbot):
    qtbot.addWidget(field := ArrivalField(1))
    QTest.keyClick(field, Qt.Key.Key_Down)
    assert (field.text(), field.value()) == ("event", ON_EVENT)
    field.selectAll()
    QTest.keyClicks(field, "12")
    assert field.value() == 12


def test_start_from_is_one_step_to_undo(user):
    def choose(dialog):
        dialog.job.wait()
        assert dialog.missions.count() == 8
        assert "gains one at A, B and C" in dialog.changes.text()
        dialog.attacker.setCurrentText("Red")
        press_button(dialog, "Use Mission")

    opened(user)
    before = user.scenario
    with user.answering(choose):
        user.choose("Scenario", "Start From")
    assert words(user)[0] == "At the end, Red scores 3 points for each marked building that it destroys"
    user.key("Ctrl+Z")
    assert user.scenario == before
