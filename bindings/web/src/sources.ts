// Where positions come from: the examples, a typed FEN, and pasted games.

import games from "../../../examples/games.pgn";
import positions from "../../../examples/positions.epd";
import opera from "../examples/opera.pgn";
import { byId, counted, onClick, onSubmit } from "./dom.ts";
import type { Entry } from "./protocol.ts";
import { reportOf, type Runner } from "./runner.ts";
import type { Table } from "./table.ts";

/** The half-move of the Opera game at which Morphy gives up his queen. */
const OPERA_PLY = 30;

export class Sources {
  /** What was pasted last, for the console's `search`. */
  pasted: Entry[] = [];
  games: Entry[] = [];
  private examples: Entry[] = [];
  private readonly list = byId("examples", HTMLSelectElement);

  constructor(
    private readonly rules: Runner,
    private readonly table: Table,
  ) {
    const complain = (error: unknown) => table.say(reportOf(error));
    const fen = byId("fen", HTMLInputElement);
    this.list.addEventListener("change", () => {
      this.open([...this.pasted, ...this.examples][Number(this.list.value)]).catch(complain);
    });
    onSubmit("fen-form", () => table.set({ fen: fen.value, moves: [] }).catch(complain));
    fen.addEventListener("focus", () => fen.select());
    // A text field would run a game's lines together.
    document.addEventListener("paste", (event) => {
      const isTaken =
        event.target instanceof Element &&
        event.target.closest("input:not(#fen), textarea, .cm-editor");
      if (isTaken) return;
      event.preventDefault();
      this.read(event.clipboardData?.getData("text") ?? "").catch(complain);
    });

    const dialog = byId("paste-dialog", HTMLDialogElement);
    onClick("paste", () => dialog.showModal());
    onClick("paste-cancel", () => dialog.close());
    onSubmit("paste-form", () =>
      this.read(byId("pasted", HTMLTextAreaElement).value).then(
        () => {
          byId("paste-fault").textContent = "";
          dialog.close();
        },
        (error: unknown) => (byId("paste-fault").textContent = reportOf(error)),
      ),
    );
  }

  async readExamples(): Promise<void> {
    const read = (text: string) => this.rules.ask("read", { text });
    this.games = await read(games);
    this.examples = [...(await read(opera)), ...(await read(positions))];
    this.relist();
  }

  openFirstExample(): Promise<void> {
    return this.open(this.examples[0]);
  }

  private async read(text: string): Promise<void> {
    const entries = await this.rules.ask("read", { text });
    await this.open(entries.find((entry) => entry.line) ?? entries[0]);
    this.pasted = entries;
    this.relist();
    const bad = entries.filter((entry) => !entry.line);
    if (entries.length === 1) return;
    const faults = bad[0] && ` ${bad.length} could not be read: ${bad[0].notes.join(" ")}`;
    this.table.say(`${counted(entries.length, "record")} are in the list above.${faults ?? ""}`);
  }

  private async open(entry: Entry | undefined): Promise<void> {
    if (!entry?.line) throw new Error(entry?.notes.join(" "));
    await this.table.set(entry.line, entry === this.examples[0] ? OPERA_PLY : undefined);
    this.table.say(entry.notes.join(" "));
  }

  private relist(): void {
    const group = (label: string, entries: Entry[], first: number) => {
      const element = Object.assign(document.createElement("optgroup"), { label });
      const title = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
      element.append(...entries.map((one, n) => new Option(title(one.title), String(first + n))));
      return entries.length > 0 ? [element] : [];
    };
    const prompt = new Option(this.pasted.length > 0 ? "Games and examples" : "Examples", "");
    prompt.hidden = true;
    this.list.replaceChildren(
      prompt,
      ...group("Pasted", this.pasted, 0),
      ...group("Examples", this.examples, this.pasted.length),
    );
  }
}
