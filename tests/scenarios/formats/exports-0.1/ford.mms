MMSVersion: 2
name: Ford
description: ""
map: ford.board
singleplayer: false
FixedGameOptions: false
options:
  "off": [check_victory]
factions:
  - name: Blue
    team: 1
    deploy: {edge: S, width: 2}
    fleefrom: {rectangle: [[1, 1], [16, 1]]}
    units:
      - fullname: Wolverine WVR-6R
        id: 101
        at: [7, 15]
        facing: 2
        crew: {name: Ada Voss, gunnery: 3, piloting: 8}
      - fullname: Home brew
        id: 102
        at: [5, 5]
        facing: 0
        elevation: 3
        status: [prone, hidden]
        crew: {gunnery: 4, piloting: 5}
    victory:
      - trigger:
          type: and
          triggers:
            - {type: roundend, round: 8}
            - type: or
              triggers:
                - type: and
                  triggers:
                    - type: positions
                      area:
                        circle: {center: [3, 4], radius: 3}
                      player: Blue
                      atleast: 1
                      atLeast: 1
                    - type: positions
                      area:
                        circle: {center: [3, 4], radius: 3}
                      units: [103, 104]
                      atmost: 0
                - type: and
                  triggers:
                    - type: positions
                      area:
                        circle: {center: [9, 9], radius: 0}
                      player: Blue
                      atleast: 1
                      atLeast: 1
                    - type: positions
                      area:
                        circle: {center: [9, 9], radius: 0}
                      units: [103, 104]
                      atmost: 0
      - trigger:
          type: and
          triggers:
            - type: or
              triggers:
                - {type: roundend, round: 1}
                - {type: roundend, round: 2}
            - {type: fledunits, units: [101, 102], atleast: 1, atLeast: 1}
    objectives:
      - {name: A (Mill), at: [2, 3], controlRadius: 2, vp: 2}
      - {name: B, at: [8, 8], controlRadius: 0, vp: 1}
  - name: Red
    team: 2
    deploy:
      area: {list: [[1, 2], [3, 4]]}
    fleefrom: {rectangle: [[1, 1], [16, 1]]}
    units:
      - fullname: Locust LCT-1V
        id: 103
        facing: 0
        deploymentround: 3
        crew: {gunnery: 4, piloting: 5}
      - fullname: Odd Tank Mk 2
        id: 104
        facing: 0
        crew: {gunnery: 4, piloting: 5}
    victory:
      - trigger: {type: killedunits, units: [101], atleast: 1, atLeast: 1}
      - trigger:
          type: and
          triggers:
            - {type: roundend, round: 6}
            - {type: activeunits, units: [103, 104], atleast: 1, atLeast: 1}
messages:
  - header: Briefing
    text: Cross.
    trigger: {type: gamestart}
  - header: "Briefing: Blue"
    text: Hurry.
    trigger: {type: gamestart}
  - header: Victory
    text: |
      - Objective A (Mill) is at 0304, and reaches 3 hexes.
      - Objective B is at 0909.
      - Blue wins if it holds 1 of the objectives at the end of turn 8.
      - Blue wins if it gets 1 of its units off by Away by turn 2.
      - Red wins if it destroys Ada by turn 8.
      - Red wins if it still has 1 of its units at the end of turn 6.
      - The game ends after turn 8.
    trigger: {type: gamestart}
end:
  - trigger: {type: battlefieldcontrol}
  - trigger: {type: roundend, round: 8}
defilade:
  defilade: 1
  name: Ford
  rules: total-warfare
  turns: 8
  briefing: Cross.
  sides:
    - name: Blue
      colour: "#0f9688"
      briefing: Hurry.
      units:
        - name: Ada
          design: wolverine wvr-6r
          at: "0715"
          facing: SE
          gunnery: 3
          piloting: 9
          pilot: Ada Voss
          kind: mech
          tons: 55
          walk: 5
          jump: 5
          torso_jets: 1
          armour: {HD: 8, CT: 20, LT: 20, RT: 20, LA: 16, RA: 16, LL: 16, RL: 16, CTR: 8, LTR: 6, RTR: 6}
          weapons:
            - {name: AC/5, mount: RA}
            - {name: SRM 6, mount: LT}
            - {name: Medium Laser, mount: HD}
        - name: Home brew
          hidden: true
          at: "0505"
          kind: prone
          tons: 33
          walk: 7
          weapons:
            - {name: PPC, mount: RA}
    - name: Red
      units:
        - name: Late
          arrives: 3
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
        - name: Tank
          design: Odd Tank Mk 2
          kind: vehicle
          motive: hover
          tons: 0
          walk: 3
          jump: 0
          torso_jets: 0
          armour: {}
          weapons: []
  zones:
    - {name: South, side: Blue, edge: south, depth: 2}
    - {name: Farm, side: Red, hexes: ["0102", "0304"]}
    - {name: Away, kind: exit, edge: north, depth: 1}
  objectives:
    - {letter: A, name: Mill, at: "0304", points: 2, radius: 3}
    - {letter: B, at: "0909"}
  victory:
    - {side: Blue, goal: hold, count: 1}
    - {side: Blue, goal: exit, zone: Away, count: 1, turn: 2}
    - {side: Red, goal: destroy, units: [Ada]}
    - {side: Red, goal: survive, count: 1, turn: 6}
  labels:
    - {text: Here, at: "0202"}
