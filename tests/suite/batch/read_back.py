"""Check with python-chess that an annotated PGN holds all that the original does.

Usage: read_back.py ORIGINAL ANNOTATED. Prints the number of games compared.
"""

import io
import logging
import sys
from collections.abc import Iterator
from pathlib import Path

import chess.pgn


def main(original: str, annotated: str) -> None:
    logging.disable()
    # python-chess takes a result that stands after a blank line for a game of its own.
    originals = (game for game in games(original) if not is_lone_result(game))
    pairs = list(zip(originals, games(annotated), strict=True))
    for number, (before, after) in enumerate(pairs, 1):
        place = f"{original}, game {number}"
        require(tags(before).items() <= tags(after).items(), f"{place}: a tag was lost")
        require(len(before.errors) == len(after.errors), f"{place}: {after.errors}")
        same_moves = list(before.mainline_moves()) == list(after.mainline_moves())
        require(same_moves, f"{place}: the moves differ")
        compare(before, after, place)
    print(len(pairs))


def games(path: str) -> Iterator[chess.pgn.Game]:
    lines = Path(path).read_bytes().splitlines(keepends=True)
    text = "".join(map(decoded, lines))
    file = io.StringIO(text.replace("\ufeff", ""), newline=None)
    while game := chess.pgn.read_game(file):
        yield game


def decoded(line: bytes) -> str:
    """Collections that were joined change their encoding from game to game."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252")


def is_lone_result(game: chess.pgn.Game) -> bool:
    untagged = {**chess.pgn.Game().headers, "Result": game.headers["Result"]}
    return not game.variations and dict(game.headers) == untagged


def tags(game: chess.pgn.Game) -> dict[str, str]:
    """Without escapes, which we add where the original forgot them.

    python-chess cannot read such a tag in the original, and puts "?" for it, as it does
    for a missing date.
    """
    known = ((name, value) for name, value in game.headers.items() if value.strip("?."))
    return {name: value.replace("\\", "") for name, value in known}


def compare(before: chess.pgn.GameNode, after: chess.pgn.GameNode, place: str) -> None:
    pending = [(before, after)]
    while pending:
        old, new = pending.pop()
        kept = (
            old.move == new.move
            and old.nags <= new.nags
            and words(new.comments[: len(old.comments)]) == words(old.comments)
            and words(comments_before(new)) == words(comments_before(old))
            and len(old.variations) <= len(new.variations)
        )
        require(kept, f"{place}, ply {old.ply()}: {old.comments} became {new.comments}")
        pending.extend(zip(old.variations, new.variations, strict=False))


def words(comments: list[str]) -> list[list[str]]:
    """Export format wraps lines, so only the words of a comment are kept."""
    return [comment.split() for comment in comments]


def comments_before(node: chess.pgn.GameNode) -> list[str]:
    return node.starting_comments if isinstance(node, chess.pgn.ChildNode) else []


def require(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(complaint)


if __name__ == "__main__":
    main(*sys.argv[1:])
