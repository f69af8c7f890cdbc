from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from support import at, hex_scenario


def test_a_zone_is_shown_and_edited_by_its_numbers(user):
    user.open(hex_scenario({"0303": "deployment_zone:1:261"}))
    user.click("0303")
    inspector = user.editor.inspector
    assert inspector.features.findChild(QLineEdit, "deployment_zone").text() == "1, 3, 9"
    for typed, mask in (("40", 261), ("2 and 5", 18)):
        field = inspector.features.findChild(QLineEdit, "deployment_zone")
        field.selectAll()
        QTest.keyClicks(field, typed)
        QTest.keyClick(field, Qt.Key.Key_Return)
        assert user.scenario.map[at("0303")].get("deployment_zone").exits == mask
        assert ("use 1 to 31" in inspector.error.text()) == (typed == "40")
