// What every part of the page uses: its data, what is saved, and the verdict.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const tools = {}; // by name; see `useTool`
const preparations = []; // functions that must finish before the first tool is used

function tellOfTrouble(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = false;
}

// What the player has changed. Each exported page has a key of its own.
const storageKey = `defilade-${document.documentElement.dataset.key}`;
const saved = withStorage((storage) => JSON.parse(storage.getItem(storageKey))) ?? {};
const save = () => withStorage((storage) => storage.setItem(storageKey, JSON.stringify(saved)));

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    tellOfTrouble("This browser does not let the page save, so a reload will lose what you change.");
  }
}

// Numbers that were deflated and written in base 64, as a typed array.
async function unpack(text, Kind) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  const stream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  writer.write(bytes);
  writer.close();
  const reader = stream.readable.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value);
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return new Kind(whole.buffer);
}

// A function that works each answer out only once.
function remembering(workOut) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, workOut(key)).get(key);
}

const signed = (number) => (number < 0 ? `${number}` : `+${number}`);

function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// Each row is a text, a value and a style. `facts` become the verdict's data attributes.
function say(rows, facts = {}) {
  const verdict = byId("verdict");
  for (const name of Object.keys(verdict.dataset)) delete verdict.dataset[name];
  Object.assign(verdict.dataset, facts);
  verdict.replaceChildren(
    ...rows.map(([text, value = "", style = ""]) => {
      const row = element("p", "", style);
      row.append(element("span", text), element("span", value));
      return row;
    }),
  );
  verdict.scrollTop = 0;
}

const advice = (text) => [text, "", "faint"];

// A row of buttons, of which one is pressed.
class Choice {
  constructor(id, changed) {
    this.group = byId(id);
    this.group.addEventListener("click", ({ target }) => {
      if (target.tagName !== "BUTTON") return;
      this.value = target.value;
      changed();
    });
    this.value = this.group.firstElementChild?.value;
  }

  get value() {
    return this.group.querySelector("[aria-pressed=true]")?.value;
  }

  set value(value) {
    for (const button of this.group.children) button.setAttribute("aria-pressed", button.value === `${value}`);
  }
}

// Fills a list with units, under the names of their sides. Each option's value is the unit's number.
function listUnits(select) {
  select.append(new Option("Choose a unit", -1));
  const groupOf = remembering((side) => select.appendChild(Object.assign(element("optgroup"), { label: side })));
  data.units.forEach((unit, number) => groupOf(unit.side).append(new Option(unit.name, number)));
}
