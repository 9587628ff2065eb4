// Cells and pictures on a canvas.

/** @typedef {[text: string, ink: number, paper: number, marks: number]} Cell The right half of a wide glyph has no text. */
/** @typedef {[row: number, cells: Cell[]]} Row */
/**
 * A part of a bitmap, and its place on the canvas, in the device's pixels.
 * @typedef {[name: string, left: number, top: number, width: number, height: number, x: number, y: number]} Picture
 */

const FONTS = `"Cascadia Mono", Consolas, Menlo, "DejaVu Sans Mono", "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", monospace`;
const BOLD = 1;
const ITALIC = 4;
const UNDERLINE = 8;

/** @type {(color: number) => string} */
const css = (color) => `#${color.toString(16).padStart(6, "0")}`;

class Grid {
  canvas = element("grid", HTMLCanvasElement);
  /** The width of a cell, in the device's pixels and in the page's. */
  cell = 1;
  shownCell = 1;
  columns = 0;
  rows = 0;
  /** What each row shows. @type {Cell[][]} */
  cells = [];
  /** The bitmaps of the pictures that are showing. @type {Map<string, HTMLCanvasElement>} */
  #bitmaps = new Map();

  /**
   * Takes the size that the engine has chosen, in the middle of a box of the page, and is then blank.
   * @param {{columns: number, rows: number, cell: number}} size
   * @param {DOMRect} box
   */
  reset({ columns, rows, cell }, box) {
    const scale = devicePixelRatio;
    const width = box.width * scale;
    const height = box.height * scale;
    Object.assign(this, { columns, rows, cell, shownCell: cell / scale });
    this.cells = [];
    this.#keepBitmaps(new Set());
    this.canvas.width = this.columns * this.cell;
    this.canvas.height = this.rows * this.cell * 2;
    Object.assign(this.canvas.style, {
      width: `${this.canvas.width / scale}px`,
      height: `${this.canvas.height / scale}px`,
      left: `${Math.floor((width - this.canvas.width) / 2) / scale}px`,
      top: `${Math.floor((height - this.canvas.height) / 2) / scale}px`,
    });
  }

  /**
   * The column and row under a pointer.
   * @param {{clientX: number, clientY: number}} event
   * @returns {[number, number]}
   */
  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const x = event.clientX - box.left;
    const y = event.clientY - box.top;
    return [Math.floor(x / this.shownCell), Math.floor(y / this.shownCell / 2)];
  }

  /**
   * @param {string} name
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array} rgba
   */
  addBitmap(name, width, height, rgba) {
    const pixels = new ImageData(width, height);
    pixels.data.set(rgba);
    const bitmap = Object.assign(document.createElement("canvas"), { width, height });
    bitmap.getContext("2d")?.putImageData(pixels, 0, 0);
    this.#bitmaps.set(name, bitmap);
  }

  /** Lets go of all bitmaps but these. @param {Set<string>} names */
  #keepBitmaps(names) {
    for (const [name, bitmap] of this.#bitmaps) {
      if (names.has(name)) continue;
      // Safari counts a canvas against its limit until it is collected, unless it is emptied.
      bitmap.width = 0;
      this.#bitmaps.delete(name);
    }
  }

  /**
   * Paints some rows, and the pictures as far as they are in those rows.
   * @param {Row[]} rows
   * @param {Picture[]} pictures All that show, from the back to the front.
   */
  paint(rows, pictures) {
    const pen = this.canvas.getContext("2d", { alpha: false });
    if (!pen || rows.length === 0) return;
    for (const [row, cells] of rows) this.#paintCells(pen, row, cells);
    pen.save();
    pen.beginPath();
    for (const [row] of rows) pen.rect(0, 2 * this.cell * row, this.canvas.width, 2 * this.cell);
    pen.clip();
    for (const [name, left, top, width, height, x, y] of pictures) {
      const bitmap = this.#bitmaps.get(name);
      if (bitmap) pen.drawImage(bitmap, left, top, width, height, x, y, width, height);
    }
    pen.restore();
    this.#keepBitmaps(new Set(pictures.map(([name]) => name)));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} row
   * @param {Cell[]} cells
   */
  #paintCells(pen, row, cells) {
    const w = this.cell;
    const h = 2 * this.cell;
    const y = 2 * this.cell * row;
    this.cells[row] = cells;
    pen.save();
    pen.beginPath();
    pen.rect(0, y, this.canvas.width, h);
    pen.clip();
    // All paper comes first, so that none covers the edge of a letter.
    cells.forEach(([, , paper], column) => {
      if (paper === cells[column - 1]?.[2]) return;
      let end = column + 1;
      while (cells[end]?.[2] === paper) end += 1;
      pen.fillStyle = css(paper);
      pen.fillRect(column * w, y, (end - column) * w, h);
    });
    pen.textAlign = "center";
    cells.forEach(([text, ink, paper, marks], column) => {
      if (text === "" || (text === " " && !marks)) return;
      let span = 1;
      while (cells[column + span]?.[0] === "") span += 1;
      pen.fillStyle = css(ink);
      pen.strokeStyle = css(paper);
      if (marks & UNDERLINE) pen.fillRect(column * w, y + Math.round(0.88 * h), span * w, Math.ceil(w / 12));
      if (drawShape(pen, text, column * w, y, w, h)) return;
      pen.font = `${marks & ITALIC ? "italic " : ""}${marks & BOLD ? "bold " : ""}${w * (span > 1 ? 1.8 : 1.64)}px ${FONTS}`;
      pen.fillText(text, (column + span / 2) * w, y + Math.round(0.79 * h), (span + 0.3) * w);
    });
    pen.restore();
  }
}
