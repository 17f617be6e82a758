(Production PnExposedKing
  (Name "Exposed king")
  (Comment "A king has at most one pawn before it and a file open beside it, with a queen and another piece at hand.")
  (Groundwork)
  (Declare
    (InstVar $King IkMan (IsKing))
    (Satisfy (Meets (Queens) (Enemies $King)))
    (TempVar $Court (Neighbours $King))
    (Exclude (IsSeveral (Intersect (PawnsWith $King) (Union $Court (StepForward $King $Court)))))
    (Satisfy (SomeSquare (square $Court) (not (Meets (FileOf square) (PawnsWith $King)))))
    (TempVar $Raiders (MenWhere (man (Intersect (Pieces) (Enemies $King)))
                        (Meets (ReachCover man 1) $Court)))
    (Satisfy (IsSeveral $Raiders)))
  (Actions
    (Post IkUnshelteredKing ((King $King) (Raiders $Raiders)))
    (Remark (Say "{side $King}'s king on {squares $King} is exposed: {$Raiders} can bear on the squares round it within a move.")))
  (Examples
    (Match "3q1rk1/pp3p2/8/8/8/3B4/PP3PPP/3Q2K1 w - - 0 1" "bKg8")
    (Miss "3q1rk1/pp3ppp/8/8/8/3B4/PP3PPP/3Q2K1 w - - 0 1")
    ;; Without queens the king is in little danger.
    (Miss "5rk1/pp3p2/8/8/8/3B4/PP3PPP/3R2K1 w - - 0 1")))
