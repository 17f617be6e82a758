"""From what Python programs hold to the text that the reasoner reads."""

import os
from pathlib import Path
from typing import IO

import chess
import chess.pgn

from ._native import Error, Reader
from ._settings import StrPath

Position = str | chess.Board
Source = chess.pgn.Game | StrPath | IO[str] | IO[bytes]


def history(position: Position) -> tuple[str, list[str]]:
    """A FEN, and the moves played from it."""
    if isinstance(position, str):
        return position, []
    if not isinstance(position, chess.Board):
        raise Error(f"expected a FEN or a chess.Board, not {position!r:.60}")
    if position.uci_variant != "chess":
        raise Error(f"the board is of a chess variant: {position.uci_variant}")
    moves = position.move_stack
    # Nothing before a null move can come again.
    since = next((back for back, move in enumerate(reversed(moves)) if not move), len(moves))
    recent = position.copy(stack=since) if since < len(moves) else position
    root = recent.root()
    fen = root.shredder_fen() if root.chess960 else root.fen()
    return fen, [move.uci() for move in recent.move_stack]


def reader(source: Source, encoding: str | None) -> Reader:
    if isinstance(source, chess.pgn.Game):
        if source.errors:
            raise Error(f"python-chess could not read the whole game: {source.errors[0]}")
        text = source.accept(chess.pgn.StringExporter())
        return Reader(Path("<game>"), text.encode(), None)
    if isinstance(source, str) and "\n" in source:
        return Reader(Path("<text>"), source.encode(), None)
    if isinstance(source, str | os.PathLike):
        return Reader(Path(source), None, encoding)
    if not hasattr(source, "read"):
        raise Error(f"expected a chess.pgn.Game, a path or an open file, not {source!r:.60}")
    name, content = Path(str(getattr(source, "name", "<file>"))), source.read()
    if isinstance(content, str):
        return Reader(name, content.encode(), None)
    return Reader(name, content, encoding)
