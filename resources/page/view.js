// The map: pan, pinch, keys and drawing. A point is [x, y] in the units of `data.size`.
//
// A tool has `show()`, which gives its verdict, `paint(context)` and `tap(point)`. It may also have `grab(point)`,
// which gives an object with `move(point)` and `drop()` if a drag starts there, `key(name)`, and `clear()`.

const INK = "#161b2c";
const SLIP = 8; // pixels that a finger may move in a tap
const MARGIN = 50; // pixels by which the map's edge may be pulled in from the screen's
const CLOSEST = 3; // pixels to a unit of the map
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const canvas = document.querySelector("canvas");
const view = {
  scale: 0,
  left: 0, // of the map, in pixels
  top: 0,
  tool: null,
  middle: [0, 0], // the point that stays there when the phone is turned
  isFitted: true,
  pointer: null, // a point, while the keys are in use
  // A kind of map gives its own.
  step: (point, dx, dy) => [point[0] + (dx * 20) / view.scale, point[1] + (dy * 20) / view.scale],
  describe: () => "",
  paintMarkings() {},
};

const px = (pixels) => pixels / view.scale;
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midway = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const pointAt = ([x, y]) => [px(x - view.left), px(y - view.top)];
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const onMap = (point) => point.map((value, axis) => clamp(value, 0, data.size[axis]));
const fittingScale = () => Math.min(canvas.clientWidth / data.size[0], canvas.clientHeight / data.size[1]);

// Puts a point of the map at a spot on the screen, as nearly as keeps the map in view.
function place(point, spot, scale) {
  view.scale = clamp(scale, fittingScale(), Math.max(CLOSEST, fittingScale()));
  [view.left, view.top] = [canvas.clientWidth, canvas.clientHeight].map((room, axis) => {
    const spare = room - data.size[axis] * view.scale;
    return spare >= 0 ? spare / 2 : clamp(spot[axis] - point[axis] * view.scale, spare - MARGIN, MARGIN);
  });
  Object.assign(view, { middle: pointAt(middleSpot()), isFitted: view.scale <= fittingScale() });
  redraw();
}

const middleSpot = () => [canvas.clientWidth / 2, canvas.clientHeight / 2];
const zoom = (factor, spot = middleSpot()) => place(pointAt(spot), spot, view.scale * factor);
const fit = () => place([0, 0], [0, 0], 0);

// Pans, and zooms out if need be, until some points are in view.
function reveal(points, margin = 0) {
  const [from, to] = [pointAt([10, 10]), pointAt([canvas.clientWidth - 10, canvas.clientHeight - 10])];
  if (!points.every(([x, y]) => x > from[0] && x < to[0] && y > from[1] && y < to[1])) frame(points, margin, view.scale);
}

function frame(points, margin, mostScale) {
  const [least, most] = [Math.min, Math.max].map((pick) => [0, 1].map((axis) => pick(...points.map((p) => p[axis]))));
  const fitting = middleSpot().map((half, axis) => (2 * half) / (most[axis] - least[axis] + 2 * margin));
  place(midway(least, most), middleSpot(), Math.min(mostScale, ...fitting));
}

// Drawing

let isDue = false;

