name: Exits
turns: 4
map: {size: [5, 5]}
sides:
  - name: Blue
    units:
      - {name: Courier, design: Locust LCT-1V, at: "0201", facing: S}
      - {name: Escort, design: Commando COM-2D, at: "0401", facing: S}
  - name: Red
    units: [{name: Guard, design: Hunchback HBK-4G, at: "0305", gunnery: 2}]
zones:
  - {name: South road, kind: exit, side: Blue, edge: south, depth: 2}
  - {name: West wood, kind: exit, side: Red, edge: west, depth: 1}
victory:
  - {side: Blue, goal: exit, zone: South road, units: [Courier], turn: 2}
  - {side: Red, goal: destroy, count: 1}
