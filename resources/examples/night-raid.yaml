defilade: 1
name: Night raid
description: >-
  'Mechs, helicopters and infantry cross a river by moonlight to seize a town's depot.
  The garrison waits behind walls, searchlights and guns.
rules: total-warfare
turns: 6
conditions:
  light: full_moon
briefing: |
  # Night raid
  The Raiders win by holding the depot at the end of round 6, or by destroying both of the Garrison's 'Mechs. The Garrison
  wins by destroying two of the Raiders' three 'Mechs. Otherwise the points decide: each round, the square scores 2 and the
  depot scores 1 for the side with more units within one hex of it.

  The moon is full. The dark adds 2 to a shot unless its target is lit, and 1 MP to each hex that a unit enters on the ground.
  A searchlight saves that MP and lights the enemy, but it also lights the unit that carries it.
game_master: |
  The Depot Guard is hidden on the ground floor of the depot, in 1712. Mines lie at the foot of the bridge ramp, in 1309 and
  1408, and in the west street, in 1505, 1513 and 1514.
map:
  size: [24, 18]
  hexes:
    "0109": road SE NW
    "0207": light woods
    "0209": road NE NW
    "0216": rough
    "0304": light woods
    "0309": road SE SW
    "0312": light woods
    "0402": heavy woods
    "0403": light woods
    "0409": road NE NW
    "0414": light woods
    "0502": light woods
    "0503": light woods
    "0508": level 1
    "0509": level 1, road NE SW
    "0510": level 1
    "0514": heavy woods
    "0515": light woods
    "0604": rough
    "0607": level 1
    "0608": level 2, road SE SW
    "0609": level 2
    "0610": level 1
    "0613": light woods
    "0614": heavy woods
    "0615": light woods
    "0705": light woods
    "0707": level 1
    "0708": level 3
    "0709": level 3, road NE NW
    "0710": level 1
    "0713": light woods
    "0714": light woods
    "0715": light woods
    "0717": light woods
    "0802": swamp
    "0805": light woods
    "0807": level 1
    "0808": level 3, road SE SW
    "0809": level 3
    "0810": level 1
    "0811": rough
    "0901": water 1
    "0902": water 1
    "0903": water 1
    "0907": water 1
    "0908": water 1
    "0909": heavy bridge height 3 cf 90 NE NW, water 1
    "0910": water 1
    "0911": water 1
    "0913": water 1
    "0914": water 1
    "0915": swamp
    "0916": swamp
    "1001": water 2
    "1002": water 2
    "1003": water 2
    "1004": water 1
    "1005": water 1
    "1006": water 1
    "1007": water 2
    "1008": heavy bridge height 3 cf 90 SE SW, water 2
    "1009": water 2
    "1010": water 2
    "1011": water 2
    "1012": water 1
    "1013": water 1
    "1014": water 1
    "1015": water 1
    "1016": water 1
    "1017": swamp
    "1108": level 2
    "1109": level 3, road NE NW
    "1110": level 2
    "1115": water 2
    "1116": water 2
    "1117": water 2
    "1118": water 1
    "1202": light woods
    "1205": rough
    "1208": level 2, road SE SW
    "1209": level 2
    "1213": light woods
    "1302": light woods
    "1303": light woods
    "1307": heavy building height 2 cf 90 NE SE
    "1308": level 1
    "1309": level 1, road NE NW
    "1315": light woods
    "1316": heavy woods
    "1403": light building height 1 cf 15 S
    "1404": light building height 1 cf 15 N
    "1406": heavy building height 2 cf 90 S SW
    "1407": heavy building height 2 cf 90 N NW
    "1408": road SE SW
    "1410": medium building height 2 cf 40 S
    "1411": medium building height 2 cf 40 N S
    "1412": medium building height 2 cf 40 N
    "1413": light building height 1 cf 15 S
    "1414": light building height 1 cf 15 N
    "1416": light woods
    "1417": light woods
    "1501": road N S
    "1502": road N S
    "1503": road N S
    "1504": road N S
    "1505": road N NE S
    "1506": road N S
    "1507": road N S
    "1508": road N S
    "1509": road N NE S NW
    "1510": road N S
    "1511": road N S
    "1512": road N S
    "1513": road N S
    "1514": road N SE
    "1603": medium building height 2 cf 40 NE
    "1604": road NE SW
    "1605": heavy building height 4 cf 90 NE SE S
    "1606": heavy building height 4 cf 90 N NE
    "1608": pavement, road SE SW
    "1609": pavement
    "1610": pavement
    "1612": hardened building height 2 cf 120 NE SE
    "1614": road SE NW
    "1615": light building height 1 cf 15 SE
    "1703": medium building height 2 cf 40 NE SW
    "1704": road SE SW
    "1705": heavy building height 4 cf 90 S SW
    "1706": heavy building height 4 cf 90 N SW NW
    "1708": pavement
    "1709": pavement, road NE NW
    "1710": pavement
    "1711": pavement
    "1712": hardened building height 2 cf 120 SE S SW
    "1713": hardened building height 2 cf 120 N NE NW
    "1715": road NE NW
    "1716": light building height 1 cf 15 NW
    "1802": medium building height 2 cf 40 SW
    "1804": road SE NW
    "1805": heavy building height 3 cf 90 S
    "1806": heavy building height 3 cf 90 N
    "1808": pavement, road SE SW
    "1809": pavement
    "1810": pavement
    "1812": hardened building height 2 cf 120 SW NW
    "1814": road NE SW
    "1816": light building height 1 cf 15
    "1905": road S NW
    "1906": road N S
    "1907": road N S
    "1908": road N S
    "1909": road N NE S NW
    "1910": road N S
    "1911": road N S
    "1912": road N S
    "1913": road N S
    "1914": road N SE SW
    "2004": light building height 1 cf 15
    "2006": heavy building height 3 cf 90 SE S
    "2007": heavy building height 3 cf 90 N NE
    "2008": road SE SW
    "2010": medium building height 2 cf 40 SE S
    "2011": medium building height 2 cf 40 N NE
    "2014": road SE NW
    "2015": light building height 1 cf 15
    "2102": level 1
    "2103": level 1
    "2104": level 1
    "2107": heavy building height 3 cf 90 SW NW
    "2109": road NE NW
    "2111": medium building height 2 cf 40 SW NW
    "2113": light building height 1 cf 15 SE
    "2115": road S NW
    "2116": road N S
    "2117": road N S
    "2118": road N S
    "2201": level 1
    "2202": level 3
    "2203": level 3
    "2204": level 1
    "2207": medium building height 2 cf 40 NE
    "2208": road SE SW
    "2210": light building height 1 cf 15 NE
    "2211": light building height 1 cf 15
    "2213": light building height 1 cf 15 NW
    "2217": light woods
    "2301": light woods
    "2302": level 1
    "2303": level 2
    "2304": level 2
    "2305": level 1
    "2307": medium building height 2 cf 40 SW
    "2309": road NE NW
    "2310": light building height 1 cf 15 SW
    "2312": light building height 1 cf 15
    "2316": light woods
    "2317": light woods
    "2402": level 1, light woods
    "2403": level 1
    "2404": level 1
    "2408": road SE SW
    "2417": heavy woods
