"""Labels quiet positions of games with Stockfish's score, for fit.py.

Usage: label.py STOCKFISH GAMES.pgn.gz > labels.txt

Each line is the score for White in hundredths of a pawn, and a FEN.
"""

import gzip
import random
import subprocess
import sys
from collections.abc import Iterator

import chess
import chess.pgn

NODES = 2_500
FIRST_PLY = 6
FEW_MEN = 16  # Endings are scarce in games, so every one is taken.
DECIDED = 1_500


def label(stockfish: str, file: str) -> None:
    """It speaks UCI itself, since python-chess takes about as long as so short a search."""
    pipe = subprocess.PIPE
    with subprocess.Popen(stockfish, stdin=pipe, stdout=pipe, text=True) as engine:
        assert engine.stdin and engine.stdout
        for board in positions(file):
            fen, score = board.fen(), None
            print(f"position fen {fen}\ngo nodes {NODES}", file=engine.stdin, flush=True)
            while (words := engine.stdout.readline().split() or [""])[0] != "bestmove":
                if engine.poll() is not None:
                    sys.exit(f"{stockfish} ended at {fen}")
                if "score" in words:
                    score = int(words[words.index("cp") + 1]) if "cp" in words else None
            best = chess.Move.from_uci(words[1])
            is_quiet = not (board.is_capture(best) or best.promotion)
            if score is not None and abs(score) < DECIDED and is_quiet:
                print(score if board.turn else -score, fen)


def positions(file: str) -> Iterator[chess.Board]:
    dice = random.Random(1)
    with gzip.open(file, "rt", encoding="utf-8") as text:
        while game := chess.pgn.read_game(text):
            board = game.board()
            for ply, move in enumerate(game.mainline_moves()):
                is_due = dice.random() < 0.5 or board.occupied.bit_count() <= FEW_MEN
                if is_due and ply >= FIRST_PLY and not (board.is_check() or board.is_capture(move)):
                    yield board
                board.push(move)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    label(*sys.argv[1:])
