defilade: 1
name: Dust town
description: >-
  Armour holds a desert town and its fuel depot.
  The attackers can fire from the mesa, rush the road, or race up the dry wash.
rules: core
turns: 10
briefing: |
  # Dust town
  The militia's fuel keeps a whole province moving. The attackers win by holding the **crossroads** and the **depot** at the
  end of turn 10. The militia wins if two of its units are still fighting by then, or if it destroys the Marauder.
game_master: |
  The fuel tanks count as buildings. Agree beforehand whether they explode.
map:
  size: [24, 17]
  theme: desert
  hexes:
    '0101': level 1
    '0102': level 1
    '0103': level 2
    '0104': level 2
    '0105': level 2
    '0106': level 1
    '0110': road SE NW
    '0113': level -1, sand
    '0114': level -1, sand
    '0201': level 1
    '0202': level 3
    '0203': level 3
    '0204': level 3
    '0205': level 2
    '0206': level 1
    '0210': road SE NW
    '0213': level -1, sand
    '0301': level 1
    '0302': level 1
    '0303': level 3
    '0304': level 3
    '0305': level 3
    '0306': level 1
    '0307': rough
    '0311': road NE NW
    '0313': level -1, sand
    '0314': level -1, sand
    '0401': level 1
    '0402': level 3
    '0403': level 3
    '0404': level 3, cliff SE S
    '0405': level 1
    '0410': road NE SW
    '0413': level -1, sand
    '0414': level -1, sand
    '0502': level 1
    '0503': level 3, cliff NE SE
    '0504': level 3, cliff SE S
    '0505': level 1
    '0506': rough
    '0510': road NE SW
    '0514': level -1, sand
    '0515': level -1, sand
    '0602': level 1
    '0603': level 1
    '0604': level 1
    '0605': rough
    '0609': road NE SW
    '0612': rough
    '0615': level -1, sand
    '0703': level 1
    '0704': rough
    '0709': road NE SW
    '0712': rough
    '0715': level -1, sand
    '0716': level -1, sand
    '0808': road NE SW
    '0810': light jungle
    '0811': light jungle
    '0812': light jungle
    '0815': level -1, sand
    '0816': level -1, sand
    '0901': sand
    '0902': sand
    '0908': road SE SW
    '0911': water 1
    '0912': water 1
    '0913': light jungle
    '0916': level -1, sand
    '0917': level -1, sand
    '1001': sand
    '1002': sand
    '1006': light building
    '1008': road SE NW
    '1012': light jungle
    '1016': level -1, sand
    '1017': level -1, sand
    '1101': sand
    '1102': sand
    '1105': medium building height 2 SE S, pavement
    '1106': medium building height 2 N NE SE, pavement
    '1107': pavement
    '1108': pavement
    '1109': pavement, road SE NW
    '1110': medium building SE, pavement
    '1201': sand
    '1205': medium building height 2 S SW NW, pavement
    '1206': medium building height 2 N NW, pavement
    '1207': light building NE, pavement
    '1208': pavement
    '1209': pavement, road SE NW
    '1210': medium building S NW, pavement
    '1211': medium building N, pavement
    '1212': light building
    '1301': road N S
    '1302': road N S
    '1303': road N SE
    '1304': light building
    '1305': pavement
    '1306': light building height 2, pavement
    '1307': light building SW, pavement
    '1308': pavement
    '1309': pavement
    '1310': medium rubble, pavement, road SE NW
    '1311': light building, pavement
    '1312': road NE S
    '1313': road N S
    '1314': road N S
    '1315': road N S
    '1316': road N S
    '1317': road N S
    '1403': road S NW
    '1404': road N S
    '1405': pavement, road N S
    '1406': pavement, road N S
    '1407': pavement, road N S
    '1408': pavement, road N S
    '1409': pavement, road N S
    '1410': pavement, road N NE S NW
    '1411': pavement, road N SW
    '1505': heavy building height 3 SE S, pavement
    '1506': heavy building height 3 N NE, pavement
    '1507': medium building SE, pavement
    '1508': pavement
    '1509': pavement
    '1510': pavement, road NE SW
    '1511': hardened building height 2 SE S, pavement
    '1512': hardened building height 2 N NE, pavement
    '1513': light building
    '1516': sand
    '1517': sand
    '1604': rubble
    '1605': heavy building height 3 SW NW, pavement
    '1606': pavement
    '1607': medium building NW, pavement
    '1608': pavement
    '1609': pavement, road NE SW
    '1610': pavement
    '1611': hardened building height 2 SW NW, pavement
    '1612': rubble
    '1616': sand
    '1617': sand
    '1706': medium rubble, heavy smoke
    '1707': pavement
    '1708': pavement
    '1709': pavement, road SE SW
    '1710': light building S, pavement
    '1711': light building N, pavement
    '1716': sand
    '1717': sand
    '1801': level 1
    '1805': light smoke
    '1807': light building
    '1809': pavement, road SE NW
    '1810': pavement
    '1811': pavement
    '1901': level 1
    '1905': light smoke
    '1910': pavement, road SE NW
    '1911': fuel tank height 2 SE, pavement
    '1912': fuel tank, pavement
    '1914': rough
    '2001': level 1
    '2002': rough
    '2010': pavement, road SE NW
    '2011': fuel tank height 2 NW, pavement
    '2013': rough
    '2014': level 1
    '2015': level 1
    '2101': level 1
    '2102': level 1
    '2111': road NE NW
    '2113': rough
    '2114': level 1
    '2115': level 1
    '2116': level 1
    '2201': level 1
    '2202': level 1
    '2210': road NE SW
    '2213': level 1
    '2214': level 2
    '2215': level 2
    '2216': level 1
    '2301': level 1
    '2302': level 1
    '2310': road NE SW
    '2313': level 1
    '2314': level 2
    '2315': level 2
    '2316': level 1
    '2317': level 1
    '2401': level 1
    '2409': road NE SW
    '2412': level 1
    '2413': level 1
    '2414': level 2
    '2415': level 2
    '2416': level 1
    '2417': level 1
