// The tabs, and the counters of turns and points.

const tabs = [...document.querySelectorAll("main > section")].map((section) => {
  const button = byId(`${section.id}-tab`);
  button.hidden = !section.hasChildNodes();
  button.addEventListener("click", () => showTab(section.id));
  return { section, button };
});

function showTab(id) {
  for (const { section, button } of tabs) {
    section.hidden = section.id !== id;
    if (section.hidden) button.removeAttribute("aria-current");
    else button.setAttribute("aria-current", "page");
  }
}

const tallies = [...document.querySelectorAll(".counter")];
saved.tallies ??= tallies.map((tally) => Number(tally.querySelector("b").textContent));

function showTallies() {
  tallies.forEach((tally, number) => (tally.querySelector("b").textContent = saved.tallies[number]));
  const [turn, ...points] = saved.tallies;
  const score = points.some(Boolean) ? ` · ${points.join("–")}` : "";
  byId("standing").textContent = ` · Turn ${turn}${data.turns ? `/${data.turns}` : ""}${score}`;
}

tallies.forEach((tally, number) => {
  for (const button of tally.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      saved.tallies[number] = Math.max(tally.dataset.least, saved.tallies[number] + Number(button.dataset.change));
      save();
      showTallies();
    });
  }
});

byId("restart").addEventListener("click", () => {
  if (!confirm("Put the turn, the score and all that you have moved back as they began?")) return;
  withStorage((storage) => storage.removeItem(storageKey));
  location.reload();
});
