// The ChessLisp files: the user's own, and the built-in ones with any changes to them.

import type { LispFile } from "./protocol.ts";

export class Files {
  /** What is loaded on top of the built-in library. */
  own: LispFile[] = [];
  /** `own` as it was when it last loaded, so that a slip in typing does not stop the analysis. */
  sound: LispFile[] = [];
  /** The name of the file in the editor. */
  open = "";

  constructor(private readonly builtIn: LispFile[]) {}

  original(name: string): string | undefined {
    return this.builtIn.find((file) => file.name === name)?.text;
  }

  text(name: string): string | undefined {
    return this.own.find((file) => file.name === name)?.text ?? this.original(name);
  }

  write(name: string, text: string): void {
    const index = this.own.findIndex((file) => file.name === name);
    // A built-in file that is loaded again loses the doubts that were fitted to it.
    if (text === this.original(name)) this.remove(name);
    else
      this.own = index < 0 ? [...this.own, { name, text }] : this.own.with(index, { name, text });
  }

  remove(name: string): void {
    this.own = this.own.filter((file) => file.name !== name);
  }
}
