// Lets the pupil play each puzzle, by pointing or by typing.

/* global draw, within, squareAt */

/**
 * @typedef {{move: string, uci: string, san: string, why: string | null}} Move
 * @typedef {{san: string, fen: string, move: string}} Reply
 * @typedef {{fen: string, moves: Move[], right: string, after: string, reply: Reply | null}} Step
 */

const REPLY_DELAY = 450;
const answers = within(document, "#key li span");

/**
 * A move without what people leave out or write differently.
 * @param {string} text
 */
const bare = (text) => text.replace(/^\s*\d+\s*[.…]+/, "").replaceAll("0", "O").replace(/[\s+#!?x:=–-]/g, "");

/**
 * The legal moves that a text may mean. Case counts only where it must, as in bxc3 and Bxc3.
 * @param {string} text
 * @param {Move[]} moves
 */
function meant(text, moves) {
  const exact = moves.filter((move) => bare(move.san) === bare(text));
  const typed = bare(text).toLowerCase();
  return exact.length ? exact : moves.filter(({ san, uci }) => [bare(san).toLowerCase(), uci].includes(typed));
}

/**
 * @param {HTMLElement} article
 * @param {number} index
 */
function makePlayable(article, index) {
  const [board, said, form] = [".board", ".said", "form"].map((name) => within(article, name)[0]);
  const input = /** @type {HTMLInputElement} */ (within(form, "input")[0]);
  /** @type {Step[]} */
  const steps = JSON.parse(article.dataset.steps ?? "");
  const fromWhite = steps[0].fen.includes(" w ");
  let [nth, hints, chosen, timer] = [0, 0, "", 0];

  /** @param {string} [lit] */
  const show = (lit) => {
    const last = nth === 0 ? article.dataset.move : steps[nth - 1].reply?.move;
    draw(board, { fen: steps[nth].fen, move: lit ?? last }, fromWhite);
  };
  /**
   * @param {string} words
   * @param {string} [state]
   */
  const say = (words, state = "") => {
    said.textContent = words;
    article.className = state;
  };
  const isOpen = () => nth < steps.length && !timer;

  /** @param {Move} move */
  const play = (move) => {
    const { right, after, reply, fen } = steps[nth];
    [chosen, input.value] = ["", ""];
    if (move.san !== right) {
      draw(board, { fen, arrows: `${move.move.replace(" ", "")}#c0271d` }, fromWhite);
      say(`${move.why ?? `${move.san} is not the solution.`} Try again.`, "wrong");
      return;
    }
    draw(board, { fen: after, move: move.move }, fromWhite);
    [nth, hints] = [nth + 1, 1];
    if (!reply) {
      say(`Solved. ${answers[index].textContent}`, "solved");
      return;
    }
    say(`${right} is right. The reply is ${reply.san}. What now?`);
    timer = setTimeout(() => {
      timer = 0;
      show();
    }, REPLY_DELAY);
  };

  /** @param {Move[]} moves */
  const playOneOf = (moves) => {
    if (moves.length === 1) return play(moves[0]);
    // Only a promotion leaves a choice.
    const buttons = moves.map((move) => {
      const button = document.createElement("button");
      button.textContent = move.san;
      button.addEventListener("click", () => play(move));
      return button;
    });
    say("Which one? ");
    said.append(...buttons);
  };

  board.addEventListener("click", ({ clientX, clientY }) => {
    if (!isOpen()) return;
    const { left, top, width } = board.getBoundingClientRect();
    const [column, row] = [clientX - left, clientY - top].map((along) => Math.min(7, Math.floor((8 * along) / width)));
    const square = squareAt(column, row, fromWhite);
    const moves = steps[nth].moves.filter(({ move }) => move === `${chosen} ${square}`);
    if (moves.length) return playOneOf(moves);
    chosen = square !== chosen && steps[nth].moves.some(({ move }) => move.startsWith(square)) ? square : "";
    show(chosen || undefined);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isOpen()) return;
    const moves = meant(input.value, steps[nth].moves);
    if (moves.length) playOneOf(moves);
    else say("That is no legal move here. Write it like Nf3, exd5 or g1f3.", "wrong");
  });
  within(form, "[name=hint]")[0].addEventListener("click", () => {
    if (!isOpen()) return;
    const { moves, right } = steps[nth];
    const from = moves.find(({ san }) => san === right)?.move.slice(0, 2);
    hints = Math.max(hints + 1, article.dataset.hint ? 1 : 2);
    show(hints > 1 ? from : undefined);
    say([article.dataset.hint, `Move the man on ${from}.`][hints - 1] ?? `Play ${right}.`);
  });
  const restart = () => {
    clearTimeout(timer);
    [nth, hints, chosen, timer] = [0, 0, "", 0];
    show();
    say("");
  };
  form.addEventListener("reset", restart);
  addEventListener("beforeprint", restart);
  form.hidden = false;
}

within(document, "article").forEach(makePlayable);
