// Keys, the mouse and fingers, as the game's inputs.

/** How far the wheel scrolls, in pixels, to count as a notch. */
const NOTCH = 50;

/**
 * @param {wasm_bindgen.Game} game
 * @param {Grid} grid
 * @param {() => void} changed Called after each input.
 */
function listen(game, grid, changed) {
  /** @type {(name: string, at: number) => boolean} */
  const press = (name, at) => {
    const isKnown = game.key(name, at);
    if (isKnown) changed();
    return isKnown;
  };
  listenToKeys(grid, press);

  const fingers = new Fingers(game, grid, changed);
  /** @type {(event: PointerEvent, isDown: boolean) => void} */
  const click = (event, isDown) => {
    if (event.button !== 0) return;
    game.point(...grid.cellAt(event), isDown, event.timeStamp);
    changed();
  };
  grid.canvas.onpointerdown = (event) => (event.pointerType === "mouse" ? click(event, true) : fingers.down(event));
  grid.canvas.onpointerup = (event) => (event.pointerType === "mouse" ? click(event, false) : fingers.up(event));
  grid.canvas.onpointermove = (event) => fingers.move(event);
  grid.canvas.onpointercancel = () => fingers.cancel();
  // A second finger may come down beside the canvas.
  addEventListener("pointerdown", (event) => event.isPrimary || fingers.cancel());
  // The mouse events that follow a tap would take the focus from a field that the tap has just brought up.
  grid.canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  addEventListener("blur", () => {
    fingers.cancel();
    game.interrupt();
    changed();
  });

  let turned = 0;
  grid.canvas.onwheel = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    if (Math.abs(turned) < NOTCH) return;
    game.wheel(Math.sign(turned), event.timeStamp);
    turned = 0;
    changed();
  };
}

/** @type {(grid: Grid, press: (name: string, at: number) => boolean) => void} */
function listenToKeys(grid, press) {
  const field = element("field", HTMLInputElement);
  addEventListener("keydown", (event) => {
    // Shortcuts stay the browser's, and Shift-Tab is the way out to the buttons.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const isOurs =
      event.target === field
        ? !isComposing(event) && /^(Enter|Escape|F\d+)$/.test(event.key)
        : (event.target === grid.canvas || event.target === document.body) && grid.canvas.offsetParent;
    if (!isOurs || isShortcut || (event.key === "Tab" && event.shiftKey)) return;
    // An input method that is left on hides the letter, but not the key.
    const name = event.key === "Process" ? event.code.replace(/^(Key|Digit)/, "") : event.key;
    if (press(name, event.timeStamp)) event.preventDefault();
  });
}
