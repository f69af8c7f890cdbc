// The counters, and the tool that moves them and shows their reach.

const FACINGS = ["north", "north-east", "south-east", "south", "south-west", "north-west"];
const IN_A_HEX = [[-1, -1], [1, 1], [1, -1], [-1, 1]]; // where counters that share one lie

saved.counters ??= data.units.map(({ at, facing, proneLook }) => ({ hex: at && hexIn(...at), facing, isProne: Boolean(proneLook) }));

const unitsIn = (hex) => [...data.units.keys()].filter((unit) => saved.counters[unit].hex === hex);
const markOf = remembering((number) => ({ path: new Path2D(data.shared[number][0]), ink: data.shared[number].slice(1) }));

// The middle of a counter and its size, which grows a little when the map is small.
function spotOfCounter(unit) {
  const { hex } = saved.counters[unit];
  const sharing = unitsIn(hex);
  const size = clamp(px(0.22), 1, 1.7);
  if (sharing.length === 1) return [centre(hex), size];
  const corner = IN_A_HEX[sharing.indexOf(unit) % IN_A_HEX.length];
  return [centre(hex).map((value, axis) => value + 0.2 * HEIGHT * corner[axis]), 0.6 * size];
}

function paintCounter(context, unit, [x, y], size) {
  const [{ looks, proneLook, number }, { facing, isProne }] = [data.units[unit], saved.counters[unit]];
  context.save();
  context.transform(size, 0, 0, size, x, y);
  for (const { path, ink: [colour, width] } of (isProne ? proneLook : looks[facing % looks.length]).map(markOf)) {
    if (width) stroke(context, path, colour, width);
    else fill(context, path, colour);
  }
  if (number) write(context, number, [37, -30], 28);
  context.restore();
}

const unitsOnMap = () => [...data.units.keys()].filter((unit) => saved.counters[unit].hex !== null);

function paintCounters(context, but = null) {
  for (const unit of unitsOnMap()) if (unit !== but) paintCounter(context, unit, ...spotOfCounter(unit));
}

// The one whose counter is nearest to a point, if it is in that hex or under that finger.
function unitAt(point) {
  const away = (unit) => distance(spotOfCounter(unit)[0], point);
  const near = unitsOnMap().filter((unit) => saved.counters[unit].hex === hexAt(point) || away(unit) < px(9));
  return near.sort((a, b) => away(a) - away(b))[0] ?? null;
}

const modeChoice = new Choice("mode", () => tools.counters.show());

