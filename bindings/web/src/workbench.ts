// The editor's side of the page: faults in place, matches on the board, and examples that run.

import starter from "../examples/mine.lisp";
import { busy, button, byId, counted, make, onClick } from "./dom.ts";
import { Editor, type Remark } from "./editor.ts";
import type { Files } from "./files.ts";
import type { Fault, LispFile, Place, Posting, Trial } from "./protocol.ts";
import { Refusal, reportOf, type Runner, Stopped } from "./runner.ts";
import type { Table } from "./table.ts";

export const STARTER: LispFile = { name: "mine.lisp", text: starter };
/** The pause in typing after which the file is loaded. */
const PAUSE_MS = 400;
const MOST_MATCHES_LISTED = 50;

export class Workbench {
  private readonly editor = new Editor(byId("editor"), (text) => this.edited(text));
  private readonly chooser = byId("file", HTMLSelectElement);
  private readonly lights = byId("lights", HTMLInputElement);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private postings: Posting[] = [];
  private round = 0;

  constructor(
    private readonly runner: Runner,
    private readonly table: Table,
    private readonly files: Files,
    private readonly on: { edit(): void; load(): void },
  ) {
    table.listen(() => void this.check());
    this.chooser.addEventListener("change", () => this.open(this.chooser.value));
    // On a phone the editor is out of sight, and rings from it would puzzle.
    this.lights.checked = byId("writing").offsetTop < innerHeight;
    if (!this.lights.checked)
      byId("editor").addEventListener("focusin", () => this.lights.checked || this.lights.click(), {
        once: true,
      });
    this.lights.addEventListener("change", () => this.light());
    onClick("revert", () => this.editor.replace(files.original(files.open) ?? ""));
    onClick("delete", () => {
      if (!confirm(`Delete ${files.open}?`)) return;
      files.remove(files.open);
      this.open("");
    });
    onClick("download", () => {
      const href = URL.createObjectURL(new Blob([files.text(files.open) ?? ""]));
      Object.assign(make("a", ""), { href, download: files.open.split("/").at(-1) }).click();
      URL.revokeObjectURL(href);
    });
  }

  /** Shows a file, or another if there is none of this name. */
  show(name: string): void {
    const { files } = this;
    const isKnown = files.text(name) !== undefined;
    if (!isKnown && files.own.length === 0) files.write(STARTER.name, STARTER.text);
    files.open = isKnown ? name : (files.own[0]?.name ?? "");
    byId("results").replaceChildren();
    this.editor.open(files.text(files.open) ?? "");
    this.listFiles();
  }

  open(name: string, place?: Place): void {
    if (name !== this.files.open) this.show(name);
    if (place) this.editor.reveal(place);
    this.on.edit();
    void this.check();
  }

  /** What it replaces can be had back with undo. */
  write({ name, text }: LispFile): void {
    if (this.files.text(name) === undefined) this.files.write(name, "");
    this.open(name);
    this.editor.replace(text);
  }

