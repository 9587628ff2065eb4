// The box in which saves are exported and imported.

/** @typedef {{slot: string, title: string, about: string}} Save */

/** No more of a file is read. The engine then finds it damaged, as it does any other that is no save. */
const MOST_IMPORTED = 16 << 20;

/**
 * @param {wasm_bindgen.Game} game
 * @param {() => void} closed
 */
function offerFiles(game, closed) {
  const [box, news] = [element("files", HTMLDialogElement), element("news", HTMLElement)];
  const picker = element("picker", HTMLInputElement);

  /** @type {(slot: string) => void} */
  const download = (slot) => {
    const file = new Blob([new Uint8Array(game.exportSave(slot) ?? [])], { type: "application/yaml" });
    const link = Object.assign(make("a", ""), { href: URL.createObjectURL(file), download: `${slot}.yaml` });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  const list = () => {
    /** @type {Save[]} */
    const saves = JSON.parse(game.saves());
    const rows = saves.map(({ slot, title, about }) => {
      const [row, name, button] = [
        make("li", ""),
        make("span", title),
        make("button", JSON.parse(game.labels()).export),
      ];
      name.append(make("small", about));
      button.ariaLabel = `${button.textContent}: ${title}`;
      button.onclick = () => download(slot);
      row.append(name, button);
      return row;
    });
    element("saves", HTMLElement).replaceChildren(...rows);
  };

  element("open-files", HTMLButtonElement).onclick = () => {
    game.hide();
    news.textContent = "";
    list();
    box.showModal();
  };
  element("import", HTMLButtonElement).onclick = () => picker.click();
  element("close-files", HTMLButtonElement).onclick = () => box.close();
  box.onclose = closed;
  picker.onchange = async () => {
    for (const file of picker.files ?? []) {
      news.textContent = game.importSave(file.name, new Uint8Array(await file.slice(0, MOST_IMPORTED).arrayBuffer()));
    }
    picker.value = "";
    list();
  };
}
