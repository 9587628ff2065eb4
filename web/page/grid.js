// The cell screen on a canvas. Cells are whole pixels of the device, and twice as high as wide, so art stays square and sharp.

/** @typedef {[text: string, ink: number, paper: number, marks: number]} Cell The right half of a wide glyph has no text. */

const FONTS = `"Cascadia Mono", Consolas, Menlo, "DejaVu Sans Mono", "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", monospace`;
const BOLD = 1;
const ITALIC = 4;
const UNDERLINE = 8;
const LEAST_COLUMNS = 80;
const LEAST_ROWS = 24;
/** A larger window gets more cells rather than wider ones than this, in the page's pixels. */
const WIDEST_CELL = 14;
/** Past so many columns, the cells do get wider. */
const MOST_COLUMNS = 200;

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

  /**
   * Fills a box of the page as far as whole cells do, and is then blank.
   * @param {DOMRect} box
   */
  fit(box) {
    const scale = devicePixelRatio;
    const width = box.width * scale;
    const height = box.height * scale;
    const comfortable = Math.max(WIDEST_CELL * scale, width / MOST_COLUMNS);
    this.cell = Math.max(1, Math.floor(Math.min(width / LEAST_COLUMNS, height / (2 * LEAST_ROWS), comfortable)));
    this.shownCell = this.cell / scale;
    /** @type {(count: number, least: number, most: number) => number} */
    const within = (count, least, most) => Math.max(least, Math.floor(Math.min(count, most)));
    // Screens are composed for about the shape of a terminal.
    this.columns = within(width / this.cell, LEAST_COLUMNS, (2.3 * height) / this.cell);
    this.rows = within(height / this.cell / 2, LEAST_ROWS, 0.4 * this.columns);
    this.cells = [];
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
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const x = event.clientX - box.left;
    const y = event.clientY - box.top;
    return [Math.floor(x / this.shownCell), Math.floor(y / this.shownCell / 2)];
  }

  /**
   * @param {number} row
   * @param {Cell[]} cells
   */
  paint(row, cells) {
    const pen = this.canvas.getContext("2d", { alpha: false });
    if (!pen) return;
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
