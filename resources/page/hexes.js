// The grid. A hex is known by its number, counted column by column from 0.

const HEIGHT = data.hexHeight;
const RADIUS = HEIGHT / Math.sqrt(3);
const CORNERS = [0, 1, 2, 3, 4, 5].map((n) => [Math.cos, Math.sin].map((part) => RADIUS * part((n * Math.PI) / 3)));
const HEX_COUNT = data.columns * data.rows;
let terrain; // a number for each hex

preparations.push(async () => (terrain = await unpack(data.terrain, Uint32Array)));

const columnOf = (hex) => Math.floor(hex / data.rows);
const rowOf = (hex) => hex % data.rows;

// Null off the map.
function hexIn(column, row) {
  return column >= 0 && column < data.columns && row >= 0 && row < data.rows ? column * data.rows + row : null;
}

// An offset is [dq, dr]: so many columns east, and so many hexes south along a row that falls to the east.
function offsetTo(from, to) {
  const [a, b] = [columnOf(from), columnOf(to)];
  return [b - a, rowOf(to) - (b >> 1) - rowOf(from) + (a >> 1)];
}

function shifted(hex, dq, dr) {
  const column = columnOf(hex);
  return hexIn(column + dq, rowOf(hex) + dr + ((column + dq) >> 1) - (column >> 1));
}

function range(from, to) {
  const [dq, dr] = offsetTo(from, to);
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

function centre(hex) {
  const column = columnOf(hex);
  return [RADIUS * (1 + 1.5 * column), HEIGHT * (rowOf(hex) + 0.5 + 0.5 * (column % 2))];
}

// The hexes that may touch a box of the map.
function* hexesWithin([left, top], [right, bottom]) {
  const lastColumn = Math.min(data.columns - 1, right / (1.5 * RADIUS));
  const lastRow = Math.min(data.rows - 1, bottom / HEIGHT);
  for (let column = Math.max(0, Math.floor(left / (1.5 * RADIUS)) - 1); column <= lastColumn; column++) {
    for (let row = Math.max(0, Math.floor(top / HEIGHT) - 1); row <= lastRow; row++) yield hexIn(column, row);
  }
}

const hexesInView = () => hexesWithin(pointAt([0, 0]), pointAt([canvas.clientWidth, canvas.clientHeight]));

function hexAt(point) {
  const away = (hex) => distance(centre(hex), point);
  const [nearest] = [...hexesWithin(point, point)].sort((a, b) => away(a) - away(b));
  return nearest !== undefined && away(nearest) <= RADIUS ? nearest : null;
}

function label(hex) {
  const parts = [columnOf(hex) + 1, rowOf(hex) + 1];
  return data.commas ? parts.join(",") : parts.map((part) => `${part}`.padStart(2, "0")).join("");
}

function readHex(text) {
  const match = /^(?:(\d+),(\d+)|(\d\d?)(\d\d))$/.exec(text);
  return match && hexIn((match[1] ?? match[3]) - 1, (match[2] ?? match[4]) - 1);
}

// The number on its mapsheet, where that is another.
function printed(hex) {
  const [number, sheet] = data.printed[hex] ?? [];
  return number ? `${number} ${data.sheets[sheet]}` : "";
}

const withPrinted = (hex) => (printed(hex) ? `${label(hex)} (${printed(hex)})` : label(hex));
const describeHex = (hex) => `${withPrinted(hex)}: ${data.terrainNames[terrain[hex]]}`;

function hexPath(hexes) {
  const path = new Path2D();
  for (const hex of hexes) {
    const [x, y] = centre(hex);
    // Not `closePath`, which slows as a path grows.
    path.moveTo(x + CORNERS[5][0], y + CORNERS[5][1]);
    for (const [dx, dy] of CORNERS) path.lineTo(x + dx, y + dy);
  }
  return path;
}

// Writes a figure in each hex in view that has one, once there is room to read it.
function writeFigures(context, figureOf, colour) {
  if (HEIGHT * view.scale < 21) return;
  const size = Math.max(px(9.5), 0.3 * HEIGHT);
  for (const hex of hexesInView()) {
    const figure = figureOf(hex);
    if (figure) write(context, figure, centre(hex), size, colour);
  }
}

view.paintMarkings = (context) => {
  if (HEIGHT * view.scale < 42) return;
  context.font = `${Math.max(px(8.5), 0.13 * HEIGHT)}px system-ui, sans-serif`;
  context.fillStyle = "#161b2ccc";
  for (const hex of hexesInView()) context.fillText(label(hex), centre(hex)[0], centre(hex)[1] - 0.37 * HEIGHT);
};

view.step = (point, dx, dy) => {
  const hex = hexAt(point) ?? 0;
  return centre(hexIn(clamp(columnOf(hex) + dx, 0, data.columns - 1), clamp(rowOf(hex) + dy, 0, data.rows - 1)));
};

view.describe = (point) => describeHex(hexAt(point));
