// Keys, the mouse, fingers and the pad, as the game's inputs.

/** How far a finger moves, in the page's pixels, to count as an arrow. */
const SWIPE = 28;
/** How far the wheel scrolls, in pixels, to count as a notch. */
const NOTCH = 50;
/** The milliseconds after which a button of the pad that is held down begins to repeat. */
const REPEAT_DELAY = 300;
/** The milliseconds between its repeats. */
const REPEAT_GAP = 90;

/** The arrow key that a swipe stands for. @type {(across: number, down: number) => string} */
function arrowOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "ArrowRight" : "ArrowLeft";
  return down > 0 ? "ArrowDown" : "ArrowUp";
}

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
  listenToPad(press);

  /** Where a finger last counted, and whether it has moved from where it began. @type {{x: number, y: number, isSwipe: boolean} | undefined} */
  let finger;
  grid.canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    finger = event.pointerType === "mouse" ? undefined : { x: event.clientX, y: event.clientY, isSwipe: false };
    game.point(...grid.cellAt(event), true, event.timeStamp);
  };
  grid.canvas.onpointermove = (event) => {
    if (!finger) return;
    const across = event.clientX - finger.x;
    const down = event.clientY - finger.y;
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE) return;
    finger = { x: event.clientX, y: event.clientY, isSwipe: true };
    press(arrowOf(across, down), event.timeStamp);
  };
  grid.canvas.onpointerup = (event) => {
    // A finger is wider than a row, so a tap counts where it began.
    const place = finger ? new MouseEvent("tap", { clientX: finger.x, clientY: finger.y }) : event;
    if (event.button === 0 && !finger?.isSwipe) game.point(...grid.cellAt(place), false, event.timeStamp);
    finger = undefined;
    changed();
  };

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
        ? !isComposing(event) && /^(Enter|Escape|F\d)$/.test(event.key)
        : (event.target === grid.canvas || event.target === document.body) && grid.canvas.offsetParent;
    if (!isOurs || isShortcut || (event.key === "Tab" && event.shiftKey)) return;
    // An input method that is left on hides the letter, but not the key.
    const name = event.key === "Process" ? event.code.replace(/^(Key|Digit)/, "") : event.key;
    if (press(name, event.timeStamp)) event.preventDefault();
  });
}

/** @type {(press: (name: string, at: number) => boolean) => void} */
function listenToPad(press) {
  let timer = 0;
  for (const button of element("pad", HTMLElement).querySelectorAll("button")) {
    const name = button.dataset.key ?? "";
    /** @type {(wait: number) => void} */
    const hold = (wait) => {
      press(name, performance.now());
      clearTimeout(timer);
      if (name.startsWith("Arrow")) timer = window.setTimeout(() => hold(REPEAT_GAP), wait);
    };
    button.onpointerdown = () => hold(REPEAT_DELAY);
    button.onpointerup = button.onpointercancel = button.onpointerleave = () => clearTimeout(timer);
    // It must not take the focus from a name that is being typed, nor open a menu when held.
    for (const kind of ["mousedown", "contextmenu"]) button.addEventListener(kind, (event) => event.preventDefault());
  }
}
