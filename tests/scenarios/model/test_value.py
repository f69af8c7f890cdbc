import pickle

import pytest
from pydantic import ValidationError

from support import hex_scenario, unit


def mech():
    return next(hex_scenario(Blue=[unit("0101")]).units())


def test_replace_refuses_a_field_that_is_not_there():
    with pytest.raises(TypeError, match="BattleTechUnit has no field 'wlak'"):
        mech().replace(wlak=3)


def test_under_test_replace_refuses_a_wrong_value():
    with pytest.raises(ValidationError):
        mech().replace(walk="fast")


def test_equal_rules_hash_alike_and_a_changed_copy_does_not():
    movement = hex_scenario().rules.movement
    first_hash = hash(movement)
    sent = pickle.loads(pickle.dumps(movement))
    assert (sent, hash(sent)) == (movement, first_hash)
    changed = movement.replace(turn=movement.turn + 1)
    assert changed != movement and hash(changed) != first_hash