sides:
  - name: Raiders
    home: west
    briefing: |
      Your infantry has slipped across the river, and waits in the woods south-west of the depot.

      - The bridge is the only dry crossing, and it bears any one of your units. The hovercraft can pass under it.
      - Jumping and flying cost nothing extra in the dark.
      - The light and medium roofs will not bear your 'Mechs. The heavy roofs and the depot's will.
      - You cannot shoot from outside at infantry in a building. Fire at the building, or send your own infantry in.
    units:
      - {name: Wolverine, design: Wolverine WVR-6R, at: "0309", facing: SE}
      - {name: Griffin, design: Griffin GRF-1N, at: "0307", facing: SE}
      - {name: Shadow Hawk, design: Shadow Hawk SHD-2H, at: "0311", facing: NE}
      - {name: Savannah Master, design: Savannah Master Hovercraft, at: "0214", facing: NE}
      - {name: Ferret, design: Ferret Light Scout VTOL, at: "0204", facing: SE, elevation: 3}
      - {name: Warrior, design: Warrior Attack Helicopter H-7, at: "0205", facing: SE, elevation: 3}
      - {name: Jump Platoon, design: Jump Platoon (MG), at: "1316"}
      - {name: Elementals, design: "Elemental Battle Armor [Laser](Sqd5)", at: "1315"}
  - name: Garrison
    home: east
    briefing: |
      The Lookouts are on the top floor of the town hall. They can spot for the Catapult, which stands out of sight behind it.

      - The Turret and the Vedette have their searchlights on, so shots at them take no penalty for the dark.
      - The Turret falls with the building under it, which has a CF of 90.
      - Your mines do not know friend from foe. Keep out of 1309, 1408, 1505, 1513 and 1514.
      - The Depot Guard is hidden. It gets a point-blank shot when an enemy moves next to it.
    units:
      - {name: Catapult, design: Catapult CPLT-C1, at: "2106", facing: SW}
      - {name: Hunchback, design: Hunchback HBK-4G, at: "1811", facing: NW}
      - {name: Vedette, design: Vedette Medium Tank, at: "1509", facing: SW, searchlight: true}
      - {name: Lookouts, design: Foot Platoon (Rifle), at: "1605", elevation: 3}
      - {name: Rifles, design: Foot Platoon (Rifle), at: "1411", elevation: 1}
      - {name: Depot Guard, design: Foot Platoon (Rifle), at: "1712", elevation: 0, hidden: true}
      - {name: Armoured Squad, design: "IS Standard Battle Armor [LRR](Sqd5)", at: "2010", elevation: 0}
      - {name: Turret, design: AC/10 Turret (Dual), at: "1407", facing: SW, searchlight: true}
zones:
  - {name: West bank, side: Raiders, edge: west, depth: 3}
  - {name: South wood, side: Raiders, hexes: 1315 1316 1416 1417}
  - name: The town
    side: Garrison
    hexes: >-
      1403 1404 1405 1406 1407 1408 1409 1410 1411 1412 1413 1503 1504 1505 1506 1507 1508 1509 1510 1511 1512 1513
      1514 1603 1604 1605 1606 1607 1608 1609 1610 1611 1612 1613 1703 1704 1705 1706 1707 1708 1709 1710 1711 1712
      1713 1714 1803 1804 1805 1806 1807 1808 1809 1810 1811 1812 1813 1903 1904 1905 1906 1907 1908 1909 1910 1911
      1912 1913 1914 2003 2004 2005 2006 2007 2008 2009 2010 2011 2012 2013 2105 2106 2107 2108 2109 2110 2111 2112
      2113 2205 2206 2207 2208 2209 2210 2211 2212
objectives:
  - {letter: A, name: The square, at: "1709", radius: 1, points: 2}
  - {letter: B, name: The depot, at: "1713", radius: 1}
victory:
  - {side: Raiders, goal: hold, objectives: [B]}
  - {side: Raiders, goal: destroy, units: [Catapult, Hunchback]}
  - {side: Garrison, goal: destroy, units: [Wolverine, Griffin, Shadow Hawk], count: 2}
labels:
  - {text: Town hall, at: "1704"}
minefields:
  - {side: Garrison, density: 20, hexes: 1309 1408 1505 1513 1514}
