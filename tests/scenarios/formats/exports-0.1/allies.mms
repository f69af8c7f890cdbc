MMSVersion: 2
name: Allies
description: ""
map: allies.board
singleplayer: false
FixedGameOptions: false
options:
  "off": [check_victory]
factions:
  - name: Blue
    team: 1
    fleefrom: {rectangle: [[1, 1], [8, 1]]}
    units:
      - fullname: Locust LCT-1V
        id: 101
        at: [1, 1]
        facing: 0
        crew: {gunnery: 4, piloting: 5}
      - fullname: Commando COM-2D
        id: 102
        at: [2, 1]
        facing: 0
        crew: {gunnery: 4, piloting: 5}
    victory:
      - trigger:
          type: and
          triggers:
            - {type: roundend, round: 4}
            - type: and
              triggers:
                - type: positions
                  area:
                    circle: {center: [4, 4], radius: 0}
                  player: Blue
                  atleast: 1
                  atLeast: 1
                - type: positions
                  area:
                    circle: {center: [4, 4], radius: 0}
                  units: [104]
                  atmost: 0
      - trigger:
          type: and
          triggers:
            - {type: roundend, round: 4}
            - {type: activeunits, units: [102], atleast: 1, atLeast: 1}
    objectives:
      - {name: A (Hilltop), at: [3, 3], controlRadius: 0, vp: 1}
      - {name: B (Hill), at: [3, 3], controlRadius: 2, vp: 1}
  - name: Green
    team: 1
    units:
      - fullname: Hunchback HBK-4G
        id: 103
        at: [4, 4]
        facing: 0
        crew: {gunnery: 4, piloting: 5}
  - name: Red
    team: 2
    units:
      - fullname: Griffin GRF-1N
        id: 104
        at: [8, 8]
        facing: 0
        crew: {gunnery: 4, piloting: 5}
messages:
  - header: Victory
    text: |
      - Objective A (Hilltop) is at 0404.
      - Objective B (Hill) is at 0404, and reaches 2 hexes.
      - Blue wins if it holds objective A at the end of turn 4.
      - Blue wins if it still has Courier at the end of turn 4.
      - The game ends after turn 4.
    trigger: {type: gamestart}
end:
  - trigger: {type: battlefieldcontrol}
  - trigger: {type: roundend, round: 4}
defilade:
  defilade: 1
  name: Allies
  rules: total-warfare
  turns: 4
  sides:
    - name: Blue
      team: 1
      units:
        - name: Scout
          design: Locust LCT-1V
          at: "0101"
          kind: mech
          tons: 20
          walk: 8
          jump: 0
          torso_jets: 0
          armour: {HD: 8, CT: 10, LT: 8, RT: 8, LA: 4, RA: 4, LL: 8, RL: 8, CTR: 2, LTR: 2, RTR: 2}
          weapons:
            - {name: Medium Laser}
            - {name: Machine Gun, mount: LA}
            - {name: Machine Gun, mount: RA}
        - name: Courier
          design: Commando COM-2D
          at: "0201"
          kind: mech
          tons: 25
          walk: 6
          jump: 0
          torso_jets: 0
          armour: {HD: 6, CT: 8, LT: 6, RT: 6, LA: 6, RA: 6, LL: 8, RL: 8, CTR: 4, LTR: 3, RTR: 3}
          weapons:
            - {name: SRM 6}
            - {name: SRM 4, mount: RA}
            - {name: Medium Laser, mount: LA}
    - name: Green
      team: 1
      units:
        - name: Guard
          design: Hunchback HBK-4G
          at: "0404"
          kind: mech
          tons: 50
          walk: 4
          jump: 0
          torso_jets: 0
          armour: {HD: 9, CT: 26, LT: 20, RT: 20, LA: 16, RA: 16, LL: 20, RL: 20, CTR: 5, LTR: 4, RTR: 4}
          weapons:
            - {name: AC/20, mount: RT}
            - {name: Medium Laser, mount: LA}
            - {name: Medium Laser, mount: RA}
            - {name: Small Laser, mount: HD}
    - name: Red
      team: 2
      units:
        - name: Raider
          design: Griffin GRF-1N
          at: "0808"
          kind: mech
          tons: 55
          walk: 5
          jump: 5
          torso_jets: 5
          armour: {HD: 9, CT: 20, LT: 20, RT: 20, LA: 14, RA: 14, LL: 18, RL: 18, CTR: 7, LTR: 6, RTR: 6}
          weapons:
            - {name: PPC, mount: RA}
            - {name: LRM 10, mount: RT}
  zones:
    - {name: North road, kind: exit, side: Blue, edge: north, depth: 1}
  objectives:
    - {letter: A, name: Hilltop, at: "0404"}
    - {letter: B, name: Hill, at: "0404", radius: 2}
  victory:
    - {side: Blue, goal: hold, objectives: [A]}
    - {side: Blue, goal: survive, units: [Courier]}
