(defun FilesMatter () "Whether enough pawns are left for an open file to be worth having." (>= (Size (Pawns)) 7))

(Production PnOpenFile
  (Name "Rook on an open file")
  (Comment "A rook stands on a file with no pawn, or looks down one at an enemy pawn.")
  (Groundwork)
  (Declare
    (Satisfy (FilesMatter))
    (InstVar $Rook IkMan (IsRook))
    (Exclude (Meets (FileOf $Rook) (PawnsWith $Rook)))
    (TempVar $Targets (Intersect (Ahead $Rook) (AttackSet $Rook) (Pawns)))
    (Satisfy (or (IsSome $Targets) (not (Meets (FileOf $Rook) (Pawns))))))
  (Actions
    (Post IkRookOnOpenFile ((Rook $Rook) (Targets $Targets)))
    (When (IsEmpty $Targets)
      (Remark (Say "{side $Rook}'s rook on {squares $Rook} stands on an open file.")))
    (When (IsSome $Targets)
      (Remark (Say "{side $Rook}'s rook on {squares $Rook} bears down a half-open file on {$Targets}."))))
  (Examples
    (Match "6k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 1" "wRd1")
    (Match "6k1/pp3ppp/3p4/8/8/8/PP3PPP/3R2K1 w - - 0 1" "half-open pawn")
    (Miss "6k1/pp3ppp/8/8/8/3P4/PP3PPP/3R2K1 w - - 0 1")))

(Production PnFreeFile
  (Name "Open file to be taken")
  (Comment "A rook behind its own pawn can move to an open file on which no rook or queen stands.")
  (Groundwork)
  (Declare
    (Satisfy (FilesMatter))
    (InstVar $Rook IkMan (IsRook))
    (Satisfy (Meets (Ahead $Rook) (PawnsWith $Rook)))
    (TempVar $Squares (SquaresWhere (square (Intersect (Reach $Rook 1) (Mobility $Rook)))
                        (not (Meets (FileOf square) (Union (Pawns) (Heavies))))))
    (Satisfy (IsSome $Squares)))
  (Actions
    (Post IkFreeFile ((Rook $Rook) (Squares $Squares)))
    (Remark (Say "{side $Rook}'s rook on {squares $Rook} can take an open file at {squares $Squares}.")))
  (Examples
    (Match "6k1/ppp1pppp/8/8/8/8/PPP1PPPP/R5K1 w - - 0 1" "wRa1")
    (Miss "3r2k1/ppp1pppp/8/8/8/8/PPP1PPPP/R5K1 w - - 0 1")))
