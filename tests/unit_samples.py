"""Small unit files in MegaMek's formats, of designs that are made up."""

import base64
import gzip

LOCATIONS = {
    "LA": "Left Arm",
    "RA": "Right Arm",
    "LT": "Left Torso",
    "RT": "Right Torso",
    "CT": "Center Torso",
    "HD": "Head",
    "LL": "Left Leg",
    "RL": "Right Leg",
}


def mtf(
    chassis="Heron", model="HRN-1", config="Biped", tech="Inner Sphere", mass=50, jump=0, more="", **slots
):
    """`mtf(RA=["Medium Laser"])`; `more` is further lines."""
    lists = (f"{name}:\n" + "\n".join([*slots.get(code, ()), "-Empty-"]) for code, name in LOCATIONS.items())
    head = f"chassis:{chassis}\nmodel:{model}\nConfig:{config}\nTechBase:{tech}\nMass:{mass}\n"
    return f"{head}Walk MP:5\nJump MP:{jump}\n{more}\n\n" + "\n\n".join(lists) + "\n"


def blk(**changes):
    """`blk(Turret_Equipment="PPC")`"""
    blocks = {"UnitType": "Tank", "Name": "Badger", "motion_type": "Wheeled", "cruiseMP": 4, "tonnage": 35.5}
    return "".join(
        f"<{name}>\n{value}\n</{name}>\n"
        for key, value in (blocks | changes).items()
        if (name := key.replace("_", " ") if key.endswith("Equipment") else key)
    )


LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
PLATES = "HD Armor:9\nCT Armor:20\nRTC Armor:6\nLT Armor:14\nRT Armor:14\nLA Armor:12\nRA Armor:12"


def fitted_mtf(config="Biped", **changes):
    """A 50-ton 'Mech of 5/8/2 with 11 heat sinks, whose slots are all in place."""
    slots = {
        "HD": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
        "CT": [*["Fusion Engine"] * 3, *["Gyro"] * 4, *["Fusion Engine"] * 3, "Jump Jet"],
        "LT": ["Heat Sink", "SRM 6", "SRM 6", "IS Ammo SRM-6 Inferno", "Endo Steel"],
        "RT": [*["Autocannon/5"] * 4, "IS Ammo AC/5", "IS Ammo AC/5"],
        "LA": ["Shoulder", "Upper Arm Actuator", "Medium Laser", "Medium Laser"],
        "RA": ["Shoulder", "Upper Arm Actuator"],
        "LL": [*LEG, "Small Laser", "Jump Jet"],
        "RL": LEG,
    }
    more = f"Heat Sinks:11 Single\n{PLATES}\nLL Armor:16\nRL Armor:16"
    return mtf(config=config, jump=2, more=more, **(slots | changes))


MUL = """<?xml version="1.0" encoding="UTF-8"?>
<unit>
  <entity chassis="Heron" model="HRN-1" hidden="true" deployment="3">
    <pilot name="Zoë Voss" gunnery="2" piloting="3"/>
  </entity>
  <entity chassis="Locust" model="LCT-1V" deployment="0"/>
  <entity chassis="Skimmer" model="" type="Hover">
    <crew><crewMember name="Ito" gunnery="5" piloting="6"/><crewMember name="Bell" gunnery="1"/></crew>
  </entity>
</unit>
"""


def entity(inside="", chassis="Heron", model="HRN-1", type="Biped"):
    return f'<entity chassis="{chassis}" model="{model}" type="{type}">\n{inside}\n</entity>\n'


def embedded(text, name="design.mtf"):
    """A whole unit file, as a force list holds it."""
    packed = base64.encodebytes(gzip.compress(text.encode())).decode()
    return f'<construction_data filename="{name}">\n{packed}</construction_data>'


def location(index, inside="", **points):
    """`location(1, Rear=2)`"""
    armour = "".join(f'<armor points="{left}" type="{kind}"/>' for kind, left in points.items())
    return f'<location index="{index}"> Loose text\n{armour}{inside}</location>'
