// Draws a position with the shapes that every page carries.

/* exported draw, within, squareAt */

const CELL = 40;

/**
 * The top left corner of a square.
 * @param {string} square such as "e4"
 * @param {boolean} fromWhite
 * @returns {number[]}
 */
function corner(square, fromWhite) {
  const [file, rank] = ["abcdefgh".indexOf(square[0]), Number(square[1]) - 1];
  return fromWhite ? [file * CELL, (7 - rank) * CELL] : [(7 - file) * CELL, rank * CELL];
}

/**
 * @param {number} column from 0, on the left
 * @param {number} row from 0, at the top
 * @param {boolean} fromWhite
 * @returns {string}
 */
function squareAt(column, row, fromWhite) {
  return fromWhite ? "abcdefgh"[column] + (8 - row) : "hgfedcba"[column] + (row + 1);
}

/**
 * @param {string} text such as "e2e4#17702b"
 * @param {boolean} fromWhite
 * @returns {string}
 */
function arrow(text, fromWhite) {
  const [[x, y], [farX, farY]] = [corner(text, fromWhite), corner(text.slice(2), fromWhite)];
  const tip = Math.hypot(farX - x, farY - y) - 8;
  const turn = `translate(${x + CELL / 2} ${y + CELL / 2}) rotate(${(Math.atan2(farY - y, farX - x) * 180) / Math.PI})`;
  const neck = tip - 13;
  return `<path fill="${text.slice(4)}" transform="${turn}" d="M10 -2.5H${neck}V-7.5L${tip} 0 ${neck} 7.5V2.5H10z"/>`;
}

/**
 * @param {Element} board
 * @param {{fen?: string, move?: string, arrows?: string}} scene `move` holds the squares to light
 * @param {boolean} fromWhite
 */
function draw(board, { fen = "", move = "", arrows = "" }, fromWhite) {
  /** @param {string} square */
  const at = (square) => `x="${corner(square, fromWhite)[0]}" y="${corner(square, fromWhite)[1]}"`;
  /** @param {string} text */
  const words = (text) => text.split(" ").filter(Boolean);
  const cells = words(fen)[0].replaceAll("/", "").replace(/\d/g, (count) => ".".repeat(Number(count)));
  const men = [...cells].map((letter, index) => {
    const [role, square] = [letter.toUpperCase(), squareAt(index % 8, Math.floor(index / 8), true)];
    return letter === "." ? "" : `<use href="#${letter === role ? "w" : "b"}${role}" ${at(square)}/>`;
  });
  const marks = words(move).map((square) => `<rect ${at(square)} width="${CELL}" height="${CELL}"/>`);
  board.innerHTML = `<use href="#squares"/><use href="#from-${fromWhite ? "white" : "black"}"/>
    <g class="marks" fill="#ffd52e" opacity=".6">${marks.join("")}</g><g class="men">${men.join("")}</g>
    <g class="arrows" opacity=".8">${words(arrows).map((text) => arrow(text, fromWhite)).join("")}</g>`;
  board.setAttribute("aria-label", fen);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function within(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}
