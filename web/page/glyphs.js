// Blocks and borders are drawn as shapes, since no font makes them meet without a seam.

/** The quarters that each block fills: 1 and 2 are above, 4 and 8 below. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/** How much of a cell is filled from below, and from the left, in eighths. */
const EIGHTHS = [" ▁▂▃▄▅▆▇", " ▏▎▍▌▋▊▉"];
const SHADES = " ░▒▓";
/** The arms of each light, heavy and double line: 1 is up, 2 right, 4 down and 8 left. */
const ARMS = [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "   ╚ ║╔╠ ╝═╩╗╣╦╬"];
const ROUND_ARMS = "   ╰  ╭  ╯  ╮";

/**
 * Draws a character in the current colour, if it is one of those.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} char
 * @param {number} x
 * @param {number} y
 * @param {number} w
 * @param {number} h
 * @returns {boolean}
 */
function drawShape(pen, char, x, y, w, h) {
  if (char < "─" || char > "▟" || char.length > 1) return false;
  const left = w >> 1;
  const top = h >> 1;
  const quarters = QUARTERS.indexOf(char);
  const [below = 0, beside = 0] = EIGHTHS.map((row) => row.indexOf(char));
  if (quarters > 0) {
    for (const [bits, from, height] of /** @type {const} */ ([
      [quarters & 3, y, top],
      [quarters >> 2, y + top, h - top],
    ])) {
      if (bits) pen.fillRect(bits === 2 ? x + left : x, from, [0, left, w - left, w][bits] ?? 0, height);
    }
  } else if (below > 0) {
    pen.fillRect(x, y + h, w, -Math.round((h * below) / 8));
  } else if (beside > 0) {
    pen.fillRect(x, y, Math.round((w * beside) / 8), h);
  } else if (SHADES.includes(char)) {
    pen.globalAlpha = SHADES.indexOf(char) / 4;
    pen.fillRect(x, y, w, h);
    pen.globalAlpha = 1;
  } else {
    return drawLines(pen, char, x, y, w, h);
  }
  return true;
}

/** @type {typeof drawShape} */
function drawLines(pen, char, x, y, w, h) {
  const weight = ARMS.findIndex((row) => row.includes(char));
  const arms = (ARMS[weight] ?? ROUND_ARMS).indexOf(char);
  if (arms < 0) return false;
  const thin = Math.max(1, Math.round(w / 9));
  const width = thin * (Math.max(weight, 0) + 1);
  // A line of odd width is sharp only through the middle of a pixel.
  const midX = x + (w >> 1) + (width % 2) / 2;
  const midY = y + (h >> 1) + (width % 2) / 2;
  const tips = /** @type {const} */ ([
    [midX, y],
    [x + w, midY],
    [midX, y + h],
    [x, midY],
  ]).filter((_, side) => arms & (1 << side));
  pen.beginPath();
  tips.forEach(([fromX, fromY], at) => {
    const [toX, toY] = tips[(at + 1) % tips.length] ?? [midX, midY];
    pen.moveTo(fromX, fromY);
    if (weight < 0) pen.arcTo(midX, midY, toX, toY, w / 2 - 1);
    else pen.lineTo(midX, midY);
    pen.lineTo(toX, toY);
  });
  pen.lineWidth = width;
  const ink = pen.fillStyle;
  const paper = pen.strokeStyle;
  pen.strokeStyle = ink;
  pen.stroke();
  // A double line is a wide one with paper down its middle.
  pen.strokeStyle = paper;
  pen.lineWidth = thin;
  if (weight === 2) pen.stroke();
  return true;
}
