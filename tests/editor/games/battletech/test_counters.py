from defilade.editor.games.battletech.counters import repeats
from support import hex_scenario, unit


def test_a_counters_number_follows_the_number_in_its_name():
    first, second = (
        unit(at, design="Locust LCT-1V", name=name) for at, name in (("0101", "Locust"), ("0303", "Locust 2"))
    )
    assert repeats(hex_scenario(Blue=[second], Red=[first])) == {"Locust 2": 2}