tools.counters = {
  unit: null,
  goal: null, // a hex that has been tapped
  held: null, // the point to which the counter is being dragged
  mode: null,
  costs: null,
  asked: 0,

  get counter() {
    return saved.counters[this.unit];
  },

  select(unit) {
    if (unit !== this.unit) {
      const modes = data.units[unit]?.modes ?? [];
      const buttons = modes.map(({ name }, value) => Object.assign(element("button", name), { value }));
      const kept = Number(modeChoice.value ?? 0);
      byId("mode").replaceChildren(...buttons);
      modeChoice.value = kept < modes.length ? kept : 0;
    }
    byId("unit").value = unit ?? -1;
    Object.assign(this, { unit, goal: null, costs: null });
    return this.show();
  },

  // A prone 'Mech that is moved or turned has stood up. One that is taken off is let go, or the next tap would put it back.
  change(changes) {
    Object.assign(this.counter, changes, { isProne: false });
    save();
    return this.select(this.counter.hex === null ? null : this.unit);
  },

  turn(sides) {
    if (this.unit !== null) this.change({ facing: (this.counter.facing + sides + 6) % 6 });
  },

  async show() {
    const [unit, asked] = [data.units[this.unit], ++this.asked];
    const isPlaced = Boolean(unit) && this.counter.hex !== null;
    const mode = isPlaced ? unit.modes[modeChoice.value] : null;
    const costs = mode ? await this.reach(mode) : null;
    if (asked !== this.asked || view.tool !== this) return;
    Object.assign(this, { mode, costs });
    byId("left").disabled = byId("right").disabled = !isPlaced || unit.looks.length === 1;
    byId("remove").disabled = !isPlaced;
    byId("move").disabled = !unit || this.goal === null;
    say(unit ? this.rows(unit) : [advice("Drag a counter to where its miniature stands, or tap one to see its reach.")]);
    redraw();
  },

  reach(mode) {
    const { hex, facing, isProne } = this.counter;
    return isProne && mode.fromProne ? new Map(mode.fromProne.map(([at, mp]) => [hexIn(...at), mp])) : reachOf(mode, hex, facing);
  },

  rows(unit) {
    const { hex, facing, isProne } = this.counter;
    if (hex === null) return [[unit.name, unit.entrance, "title"], advice("It is not on the map. Tap a hex to put it there.")];
    const rows = [[unit.name, unit.looks.length > 1 ? `${label(hex)}, ${FACINGS[facing]}` : label(hex), "title"]];
    if (printed(hex)) rows.push(advice(`It is in ${printed(hex)}.`));
    if (this.goal !== null) {
      const mp = this.costs?.get(this.goal);
      rows.push([describeHex(this.goal), mp ? `${mp} MP` : this.costs ? "out of reach" : "", mp ? "" : "bad"]);
    }
    if (!this.costs) return [...rows, advice(unit.modes.length ? "The page does not know its reach from here." : unit.noReach)];
    if (isProne) rows.push(["It is prone, so it must stand up first. Move or turn its counter when it has."]);
    if (!this.costs.size) return [...rows, advice("It can reach no other hex.")];
    return [...rows, advice("Close up, each hex shows the least MP to it, with no other units in the way.")];
  },

  tap(point) {
    const [hex, unit] = [hexAt(point), unitAt(point)];
    if (hex !== null && this.counter?.hex === null) return this.change({ hex });
    if (unit !== null && unit !== this.unit && saved.counters[unit].hex === hex) return this.select(unit);
    if (this.unit === null || hex === null) return this.select(unit);
    if (hex === this.goal) return this.change({ hex });
    this.goal = hex === this.counter.hex ? null : hex;
    return this.show();
  },

  grab(point) {
    const unit = unitAt(point);
    if (unit === null) return null;
    return {
      move: (to) => {
        if (!this.held) this.select(unit);
        this.held = to;
        redraw();
      },
      drop: () => {
        const hex = hexAt(this.held) ?? this.counter.hex;
        this.held = null;
        if (hex !== this.counter.hex) this.change({ hex });
        redraw();
      },
    };
  },

  key(name) {
    if (name === "q" || name === "e") this.turn(name === "q" ? -1 : 1);
    return name === "q" || name === "e";
  },

  clear() {
    this.select(null);
  },

  paint(context) {
    if (this.costs) {
      const within = hexPath(this.costs.keys());
      fill(context, within, `${this.mode.colour}50`);
      stroke(context, within, `${this.mode.colour}a0`, px(1));
      writeFigures(context, (hex) => this.costs.get(hex));
    }
    const marked = [this.counter?.hex, this.held ? hexAt(this.held) : this.goal].filter((hex) => (hex ?? null) !== null);
    outline(context, hexPath(marked), INK, 2);
    paintCounters(context, this.held ? this.unit : null);
    if (this.held) paintCounter(context, this.unit, this.held, Math.max(1.2, px(0.6)));
  },
};

listUnits(byId("unit"));
if (!data.units.length) removeTool("counters");
byId("unit").addEventListener("change", ({ target }) => {
  const unit = target.value < 0 ? null : Number(target.value);
  tools.counters.select(unit);
  if ((saved.counters[unit]?.hex ?? null) !== null) reveal([centre(saved.counters[unit].hex)]);
});
byId("left").addEventListener("click", () => tools.counters.turn(-1));
byId("right").addEventListener("click", () => tools.counters.turn(1));
byId("remove").addEventListener("click", () => tools.counters.change({ hex: null }));
byId("move").addEventListener("click", () => tools.counters.change({ hex: tools.counters.goal }));
