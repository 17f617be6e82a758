(defun HasOnly (men) "Whether there are such men, and no other pieces."
  (and (IsSome men) (Within (Pieces) men)))

(defun IsQueenAndRooks () "Whether the pieces are one queen and at least one rook."
  (and (= (Size (Queens)) 1) (IsSome (Rooks)) (IsEmpty (Minors))))

(Production PnEndgameTheme
  (Name "Kind of ending")
  (Comment "Names the ending by the pieces on the board, both before and after the first move.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 9)
  (Declare
    (Satisfy (zero? (PliesBehind)))
    (Later $
      (TempVar $Pawns (IsEmpty (Pieces)))
      (TempVar $Knights (HasOnly (Knights)))
      (TempVar $Bishops (HasOnly (Bishops)))
      (TempVar $Rooks (HasOnly (Rooks)))
      (TempVar $Queens (HasOnly (Queens)))
      (TempVar $Both (IsQueenAndRooks))))
  (Actions
    (When (and $Pawns (IsEmpty (Pieces))) (Remark (Theme pawnEndgame)))
    (When (and $Knights (HasOnly (Knights))) (Remark (Theme knightEndgame)))
    (When (and $Bishops (HasOnly (Bishops))) (Remark (Theme bishopEndgame)))
    (When (and $Rooks (HasOnly (Rooks))) (Remark (Theme rookEndgame)))
    (When (and $Queens (HasOnly (Queens))) (Remark (Theme queenEndgame)))
    (When (and $Both (IsQueenAndRooks)) (Remark (Theme queenRookEndgame))))
  (Examples
    (Match "8/8/8/3k3r/8/8/8/R3K3 w - - 0 1" (Line "Ra5+ Ke4 Rxh5") "rookEndgame")
    (Match "8/8/8/P4k2/8/8/8/K7 w - - 0 1" (Line "a6") "pawnEndgame")
    (Miss "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1" (Line "Nc7+ Kd8 Nxa8"))))
