// Calls into the module. It imports nothing, so no ChessLisp in it can reach anything outside.

import type { Reply } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  request(length: number): number;
  answer(): number;
  answer_length(): number;
}

export async function start(module: WebAssembly.Module): Promise<(request: object) => Reply> {
  const wasm = (await WebAssembly.instantiate(module, {})).exports as unknown as Exports;
  // Addresses past 2 GiB come back negative.
  const bytes = (at: number, length: number) =>
    new Uint8Array(wasm.memory.buffer, at >>> 0, length);
  return (request) => {
    const text = new TextEncoder().encode(JSON.stringify(request));
    try {
      bytes(wasm.request(text.length), text.length).set(text);
      const answer = bytes(wasm.answer(), wasm.answer_length());
      return JSON.parse(new TextDecoder().decode(answer)) as Reply;
    } catch (error) {
      return {
        crash:
          error instanceof WebAssembly.RuntimeError
            ? "Zwischen ran out of memory, or has a bug here."
            : "The recursion is deeper than the browser allows. Does it have a case that stops?",
      };
    }
  };
}
