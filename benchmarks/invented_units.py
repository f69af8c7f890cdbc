"""Unit files of made-up designs, about as long and as mixed as MegaMek's own."""

from collections.abc import Iterator
from random import Random

SYLLABLES = (
    "ar",
    "bel",
    "cor",
    "dun",
    "fal",
    "gri",
    "hal",
    "kes",
    "lor",
    "mar",
    "nov",
    "ost",
    "ran",
    "tur",
    "vik",
)
# Each with its slots and its ammunition.
WEAPONS = (
    ("Medium Laser", 1, ""),
    ("Small Laser", 1, ""),
    ("Large Laser", 2, ""),
    ("PPC", 3, ""),
    ("LRM 10", 2, "IS Ammo LRM-10"),
    ("SRM 6", 2, "IS Ammo SRM-6"),
    ("Autocannon/5", 4, "IS Ammo AC/5"),
)
ARM = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator", "Heat Sink"]
ENGINE = ["Fusion Engine"] * 3
FIXED_SLOTS = {
    "Left Arm": ARM,
    "Right Arm": ARM,
    "Left Torso": ["Heat Sink"] * 2,
    "Right Torso": ["Heat Sink"] * 2,
    "Center Torso": [*ENGINE, *["Gyro"] * 4, *ENGINE],
    "Head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
    "Left Leg": LEG,
    "Right Leg": LEG,
}
ARMOUR_CODES = ("LA", "RA", "LT", "RT", "CT", "HD", "LL", "RL", "RTL", "RTR", "RTC")
HISTORY = "It was built in small numbers, and served on many worlds. " * 12


def mech(random: Random, chassis: str, model: str) -> str:
    tons, walk = random.randrange(20, 101, 5), random.randint(3, 8)
    slots, listed = {place: list(fixed) for place, fixed in FIXED_SLOTS.items()}, []
    for place in list(slots)[:4]:
        for name, size, ammo in random.choices(WEAPONS, k=2):
            if len(slots[place]) + size < 12:
                slots[place] += [name] * size + ([ammo] if ammo else [])
                listed.append(f"{name}, {place}")
    lines = [
        f"chassis:{chassis}\nmodel:{model}\nConfig:Biped\ntechbase:Inner Sphere",
        f"era:{random.randint(2500, 3150)}\nrules level:{random.randint(1, 4)}\n",
        f"mass:{tons}\nengine:{tons * walk} Fusion Engine\nstructure:Standard\nmyomer:Standard\n",
        f"heat sinks:{random.randint(10, 18)} Single\nwalk mp:{walk}\njump mp:0\n\narmor:Standard(Inner Sphere)",
        *(f"{code} armor:{random.randint(3, 9)}" for code in ARMOUR_CODES),
        f"\nWeapons:{len(listed)}",
        *listed,
    ]
    for place, filled in slots.items():
        lines += [f"\n{place}:", *filled, *["-Empty-"] * (12 - len(filled))]
    return "\n".join([*lines, f"\noverview:{HISTORY}\nhistory:{HISTORY}\n"])


def vehicle(random: Random, chassis: str, model: str) -> str:
    carried = random.choices(WEAPONS, k=4)
    blocks = {
        "UnitType": "Tank",
        "Name": chassis,
        "Model": model,
        "year": random.randint(2500, 3150),
        "type": f"IS Level {random.randint(1, 3)}",
        "motion_type": random.choice(("Tracked", "Wheeled", "Hover")),
        "cruiseMP": random.randint(3, 9),
        "engine_type": 1,
        "armor": "\n".join(str(random.randint(10, 40)) for _ in range(5)),
        "Body Equipment": "\n".join(ammo for _, _, ammo in carried if ammo),
        "Front Equipment": carried[0][0],
        "Turret Equipment": "\n".join(name for name, _, _ in carried[1:]),
        "history": HISTORY,
        "tonnage": random.randrange(20, 51, 5),
    }
    return "".join(f"<{name}>\n{value}\n</{name}>\n\n" for name, value in blocks.items())


def unit_files(count: int) -> Iterator[tuple[str, bytes]]:
    """Each file's path and contents. Eleven in twenty are 'Mechs."""
    random = Random(1)
    for number in range(count):
        chassis = "".join(random.choices(SYLLABLES, k=3)).capitalize()
        model = f"{chassis[:3].upper()}-{number}"
        make, ending = (mech, "mtf") if number % 20 < 11 else (vehicle, "blk")
        yield f"set {number % 40}/{chassis} {model}.{ending}", make(random, chassis, model).encode()
