// The user's work: kept in the browser across reloads, and passed on in a link.

import type { LispFile } from "./protocol.ts";

const VERSION = 1;
const KEY = "zwischen";
/** Where the work goes that a link would replace. */
const SET_ASIDE = "zwischen-before-link";

export interface Work {
  fen: string;
  moves: string[];
  ply: number;
  /** The user's own files, and the built-in ones that were changed. */
  files: LispFile[];
  /** The name of the file in the editor. */
  open: string;
}

export function link(work: Work): string {
  const fields = new URLSearchParams({ v: String(VERSION), fen: work.fen, open: work.open });
  if (work.moves.length > 0) {
    fields.set("moves", work.moves.join(" "));
    fields.set("ply", String(work.ply));
  }
  for (const { name, text } of work.files) {
    fields.append("file", name);
    fields.append("lisp", text);
  }
  // After the `#`, so that no server sees it.
  return new URL(`#${fields}`, location.href).href;
}

/** What a link or a stored text holds. It throws if a later version wrote it. */
export function unpacked(text: string | null): Work | undefined {
  const fields = new URLSearchParams(text?.slice(text.indexOf("#") + 1));
  const fen = fields.get("fen");
  if (fen === null) return undefined;
  if (Number(fields.get("v") ?? VERSION) !== VERSION) {
    throw new Error("This work comes from a later version of the playground.");
  }
  const moves = fields.get("moves")?.split(" ").filter(Boolean) ?? [];
  const names = fields.getAll("file");
  const files = fields.getAll("lisp").map((text, n) => ({
    name: names[n] || `link-${n + 1}.lisp`,
    // The editor counts places in text with plain line ends.
    text: text.replace(/\r\n?/g, "\n"),
  }));
  const ply = Number.parseInt(fields.get("ply") ?? "");
  return {
    fen,
    moves,
    ply: ply >= 0 ? Math.min(ply, moves.length) : moves.length,
    files,
    open: fields.get("open") ?? files[0]?.name ?? "",
  };
}

export function save(work: Work): void {
  localStorage.setItem(KEY, new URL(link(work)).hash);
}

export function saved(): Work | undefined {
  return unpacked(localStorage.getItem(KEY));
}

/** Keeps the stored work from being replaced by a link's. */
export function setAside(): void {
  const own = localStorage.getItem(KEY);
  if (own !== null) localStorage.setItem(SET_ASIDE, JSON.stringify([...pile(), own]));
}

export function hasWorkAside(): boolean {
  return pile().length > 0;
}

/** The work that was set aside last. */
export function takeBack(): Work | undefined {
  const aside = pile();
  const work = unpacked(aside.pop() ?? null);
  localStorage.setItem(SET_ASIDE, JSON.stringify(aside));
  return work;
}

function pile(): string[] {
  return JSON.parse(localStorage.getItem(SET_ASIDE) ?? "[]") as string[];
}