function redraw() {
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

function draw() {
  isDue = false;
  const context = canvas.getContext("2d");
  const ratio = devicePixelRatio;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.setTransform(ratio * view.scale, 0, 0, ratio * view.scale, ratio * view.left, ratio * view.top);
  Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  context.imageSmoothingQuality = "medium";
  context.drawImage(byId("picture"), 0, 0, ...data.size);
  view.paintMarkings(context);
  paintObjectives(context);
  view.tool?.paint(context);
  if (view.pointer) outline(context, circle(view.pointer, px(9)), INK, 2.5);
}

// Those in the picture shrink with it.
function paintObjectives(context) {
  const radius = Math.max(px(7), 22);
  for (const [letter, point] of data.objectives) {
    const corner = 1.35 * radius;
    const diamond = new Path2D(`M${point[0]} ${point[1] - corner} l${corner} ${corner} l${-corner} ${corner} l${-corner} ${-corner}z`);
    fill(context, diamond, "#ffc933");
    stroke(context, diamond, INK, radius / 7);
    context.font = `700 ${1.3 * radius}px system-ui, sans-serif`;
    context.fillStyle = INK;
    context.fillText(letter, ...point, 1.6 * radius);
  }
}

function fill(context, path, colour, rule = "nonzero") {
  context.fillStyle = colour;
  context.fill(path, rule);
}

function stroke(context, path, colour, width) {
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke(path);
}

// A line of so many pixels that shows on any ground.
function outline(context, path, colour, pixels) {
  stroke(context, path, "#ffffffdd", px(pixels + 2.5));
  stroke(context, path, colour, px(pixels));
}

function polyline(points) {
  const path = new Path2D();
  for (const point of points) path.lineTo(...point);
  return path;
}

function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function write(context, text, [x, y], size, colour = INK) {
  context.font = `700 ${size}px system-ui, sans-serif`;
  Object.assign(context, { strokeStyle: "#ffffffe6", lineWidth: size / 3.5, fillStyle: colour });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

// Fingers and the mouse

const fingers = new Map(); // the spot of each that is down
let gesture = null;

function spotOf(event) {
  const box = canvas.getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

function holdMap() {
  const [one, other = one] = [...fingers.values()];
  return { held: pointAt(midway(one, other)), spread: distance(one, other), scale: view.scale };
}

canvas.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  canvas.setPointerCapture(event.pointerId);
  const spot = spotOf(event);
  fingers.set(event.pointerId, spot);
  showPointer(null);
  if (gesture?.drag && !gesture.tapSpot) gesture.drag.drop();
  gesture = holdMap();
  if (fingers.size === 1) Object.assign(gesture, { tapSpot: spot, drag: view.tool?.grab?.(pointAt(spot)) });
});

canvas.addEventListener("pointermove", (event) => {
  if (!fingers.has(event.pointerId)) return;
  const spot = spotOf(event);
  fingers.set(event.pointerId, spot);
  if (gesture.tapSpot && distance(spot, gesture.tapSpot) < SLIP) return;
  gesture.tapSpot = null;
  if (gesture.drag) return gesture.drag.move(pointAt(spot));
  const [one, other = one] = [...fingers.values()];
  place(gesture.held, midway(one, other), gesture.scale * (gesture.spread ? distance(one, other) / gesture.spread : 1));
});

for (const name of ["pointerup", "pointercancel"]) {
  canvas.addEventListener(name, (event) => {
    if (!fingers.delete(event.pointerId)) return;
    if (!gesture.tapSpot) gesture.drag?.drop();
    else if (name === "pointerup") view.tool?.tap(pointAt(gesture.tapSpot));
    gesture = fingers.size ? holdMap() : null;
  });
}

canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(1.2 ** clamp(-event.deltaY / 50, -1, 1), spotOf(event)); // a touchpad sends many small turns
});

// Keys and buttons

function showPointer(point) {
  view.pointer = point;
  byId("pointed").textContent = point ? view.describe(point) : "";
  if (point) reveal([point]);
  redraw();
}

canvas.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const pointer = view.pointer ?? view.step(onMap(pointAt(middleSpot())), 0, 0);
  if (event.key in ARROWS) {
    const [dx, dy] = ARROWS[event.key].map((way) => way * (event.shiftKey ? 5 : 1));
    showPointer(onMap(view.step(pointer, dx, dy)));
  } else if (event.key === "Enter" || event.key === " ") {
    showPointer(pointer);
    view.tool?.tap(pointer);
  } else if (event.key === "+" || event.key === "=") zoom(1.5);
  else if (event.key === "-") zoom(1 / 1.5);
  else if (event.key === "0") fit();
  else if (event.key === "Escape") view.tool?.clear?.();
  else if (!view.tool?.key?.(event.key.toLowerCase())) return;
  event.preventDefault();
});

byId("zoom-in").addEventListener("click", () => zoom(1.5));
byId("zoom-out").addEventListener("click", () => zoom(1 / 1.5));
byId("fit").addEventListener("click", fit);
byId("picture").addEventListener("load", redraw);
new ResizeObserver(() => canvas.clientWidth && place(view.middle, middleSpot(), view.isFitted ? 0 : view.scale)).observe(canvas);

const toolChoice = byId("tool") && new Choice("tool", () => useTool(toolChoice.value));

// One that has nothing to work on.
function removeTool(name) {
  byId("tool").querySelector(`[value=${name}]`).remove();
  toolChoice.value = byId("tool").firstElementChild.value;
}

function useTool(name) {
  toolChoice.value = saved.tool = name;
  save();
  for (const row of document.querySelectorAll("[data-tool]")) row.hidden = row.dataset.tool !== name;
  view.tool = tools[name];
  return view.tool.show();
}
