// Taps, swipes and drags. What a moving finger does depends on what it came down on, which the engine knows.

/** How far a finger may move, in the page's pixels, and still be a tap. */
const TAP_SLOP = 12;
/** How far it moves to count as an arrow. */
const SWIPE = 28;
/** The milliseconds after which a finger that is steering, and is held still, begins to repeat. */
const REPEAT_DELAY = 250;
/** The milliseconds between its repeats. */
const REPEAT_GAP = 130;

/** The arrow key that a swipe stands for. @type {(across: number, down: number) => string} */
function arrowOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "ArrowRight" : "ArrowLeft";
  return down > 0 ? "ArrowDown" : "ArrowUp";
}

/**
 * One finger, from when it comes down until it is lifted.
 * @typedef {object} Stroke
 * @property {number} id
 * @property {[number, number]} cell Where it came down.
 * @property {number} x Where it last counted.
 * @property {number} y
 * @property {"drag" | "swipe" | "steer"} gesture
 * @property {boolean} hasMoved Whether it is no longer a tap.
 * @property {string} [arrow] The last arrow that it has made.
 */

class Fingers {
  /** The finger that counts. While there are two, none does. @type {Stroke | undefined} */
  #stroke;
  #timer = 0;

  /**
   * @param {wasm_bindgen.Game} game
   * @param {Grid} grid
   * @param {() => void} changed Called after each input.
   */
  constructor(game, grid, changed) {
    this.game = game;
    this.grid = grid;
    this.changed = changed;
  }

  /** @param {PointerEvent} event */
  down(event) {
    this.cancel();
    if (!event.isPrimary) return;
    const cell = this.grid.cellAt(event);
    const gesture = this.game.gestureAt(...cell);
    this.#stroke = { id: event.pointerId, cell, x: event.clientX, y: event.clientY, gesture, hasMoved: false };
    this.game.point(...cell, true, event.timeStamp);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const stroke = this.#stroke;
    if (stroke?.id !== event.pointerId) return;
    const across = event.clientX - stroke.x;
    const down = event.clientY - stroke.y;
    const distance = Math.max(Math.abs(across), Math.abs(down));
    if (!stroke.hasMoved) {
      if (distance < TAP_SLOP) return;
      stroke.hasMoved = true;
      // Across a list, a finger turns a dial.
      if (stroke.gesture === "drag" && Math.abs(across) > Math.abs(down)) stroke.gesture = "swipe";
    }
    if (stroke.gesture === "drag") {
      const rowHeight = 2 * this.grid.shownCell;
      const rows = Math.trunc(down / rowHeight);
      if (rows === 0) return;
      stroke.y += rows * rowHeight;
      this.game.drag(-rows, event.timeStamp);
      this.changed();
    } else if (distance >= SWIPE && (stroke.gesture === "steer" || !stroke.arrow)) {
      const arrow = arrowOf(across, down);
      Object.assign(stroke, { x: event.clientX, y: event.clientY });
      if (arrow !== stroke.arrow) this.#press(stroke, arrow, REPEAT_DELAY);
    }
  }

  /**
   * Presses an arrow, and again after a wait for as long as the player is steering.
   * @param {Stroke} stroke
   * @param {string} arrow
   * @param {number} wait
   */
  #press(stroke, arrow, wait) {
    clearTimeout(this.#timer);
    const isSteering = () => this.game.gestureAt(...stroke.cell) === "steer";
    // What the steering has brought up is not for this finger to answer.
    if (stroke.gesture === "steer" && !isSteering()) return this.cancel();
    stroke.arrow = arrow;
    this.game.key(arrow, performance.now());
    this.changed();
    if (stroke.gesture === "steer") this.#timer = window.setTimeout(() => this.#press(stroke, arrow, REPEAT_GAP), wait);
  }

  /** @param {PointerEvent} event */
  up(event) {
    const stroke = this.#stroke;
    if (stroke?.id !== event.pointerId) return;
    this.cancel();
    // A finger is wider than a row, so a tap counts where it began.
    if (!stroke.hasMoved) this.game.point(...stroke.cell, false, event.timeStamp);
    this.changed();
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#stroke = undefined;
  }
}
