// Reads the parts of a FEN and of a UCI move that the page must show.

import type { Color, Key } from "@lichess-org/chessground/types";

export function sideToMove(fen: string): Color {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}

export function sideName(fen: string): string {
  return sideToMove(fen) === "white" ? "White" : "Black";
}

/** The number of a move that is played so many half-moves after this position, such as `12...`. */
export function moveNumber(fen: string, later = 0): string {
  const ply = 2 * Number(fen.split(" ")[5]) + Number(sideToMove(fen) === "black") + later;
  return `${Math.floor(ply / 2)}${ply % 2 ? "..." : "."}`;
}

export function ends(uci: string): [Key, Key] {
  return [uci.slice(0, 2) as Key, uci.slice(2, 4) as Key];
}
