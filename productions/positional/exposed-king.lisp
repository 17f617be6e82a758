(Production PnExposedKing
  (Name "Exposed king")
  (Comment "With the enemy queen on the board, two pieces are at hand and a king has more open files than sheltering pawns.")
  (Groundwork)
  (Declare
    (InstVar $King IkMan (IsKing))
    (Satisfy (Meets (Queens) (Enemies $King)))
    (TempVar $Court (Neighbours $King))
    (TempVar $Shelter (Intersect (PawnsWith $King) (Union $Court (StepForward $King $Court))))
    (TempVar $Gaps (SquaresWhere (square (Intersect (Union $King $Court) (RankOf $King)))
                     (not (Meets (FileOf square) (PawnsWith $King)))))
    (Satisfy (> (Size $Gaps) (Size $Shelter)))
    (TempVar $Raiders (MenWhere (man (Intersect (Pieces) (Enemies $King)))
                        (Meets (ReachCover man 1) $Court)))
    (Satisfy (IsSeveral $Raiders)))
  (Actions
    (Post IkUnshelteredKing ((King $King) (Raiders $Raiders)))
    (Remark (Say "{side $King}'s king on {squares $King} is exposed to {$Raiders}.")))
  (Examples
    (Match "3q1rk1/pp3p2/8/8/8/3B4/PP3PPP/3Q2K1 w - - 0 1" "bKg8")
    (Miss "3q1rk1/pp3ppp/8/8/8/3B4/PP3PPP/3Q2K1 w - - 0 1")
    ;; Without queens the king is in little danger.
    (Miss "5rk1/pp3p2/8/8/8/3B4/PP3PPP/3R2K1 w - - 0 1")))
