// Makes each board follow its tree, and filters the positions by theme.

const CELL = 40;
const articles = [...document.querySelectorAll("article")];

/**
 * The attributes that put a shape on a square.
 * @param {number} file from 0 for a
 * @param {number} rank from 0 for the first
 * @param {boolean} fromWhite
 * @returns {string}
 */
function place(file, rank, fromWhite) {
  const [x, y] = fromWhite ? [file, 7 - rank] : [7 - file, rank];
  return `x="${x * CELL}" y="${y * CELL}"`;
}

/**
 * @param {string} fen
 * @param {boolean} fromWhite
 * @returns {string}
 */
function men(fen, fromWhite) {
  const cells = fen.split(" ")[0].replaceAll("/", "").replace(/\d/g, (n) => ".".repeat(Number(n)));
  const shapes = [...cells].map((letter, index) => {
    const role = letter.toUpperCase();
    const at = place(index % 8, 7 - Math.floor(index / 8), fromWhite);
    return letter === "." ? "" : `<use href="#${letter === role ? "w" : "b"}${role}" ${at}/>`;
  });
  return shapes.join("");
}

/**
 * @param {string} squares such as "e2 e4"
 * @param {boolean} fromWhite
 * @returns {string}
 */
function marks(squares, fromWhite) {
  const shapes = squares.split(" ").map((square) => {
    const at = place("abcdefgh".indexOf(square[0]), Number(square[1]) - 1, fromWhite);
    return `<rect ${at} width="${CELL}" height="${CELL}"/>`;
  });
  return shapes.join("");
}

/**
 * The button that a key leads to: along the line, or to another defence.
 * @param {string} key
 * @param {HTMLButtonElement} from
 * @param {HTMLButtonElement[]} buttons
 * @returns {HTMLButtonElement | undefined}
 */
function neighbour(key, from, buttons) {
  const parent = buttons[Number(from.dataset.parent)];
  const siblings = buttons.filter((button) => button.dataset.parent === from.dataset.parent);
  const step = key === "ArrowDown" ? 1 : -1;
  switch (key) {
    case "ArrowRight":
      return buttons.find((button) => buttons[Number(button.dataset.parent)] === from) ?? from;
    case "ArrowLeft":
      return parent ?? from;
    case "ArrowDown":
    case "ArrowUp":
      return siblings[siblings.indexOf(from) + step] ?? from;
    case "Home":
      return buttons[0];
    default:
      return undefined;
  }
}

/** @param {HTMLElement} article */
function animate(article) {
  const buttons = [...article.querySelectorAll("button")];
  const board = article.querySelector("svg");
  const caption = article.querySelector("figcaption");
  if (!board || !caption || buttons.length === 0) return;
  const start = { board: board.innerHTML, fen: article.dataset.fen ?? "" };
  const fromWhite = start.fen.includes(" w ");

  /** @param {HTMLButtonElement} chosen */
  const select = (chosen) => {
    const { fen = start.fen, move } = chosen.dataset;
    board.innerHTML = start.board;
    if (move) {
      const [lit, pieces, arrows] = board.querySelectorAll("g");
      lit.innerHTML = marks(move, fromWhite);
      pieces.innerHTML = men(fen, fromWhite);
      arrows.remove();
    }
    board.setAttribute("aria-label", fen);
    caption.innerHTML = `${fen.includes(" w ") ? "White" : "Black"} to move <code>${fen}</code>`;
    mark(chosen);
  };
  /**
   * Tab stops once in each tree, at the move on the board.
   * @param {HTMLButtonElement} chosen
   */
  const mark = (chosen) => {
    for (const button of buttons) {
      button.tabIndex = button === chosen ? 0 : -1;
      button.ariaCurrent = button === chosen ? "true" : null;
    }
  };

  mark(buttons[0]);
  for (const button of buttons) {
    button.addEventListener("click", () => select(button));
    button.addEventListener("keydown", (event) => {
      const next = event.altKey ? undefined : neighbour(event.key, button, buttons);
      if (!next) return;
      event.preventDefault();
      select(next);
      next.focus();
    });
  }
}

/**
 * @param {HTMLElement} article
 * @returns {string[]}
 */
function themesOf(article) {
  return article.dataset.themes?.split(" ").filter(Boolean) ?? [];
}

function offerThemes() {
  const menu = document.querySelector("select");
  const shown = document.querySelector("output");
  if (!menu?.parentElement || !shown || articles.length === 1) return;
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const theme of articles.flatMap(themesOf).sort()) {
    counts.set(theme, (counts.get(theme) ?? 0) + 1);
  }
  for (const [theme, count] of counts) menu.add(new Option(`${theme} (${count})`, theme));
  const filter = () => {
    for (const article of articles) {
      article.hidden = menu.value !== "" && !themesOf(article).includes(menu.value);
    }
    shown.value = `${articles.filter((article) => !article.hidden).length} of ${articles.length} shown`;
  };
  menu.addEventListener("change", filter);
  menu.parentElement.hidden = false;
  filter();
}

articles.forEach(animate);
offerThemes();
