// The last of the scripts.

async function start() {
  byId("no-script").remove();
  if (!window.DecompressionStream) return tellOfTrouble("This browser is too old to measure with. The map and the text follow.");
  document.body.classList.add("live");
  showTab("map");
  showTallies();
  fit();
  for (const prepare of preparations) await prepare();
  if (toolChoice) await useTool(saved.tool ?? toolChoice.value);
  document.body.dataset.ready = true;
}

start();