  private edited(text: string): void {
    this.files.write(this.files.open, text);
    this.listFiles();
    this.on.edit();
    this.round++;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check(), PAUSE_MS);
  }

  private listFiles(): void {
    const { own, open } = this.files;
    const names = new Set([...own.map((file) => file.name), open]);
    this.chooser.replaceChildren(...[...names].map((name) => new Option(name, name)));
    this.chooser.value = open;
    const isBuiltIn = this.files.original(open) !== undefined;
    byId("revert").hidden = !isBuiltIn || !own.some((file) => file.name === open);
    byId("delete").hidden = isBuiltIn;
  }

  private async check(): Promise<void> {
    const { runner } = this;
    const [round, files, open, line] = [
      ++this.round,
      this.files.own,
      this.files.open,
      this.table.shownLine,
    ];
    const status = byId("status");
    const stop = () => {
      runner.stop();
      status.replaceChildren(
        make(
          "p",
          "busy",
          "Stopped.",
          button("", "Run again", () => this.check()),
        ),
      );
    };
    status.replaceChildren(busy("Running…", stop));
    this.postings = [];
    if (!(await runner.takeOver())) return;
    try {
      const { names, warnings } = await runner.ask("names", { files });
      const productions = await runner.ask("productions", { files });
      this.editor.names = names;
      if (files !== this.files.sound) {
        this.files.sound = files;
        this.on.load();
      }
      const [postings, trials]: [Posting[], Trial[]] = [[], []];
      const own = productions.filter(({ place }) => place.file === open);
      for (const { name } of own) {
        postings.push(...(await runner.ask("matches", { files, ...line, only: name })));
        trials.push(...(await runner.ask("test", { files, name })));
      }
      if (round !== this.round) return;
      const failed = trials.filter((trial) => trial.failure).length;
      const summary = [
        `${counted(postings.length, "match", "matches")} here`,
        `${counted(trials.length - failed, "example")} passed`,
        ...(failed ? [`${failed} failed`] : []),
      ];
      status.replaceChildren(make("p", failed ? "fault" : "good", summary.join(" · ")));
      this.report(postings, trials, warnings);
    } catch (error) {
      if (round === this.round && !(error instanceof Stopped)) this.complain(error);
    }
  }

  private report(postings: Posting[], trials: Trial[], warnings: string[]): void {
    this.postings = postings;
    this.light();
    const failure = ({ place, failure }: Trial): Remark[] =>
      failure ? [{ place, message: failure, severity: "warning" }] : [];
    this.editor.mark(trials.flatMap(failure));
    const unlisted = postings.length - MOST_MATCHES_LISTED;
    byId("results").replaceChildren(
      ...warnings.map((warning) => make("li", "note", warning)),
      ...postings.slice(0, MOST_MATCHES_LISTED).map((posting) => this.match(posting)),
      unlisted > 0 ? make("li", "note", `and ${unlisted} more`) : "",
      ...trials.map((trial) => this.example(trial)),
    );
  }

  /** It is lit alone while it is pointed at. */
  private match(posting: Posting): HTMLElement {
    const item = make("li", "match", posting.text);
    item.tabIndex = 0;
    item.onpointerenter = item.onfocus = () => this.table.board.drawPostings([posting], "matches");
    item.onpointerleave = item.onblur = () => this.light();
    return item;
  }

  private example({ place, failure }: Trial): HTMLElement {
    const fen = /"([^"]*)"/.exec(place.text)?.[1] ?? "";
    const show = () =>
      this.table.set({ fen, moves: [] }).catch((error: unknown) => this.table.say(reportOf(error)));
    return make(
      "li",
      failure ? "example failed" : "example passed",
      `The example on line ${place.line} ${failure ? "fails" : "passes"}. `,
      button("link", "Show it", show),
      failure && make("pre", "", failure),
    );
  }

  private complain(error: unknown): void {
    const faults: Fault[] =
      error instanceof Refusal
        ? error.faults
        : [{ message: reportOf(error), report: "", place: null }];
    const inPlace = ({ place, message }: Fault): Remark[] =>
      place?.file === this.files.open ? [{ place, message, severity: "error" }] : [];
    const listed = ({ place, message }: Fault) => {
      const isKnown = place && this.files.text(place.file) !== undefined;
      const link =
        isKnown &&
        button("link", `${place.file}:${place.line}`, () => this.open(place.file, place));
      return make("li", "fault", link, " ", message);
    };
    this.editor.mark(faults.flatMap(inPlace));
    const isStale = this.files.own !== this.files.sound;
    const note = isStale ? " The explanation uses what last loaded." : "";
    byId("status").replaceChildren(
      make("p", "fault", `${counted(faults.length, "error")}.${note}`),
    );
    byId("results").replaceChildren(...faults.map(listed));
    this.light();
  }

  private light(): void {
    this.table.board.drawPostings(this.lights.checked ? this.postings : [], "matches");
  }
}
