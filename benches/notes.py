"""How often Stockfish disagrees that a move noted as `missed` or `allowed` was worse.

Usage: zwischen annotate GAMES.pgn --format jsonl | python3 benches/notes.py STOCKFISH
"""

import json
import sys
from collections import defaultdict

import chess
import chess.engine

NODES = 50_000
LEAST_LOSS = 30  # centipawns


def main(stockfish: str) -> None:
    losses = defaultdict(list)
    with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:

        def score(fen: str, move: str | None) -> int:
            only = [chess.Move.from_uci(move)] if move else None
            limit = chess.engine.Limit(nodes=NODES)
            info = engine.analyse(chess.Board(fen), limit, root_moves=only, game=object())
            return info["score"].relative.score(mate_score=10_000)

        for record in map(json.loads, sys.stdin):
            # A miss is measured against our key move, and an allowed tactic against the best move.
            rivals = {"missed": record.get("move")} if record.get("tactic") == "missed" else {}
            if record.get("allowed"):
                rivals["allowed"] = None
            for note, rival in rivals.items():
                fen = record["fen"]
                losses[note].append(score(fen, rival) - score(fen, record["played"]))

    for note, found in sorted(losses.items()):
        doubted = sum(loss < LEAST_LOSS for loss in found)
        print(f"{note}: {doubted} of {len(found)} lose less than {LEAST_LOSS} centipawns")


if __name__ == "__main__":
    main(*sys.argv[1:])
