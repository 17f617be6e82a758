"""Generates the positions of `zwischen bench` from games that Stockfish plays carelessly.

Usage: suite.py STOCKFISH > src/workbench/bench.epd
"""

import random
import sys

import chess
import chess.engine

WANTED = {"tactic": 50, "quiet": 25, "ending": 25}
FEW_MEN = 10
SWING = 200  # centipawns


def main(stockfish: str) -> None:
    dice = random.Random(1)
    found: dict[str, list[str]] = {kind: [] for kind in WANTED}
    with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
        while any(len(found[kind]) < count for kind, count in WANTED.items()):
            for kind, fens in game(engine, dice).items():
                if fens and len(found[kind]) < WANTED[kind]:
                    found[kind].append(dice.choice(fens))
    for kind, fens in found.items():
        for number, fen in enumerate(fens, 1):
            print(f'{fen} id "{kind} {number}";')


def game(engine: chess.engine.SimpleEngine, dice: random.Random) -> dict[str, list[str]]:
    """The positions of one game, by kind. A tactic is a swing that no plain capture explains."""
    board, before = chess.Board(), 0
    found: dict[str, list[str]] = {kind: [] for kind in WANTED}
    while not board.is_game_over() and board.ply() < 140:
        info = engine.analyse(board, chess.engine.Limit(nodes=500))
        score, best = info["score"].relative.score(mate_score=2000), info["pv"][0]
        is_plain = board.is_capture(best) and not board.is_attacked_by(
            not board.turn, best.to_square
        )
        if board.occupied.bit_count() <= FEW_MEN:
            found["ending"].append(board.epd())
        elif score + before > SWING and score > SWING and not is_plain:
            found["tactic"].append(board.epd())
        elif abs(score) < SWING and board.ply() > 16:
            found["quiet"].append(board.epd())
        is_careless = board.ply() < 4 or dice.random() < 0.08
        board.push(dice.choice(list(board.legal_moves)) if is_careless else best)
        before = score
    return found


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
