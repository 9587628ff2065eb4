// The loop of play with pictures. It runs only after an input, or when the engine has named a time.

/**
 * @typedef {{x: number, y: number, columns: number, text: string, placeholder: string}} Field
 * @typedef {[name: string, width: number, height: number]} NewBitmap
 * @typedef {object} Frame
 * @property {{columns: number, rows: number, cell: number} | null} grid A new size, from which to start blank.
 * @property {string | null} request The id of a button of the page that the player has asked for from a menu.
 * @property {Row[]} rows
 * @property {Picture[]} pictures
 * @property {NewBitmap[]} bitmaps
 * @property {Field | null} field
 */

/** The least height of what a finger taps, in the page's pixels. */
const FINGER = 44;
const isTouch = () => matchMedia("(pointer: coarse)").matches;

class Pictures {
  grid = new Grid();
  #stage = element("stage", HTMLElement);
  /** A real text box over the game's own, since input methods and phone keyboards work only in one. */
  #field = element("field", HTMLInputElement);
  /** The room that the engine has been told of. */
  #room = new DOMRect();
  #isComposing = false;
  #timer = 0;
  #request = 0;

  /**
   * @param {wasm_bindgen.Game} game
   * @param {() => void} painted Called after each frame.
   */
  constructor(game, painted) {
    this.game = game;
    this.painted = painted;
    listen(game, this.grid, () => this.redraw());
    new ResizeObserver(() => this.fit()).observe(this.#stage);
    visualViewport?.addEventListener("resize", () => this.#keepFieldInView());
    document.addEventListener("fullscreenchange", () => this.fit());
    // A browser may wipe a canvas to free memory, above all in a hidden page, and not every one says so.
    this.grid.canvas.addEventListener("contextrestored", () => this.fit());
    document.addEventListener("visibilitychange", () => document.hidden || this.fit());
    this.#field.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    this.#field.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.redraw();
    });
    this.#field.oninput = () => {
      game.retype(this.#field.value);
      this.redraw();
    };
  }

  /** Follows the window's size, and draws everything again. */
  fit() {
    if (!this.#stage.offsetParent) return;
    const { width, height } = this.#stage.getBoundingClientRect();
    // Some browsers make room for the keyboard by shrinking the page. The game then keeps its size, and is moved up.
    const isKeyboard = isTouch() && !this.#field.hidden && width === this.#room.width && height < this.#room.height;
    if (!isKeyboard) this.#room = new DOMRect(0, 0, width, height);
    this.game.resize(this.#room.width, this.#room.height, devicePixelRatio, isTouch());
    this.game.setFullScreen(document.fullscreenElement !== null);
    this.#draw();
  }

  /** Gives the keyboard to the game. */
  focus() {
    (this.#field.hidden ? this.grid.canvas : this.#field).focus();
  }

  /** Draws the next frame when the browser is ready for one, which in a hidden page it never is. */
  redraw() {
    this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    // The game waits behind the box of saves.
    if (document.querySelector("dialog[open]")) return;
    /** @type {Frame} */
    const frame = JSON.parse(this.game.frame(performance.now()));
    if (frame.grid) this.grid.reset(frame.grid, this.#room);
    for (const [index, [name, width, height]] of frame.bitmaps.entries()) {
      this.grid.addBitmap(name, width, height, this.game.bitmap(index));
    }
    this.grid.paint(frame.rows, frame.pictures);
    this.#cover(frame.field);
    const due = this.game.painted(performance.now());
    if (due !== undefined) this.#timer = window.setTimeout(() => this.redraw(), due - performance.now());
    this.painted();
    if (frame.request) element(frame.request, HTMLButtonElement).click();
  }

  /** Moves the game up until the line that is being typed is clear of a phone's keyboard. */
  #keepFieldInView() {
    const box = this.#field;
    const stageTop = this.#stage.getBoundingClientRect().top;
    const visibleBottom = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const hidden = box.hidden ? 0 : Math.max(0, stageTop + box.offsetTop + box.offsetHeight + 4 - visibleBottom);
    for (const moved of [box, this.grid.canvas]) moved.style.translate = hidden ? `0 ${-Math.ceil(hidden)}px` : "";
  }

  /** @param {Field | null} field */
  #cover(field) {
    const box = this.#field;
    const { canvas, cells, shownCell } = this.grid;
    const isChange = box.hidden === Boolean(field);
    box.hidden = !field;
    if (field) {
      // The game may have cut it short, or begun another question.
      if (box.value !== field.text && (isChange || !this.#isComposing)) box.value = field.text;
      box.placeholder = field.placeholder;
      box.ariaLabel = JSON.parse(this.game.labels()).yourMove;
      const paper = cells[field.y]?.[field.x]?.[2] ?? 0;
      // A phone zooms in on any smaller text that is being typed.
      const size = Math.max(16, 1.7 * shownCell);
      const height = Math.max(2 * shownCell, size + 2, isTouch() ? FINGER : 0);
      Object.assign(box.style, {
        left: `${canvas.offsetLeft + field.x * shownCell}px`,
        top: `${canvas.offsetTop + (2 * field.y + 1) * shownCell - height / 2}px`,
        width: `${field.columns * shownCell}px`,
        height: `${height}px`,
        font: `bold ${size}px ${FONTS}`,
        background: css(paper),
        color: ((paper >> 8) & 255) > 128 ? "#000" : "#fff",
      });
    }
    if (field || isChange) this.#keepFieldInView();
    if (isChange) this.focus();
  }
}
