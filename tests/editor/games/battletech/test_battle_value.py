from defilade.editor.forces.force_list import ForceListDialog
from defilade.editor.games.battletech.unit_dialog import BattleTechUnitDialog
from support import hex_scenario, unit


def test_the_form_keeps_a_value_and_takes_another(user):
    scenario = hex_scenario(Blue=[unit("0101", name="A", bv=1000)])
    dialog = BattleTechUnitDialog(user.window, scenario, scenario.unit("A"))
    assert dialog.value().bv == 1000
    dialog.fields["battle_value"].setValue(1200)
    assert dialog.value().bv == 1200


def test_the_force_list_follows_the_skills_and_says_who_has_no_value(user):
    scenario = hex_scenario(Blue=[unit("0101", name="A", bv=1000), unit("0102", name="B")])
    dialog = ForceListDialog(user.window, scenario)
    dialog.fields["A"]["gunnery"].setValue(3)
    assert [shown.text() for shown in dialog.values.values()] == ["1,200", "none"]
