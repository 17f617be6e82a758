// The game on the table: its moves, the place in them, and a line of a proof that is being looked at.

import { Board } from "./board.ts";
import { button, byId, make, onClick, onSubmit } from "./dom.ts";
import { moveNumber, sideName, sideToMove } from "./notation.ts";
import type { Line, Step } from "./protocol.ts";
import { reportOf, type Runner } from "./runner.ts";

/** `played` is a move of the user's own, and `glanced` leaves the game where it is. */
export type Change = "moved" | "played" | "glanced";

export class Table {
  readonly board = new Board((uci) => void this.play([uci]));
  ply = 0;
  private steps: Step[] = [];
  private glance: Step[] | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(private readonly rules: Runner) {
    onClick("first", () => this.go(0));
    onClick("back", () => this.go(this.glance ? this.ply : this.ply - 1));
    onClick("forward", () => this.go(this.ply + 1));
    onClick("last", () => this.go(Infinity));
    const typed = byId("move", HTMLInputElement);
    onSubmit("move-form", () => {
      this.play(typed.value.split(/\s+/).filter(Boolean)).then(
        () => (typed.value = ""),
        (error: unknown) => this.say(reportOf(error)),
      );
    });
    document.addEventListener("keydown", (event) => {
      const id = { ArrowLeft: "back", ArrowRight: "forward" }[event.key];
      const isTaken =
        event.target instanceof Element &&
        event.target.closest("input, select, textarea, dialog, pre, .cm-editor");
      if (!id || isTaken || event.altKey || event.metaKey || byId("playing").hidden) return;
      event.preventDefault();
      byId(id).click();
    });
  }

  get shown(): Step {
    const step = this.glance?.at(-1) ?? this.steps[this.ply];
    if (!step) throw new Error("no position has been set");
    return step;
  }

  get isOver(): boolean {
    return this.steps[this.ply]?.legal.length === 0;
  }

  get lastSan(): string {
    return this.steps[this.ply]?.san ?? "";
  }

  /** The game as far as a half-move, or all of it. */
  line(ply = Infinity): Line {
    return lineOf(this.steps.slice(0, ply + 1));
  }

  /** The moves that lead to what the board shows. */
  get shownLine(): Line {
    return this.glance ? lineOf(this.glance) : this.line(this.ply);
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  say(text: string): void {
    byId("board-note").textContent = text;
  }

  async set(line: Line, ply = line.moves.length): Promise<void> {
    const { steps, warnings } = await this.rules.ask("line", line);
    this.steps = steps;
    this.go(ply);
    this.board.ground.set({ orientation: sideToMove(this.shown.fen) });
    this.say(warnings.join(" "));
  }

  async play(moves: string[]): Promise<void> {
    if (moves.length === 0) return;
    const line = this.shownLine;
    const { steps } = await this.rules.ask("line", { ...line, moves: [...line.moves, ...moves] });
    // A move that the game has too leaves the rest of the game in place.
    if (steps.some((step, ply) => step.fen !== this.steps[ply]?.fen)) this.steps = steps;
    this.go(steps.length - 1, "played");
  }

  async look(line: Line): Promise<void> {
    this.glance = (await this.rules.ask("line", line)).steps;
    this.tell("glanced");
  }

  go(ply: number, change: Change = "moved"): void {
    this.ply = Math.max(0, Math.min(ply, this.steps.length - 1));
    this.glance = undefined;
    this.listMoves();
    this.tell(change);
  }

  private tell(change: Change): void {
    this.board.show(this.shown);
    this.say("");
    byId("fen", HTMLInputElement).value = this.shown.fen;
    byId("turn").textContent = this.glance ? "In the proof" : `${sideName(this.shown.fen)} to move`;
    for (const listener of this.listeners) listener(change);
  }

  private listMoves(): void {
    const list = byId("moves");
    const hadFocus = list.contains(document.activeElement);
    const moves = this.steps.slice(1).map((step, index) => {
      const number = moveNumber(this.line(0).fen, index);
      const isNumbered = index === 0 || !number.endsWith("...");
      const label = make("span", "", isNumbered && make("small", "", number), step.san);
      const move = button("move", label, () => this.go(index + 1));
      move.tabIndex = -1;
      move.ariaCurrent = String(index + 1 === this.ply);
      return move;
    });
    list.replaceChildren(...moves);
    const current = moves[this.ply - 1];
    list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
    if (hadFocus) current?.focus({ preventScroll: true });
  }
}

function lineOf(steps: Step[]): Line {
  return { fen: steps[0]?.fen ?? "", moves: steps.flatMap((step) => step.uci ?? []) };
}
