"""From Lichess's puzzle file to a data frame, and a plot of how many are solved at each rating.

It writes analysed.csv and solved.png.
"""

import argparse

import chess
import pandas
import zwischen
from matplotlib.figure import Figure

BAND = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", help="a CSV file with the columns FEN, Moves and Rating")
    parser.add_argument("--rows", type=int, default=1000, help="how many to read")
    args = parser.parse_args()

    puzzles = pandas.read_csv(args.puzzles, nrows=args.rows)
    moves = puzzles["Moves"].str.split()
    boards = map(after, puzzles["FEN"], moves.str[0])
    results = pandas.DataFrame(list(zwischen.Reasoner().analyse_many(boards)))
    frame = puzzles.join(results[["verdict", "move", "san", "themes", "explanation"]])
    frame["solved"] = frame["move"] == moves.str[1]
    frame.to_csv("analysed.csv", index=False)

    bands = frame.groupby(frame["Rating"] // BAND * BAND)["solved"]
    print(bands.agg(puzzles="size", solved="mean").round(2))
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    axes.bar(bands.mean().index, 100 * bands.mean(), width=0.9 * BAND, align="edge")
    axes.set(xlabel="Rating", ylabel="Key move proven (%)", ylim=(0, 100))
    figure.savefig("solved.png")


def after(fen: str, move: str) -> chess.Board:
    """A puzzle starts after the opponent's move."""
    board = chess.Board(fen)
    board.push_uci(move)
    return board


if __name__ == "__main__":
    main()
