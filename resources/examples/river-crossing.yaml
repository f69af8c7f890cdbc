defilade: 1
name: River crossing
description: >-
  A raiding lance must get over the river, by the bridge or by the ford.
  The garrison waits in the woods and the hamlet on the far bank.
rules: total-warfare
turns: 8
briefing: |
  # River crossing
  A raiding lance has reached the river at dawn. There are two ways over: the **bridge**, and the **ford** to the south.

  The raiders win by holding both at the end of turn 8, or by getting two 'Mechs off the east edge.
  The garrison wins by destroying two of them.
game_master: |
  For a harder raid, let the Locust start hidden on the south-east hill.
map:
  size: [22, 15]
  hexes:
    '0101': level 1
    '0102': level 2
    '0103': level 1
    '0104': level 1
    '0109': road NE SW
    '0111': light woods
    '0112': heavy woods
    '0113': light woods
    '0201': level 2
    '0202': level 2
    '0203': level 1
    '0204': level 1, light woods
    '0208': road NE SW
    '0210': light woods
    '0211': light woods
    '0212': heavy woods
    '0301': level 1
    '0302': level 3
    '0303': level 2
    '0304': level 1
    '0305': level 1
    '0308': road SE SW
    '0311': light woods
    '0313': level 1
    '0314': level 1
    '0401': level 2
    '0402': level 3
    '0403': level 2, rough
    '0404': level 1
    '0408': road NE NW
    '0412': level 1
    '0413': level 1
    '0414': level 1
    '0501': level 1
    '0502': level 2
    '0503': level 2, light woods
    '0504': level 1
    '0505': level 1
    '0508': road NE SW
    '0510': rough
    '0512': level 1
    '0513': level 2
    '0514': level 1
    '0601': level 1
    '0602': level 2
    '0603': level 1
    '0604': level 1
    '0605': rough
    '0607': road NE SW
    '0611': level 1
    '0612': level 2
    '0613': level 1
    '0702': level 1
    '0703': level 1
    '0704': level 1
    '0705': rough
    '0707': road SE SW
    '0712': level 1
    '0713': level 1
    '0714': light woods
    '0802': level 1
    '0806': light woods
    '0807': road SE NW
    '0811': light woods
    '0901': light woods
    '0902': heavy woods
    '0903': heavy woods
    '0904': light woods
    '0905': light woods
    '0908': road NE S NW
    '0909': dirt road N SE
    '0912': light woods
    '1002': light woods
    '1003': heavy woods
    '1004': light woods
    '1007': road NE SW
    '1008': light woods
    '1009': dirt road SE NW
    '1013': swamp
    '1014': swamp
    '1107': road NE SW
    '1109': water 1
    '1110': water 0
    '1111': water 1
    '1113': water 1
    '1114': water 1
    '1115': swamp
    '1202': water 1
    '1203': water 1, rapids
    '1204': water 1
    '1206': road NE SW
    '1207': water 1
    '1208': water 1
    '1210': dirt road SE NW
    '1211': water 1
    '1212': water 1
    '1213': water 2
    '1214': water 1
    '1215': water 1
    '1301': water 1
    '1302': water 1
    '1305': water 1
    '1306': water 1, medium bridge NE SW
    '1307': water 1
    '1311': dirt road NE NW
    '1312': water 1
    '1313': water 2
    '1314': water 2
    '1315': water 2
    '1402': light woods
    '1405': road NE SW
    '1407': light woods
    '1410': dirt road NE SW
    '1412': water 1
    '1413': water 2
    '1414': water 2
    '1415': water 2
    '1501': heavy woods
    '1502': heavy woods
    '1503': light woods
    '1505': road SE SW
    '1507': heavy woods
    '1508': light woods
    '1510': dirt road NE SW
    '1513': water 1
    '1514': water 1
    '1515': water 1
    '1601': light woods
    '1604': light building
    '1605': road SE NW
    '1606': light building height 2
    '1608': dirt road NE S
    '1609': dirt road N SW
    '1611': rough
    '1612': rough
    '1614': swamp
    '1705': light building
    '1706': road SE S NW
    '1707': dirt road N S
    '1708': dirt road N SW
    '1711': level 1
    '1712': level 1
    '1713': level 1
    '1801': level 1
    '1804': light building
    '1806': road NE NW
    '1807': medium building height 2 NE
    '1808': planted fields
    '1809': planted fields
    '1810': level 1
    '1811': level 2
    '1812': level 1, light woods
    '1813': level 1
    '1901': level 1
    '1902': level 1
    '1906': road SE SW
    '1907': medium building height 2 SW
    '1908': planted fields
    '1909': planted fields
    '1910': level 1
    '1911': level 2
    '1912': level 2
    '1913': level 2
    '1914': level 1
    '2001': level 1
    '2002': level 1, rough
    '2006': road SE NW
    '2008': planted fields
    '2010': level 1, light woods
    '2011': level 2
    '2012': level 3
    '2013': level 2
    '2014': level 1
    '2101': level 2
    '2102': level 2
    '2103': level 1
    '2105': light woods
    '2107': road SE NW
    '2110': level 1
    '2111': level 1, light woods
    '2112': level 2
    '2113': level 3
    '2114': level 1
    '2115': level 1
    '2201': level 2
    '2202': level 1
    '2203': level 1
    '2204': light woods
    '2207': road SE NW
    '2210': level 1
    '2211': level 1, heavy woods
    '2212': level 2
    '2213': level 2
    '2214': level 1
    '2215': level 1
sides:
  - name: Raiders
    home: west
    briefing: |
      The Hunchback is deadly within three hexes, and can do nothing beyond nine. Keep the river between you.
    units:
      - {name: Wolverine, design: Wolverine WVR-6R, at: '0709', facing: NE}
      - {name: Griffin, design: Griffin GRF-1N, at: '0504', facing: SE}
      - {name: Shadow Hawk, design: Shadow Hawk SHD-2H, at: '0310', facing: NE}
  - name: Garrison
    home: east
    briefing: |
      They must come to you. A 'Mech in the water cannot run, so make them choose between wading and the bridge.
    units:
      - {name: Thunderbolt, design: Thunderbolt TDR-5S, at: '1508', facing: SW}
      - {name: Hunchback, design: Hunchback HBK-4G, at: '1706', facing: NW}
      - {name: Locust, design: Locust LCT-1V, at: '1811', facing: NW}
zones:
  - {name: West bank, side: Raiders, edge: west, depth: 7}
  - name: The hamlet
    side: Garrison
    hexes: >-
      1406 1407 1408 1506 1507 1508 1509 1605 1606 1607 1608 1609 1610 1706 1707 1708 1709 1710 1711 1806
      1807 1808 1809 1810 1811 1908 1909 1910 1911 2008 2009 2010
  - {name: East road, kind: exit, side: Raiders, edge: east, depth: 1}
objectives:
  - {letter: A, name: The bridge, at: '1306', points: 2}
  - {letter: B, name: The ford, at: '1110'}
victory:
  - {side: Raiders, goal: hold}
  - {side: Raiders, goal: exit, zone: East road, count: 2}
  - {side: Garrison, goal: destroy, count: 2}
