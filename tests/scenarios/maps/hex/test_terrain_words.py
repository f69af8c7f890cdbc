import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from defilade.scenarios.maps.hex.terrain import Feature, Terrain
from defilade.scenarios.maps.hex.terrain_words import KNOWN_NAMES, read_terrain, summary, write_terrain


def terrain(items, level=0, theme=""):
    """From MegaMek's notation."""
    parts = (item.split(":") for item in items.split())
    return Terrain(level, tuple(Feature(name, *map(int, numbers)) for name, *numbers in parts), theme)


@pytest.mark.parametrize(
    ("phrase", "meaning"),
    [
        ("clear", terrain("")),
        ("level -2, heavy woods", terrain("woods:2", -2)),
        ("ultra-heavy jungle height 1", terrain("jungle:3 foliage_elev:1")),
        ("torrent, water 0", terrain("water:0 rapids:2")),
        ("road", terrain("road:1")),
        ("road exits 0", terrain("road:1:0")),
        ("dirt road N SE NW", terrain("road:3:37")),
        ("pavement exits 64", terrain("pavement:1:64")),
        ("heavy building height 3 cf 90 S", terrain("building:3:8 bldg_elev:3 bldg_cf:90")),
        ("light bridge height 0 cf 15", terrain("bridge:1 bridge_elev:0 bridge_cf:15")),
        ("fuel_tank:1, fuel_tank_cf:15", terrain("fuel_tank:1 fuel_tank_cf:15")),
        ("building:2", terrain("building:2")),
        ("woods 7", terrain("woods:7")),
        ("moss:1:9", terrain("moss:1:9")),
        ('"Woods":1, "level":2', terrain("Woods:1 level:2")),
        ('cliff N, theme "Plaine 4"', terrain("cliff_top:1:1", theme="Plaine 4")),
    ],
)
def test_a_phrase_both_ways(phrase, meaning):
    assert read_terrain(phrase) == meaning
    assert write_terrain(meaning) == phrase


@pytest.mark.parametrize(
    ("phrase", "meaning"),
    [
        ("", terrain("")),
        (" Light_Woods ;LEVEL 1,", terrain("woods:1", 1)),
        ("Woods:2", terrain("woods:2")),
        ("depth 2", terrain("water:2")),
        ("bridge cf 90", terrain("bridge:2 bridge_elev:0 bridge_cf:90")),
        ("road s n", terrain("road:1:9")),
        ("theme: snow", terrain("", theme="snow")),
        ("building armor 5", terrain("building:2 bldg_elev:1 bldg_cf:40 bldg_armor:5")),
    ],
)
def test_a_loose_phrase(phrase, meaning):
    assert read_terrain(phrase) == meaning


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("hevy woods", "did you mean 'heavy woods'"),
        ("light woods rough", "put a comma between"),
        ("light woods, heavy woods", "woods is given twice"),
        ("heavy building 2", "'heavy building height 2' or 'level 2, heavy building'"),
        ("level high", "unknown terrain"),
        ("level 1.5", "whole number"),
        pytest.param("road" + " N" * 300, "too long", id="endless"),
        ("level 1000", "out of range"),
        ('theme "snow', "do not pair up"),
    ],
)
def test_a_wrong_phrase(phrase, cause):
    with pytest.raises(ValueError, match=cause):
        read_terrain(phrase)


def test_the_summary_leaves_out_what_does_not_matter_in_play():
    built = terrain("building:3:8 bldg_elev:3 bldg_cf:90 fluff:4", 1)
    assert summary(built) == "heavy building, 3 high, level 1"


NAMES = st.sampled_from(sorted(KNOWN_NAMES)) | st.sampled_from(["woods", "building", "bldg_elev", "bldg_cf"])
FEATURES = st.builds(
    Feature, NAMES | st.text(max_size=6), st.integers(-2, 9), st.none() | st.integers(-1, 70)
)


@settings(max_examples=200)
@given(st.lists(FEATURES, max_size=5), st.text(max_size=6), st.sampled_from(["", "snow"]))
def test_any_terrain_has_words(features, theme, usual_theme):
    ground = Terrain(1, tuple(features), theme)
    assert read_terrain(write_terrain(ground, usual_theme), usual_theme) == ground