sides:
  - name: Attackers
    home: west
    briefing: |
      The Catapult sees most of the town from the mesa. The dry wash is too shallow to hide a 'Mech: the
      Rifleman sees all of it, so the Commando must trust to its speed.
    units:
      - {name: Marauder, design: Marauder MAD-3R, at: '0509', facing: NE}
      - {name: Catapult, design: Catapult CPLT-C1, at: '0404', facing: SE}
      - {name: Commando, design: Commando COM-2D, at: '0515', facing: NE}
  - name: Militia
    home: east
    briefing: |
      A tank's low hull hides behind a building that a 'Mech would stand above.
    units:
      - {name: Rifleman, design: Rifleman RFL-3N, at: '1508', facing: SW}
      - {name: Vedette, design: Vedette Medium Tank, at: '1208', facing: NW}
      - {name: Schrek, design: Schrek PPC Carrier, at: '1404', facing: SW}
      - {name: Savannah Master, design: Savannah Master Hovercraft, at: '1713', facing: SW}
zones:
  - {name: Open desert, side: Attackers, edge: west, depth: 5}
  - name: The town
    side: Militia
    hexes: >-
      1106 1107 1108 1109 1205 1206 1207 1208 1209 1210 1211 1212 1305 1306 1307 1308 1309 1310 1311 1312
      1313 1404 1405 1406 1407 1408 1409 1410 1411 1412 1413 1505 1506 1507 1508 1509 1510 1511 1512 1513
      1514 1605 1606 1607 1608 1609 1610 1611 1612 1613 1706 1707 1708 1709 1710 1711 1712 1713 1809 1810
      1811 1812
objectives:
  - {letter: A, name: The crossroads, at: '1410', radius: 1}
  - {letter: B, name: The depot, at: '1811', radius: 1, points: 2}
victory:
  - {side: Attackers, goal: hold}
  - {side: Militia, goal: destroy, units: [Marauder]}
  - {side: Militia, goal: survive, count: 2}
labels:
  - {text: Dry wash, at: '0816'}
