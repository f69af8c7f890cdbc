# The scouts start on the objective and die there.
name: Wrecks
turns: 3
map: {size: [5, 5]}
sides:
  - name: Blue
    units:
      - {name: Blue gun, design: Hunchback HBK-4G, at: "0301", facing: S, gunnery: 1}
      - {name: Blue scout, design: Locust LCT-1V, at: "0302", facing: S, walk: 0, structure: {CT: 1}, armour: {}}
  - name: Red
    units:
      - {name: Red gun, design: Hunchback HBK-4G, at: "0305", gunnery: 1}
      - {name: Red scout, design: Locust LCT-1V, at: "0304", walk: 0, structure: {CT: 1}, armour: {}}
objectives: [{letter: A, at: "0303", radius: 1, points: 0}]
victory:
  - {side: Blue, goal: hold}
  - {side: Red, goal: hold}
