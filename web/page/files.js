// The box in which saves are exported and imported.

/** @typedef {{slot: string, title: string, about: string}} Save */

/** No more of a file is read. The engine then finds it damaged, as it does any other that is no save. */
const MOST_IMPORTED = 64 << 20;

/** @type {(name: string, content: BlobPart) => void} */
function saveToDisk(name, content) {
  const file = new Blob([content], { type: "application/yaml" });
  const link = Object.assign(make("a", ""), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {wasm_bindgen.Game} game
 * @param {(box: HTMLDialogElement) => void} open
 * @param {() => void} closed
 */
function offerFiles(game, open, closed) {
  const box = element("files", HTMLDialogElement);
  const news = element("news", HTMLElement);
  const picker = element("picker", HTMLInputElement);

  /** @type {(slot: string) => void} */
  const download = (slot) => saveToDisk(`${slot}.yaml`, new Uint8Array(game.exportSave(slot) ?? []));
  const list = () => {
    /** @type {Save[]} */
    const saves = JSON.parse(game.saves());
    const rows = saves.map(({ slot, title, about }) => {
      const row = make("li", "");
      const name = make("span", title);
      const button = make("button", JSON.parse(game.labels()).export);
      name.append(make("small", about));
      button.ariaLabel = `${button.textContent}: ${title}`;
      button.onclick = () => download(slot);
      row.append(name, button);
      return row;
    });
    element("saves", HTMLElement).replaceChildren(...rows);
  };

  element("open-files", HTMLButtonElement).onclick = () => {
    // Opening saves the game, and the list must have that save.
    open(box);
    news.textContent = "";
    list();
  };
  element("export-all", HTMLButtonElement).onclick = () => {
    // The browser mends whatever else a file's name cannot hold, but may cut off the ending of a long one.
    const title = [...document.title.replace(/[\\/:*?"<>|]/g, " ").trim()].slice(0, 60).join("");
    try {
      saveToDisk(`${title || "game"}.saves.yaml`, game.exportAll());
    } catch (fault) {
      news.textContent = String(fault);
    }
  };
  element("import", HTMLButtonElement).onclick = () => picker.click();
  element("close-files", HTMLButtonElement).onclick = () => box.close();
  box.onclose = closed;
  picker.onchange = async () => {
    for (const file of picker.files ?? []) {
      news.textContent = game.importFile(file.name, new Uint8Array(await file.slice(0, MOST_IMPORTED).arrayBuffer()));
    }
    picker.value = "";
    list();
  };
}
