(Production PnEpauletteMate
  (Name "Epaulette mate")
  (Comment "The queen mates from two squares away, and the king's own men stand at both its shoulders.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.6)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $King (ActKing))
      (InstVar $Queen IkMan (IsQueen (In (Checkers)) (In (LinesOf $King))))
      (Satisfy (= (Distance $Queen $King) 2))
      (TempVar $Shoulders (Intersect (KingRing) (KnightJumps $Queen)))
      (Satisfy (and (IsSeveral $Shoulders) (Within $Shoulders (ActMen))))))
  (Actions
    (Remark (Theme epauletteMate) (Arrow $Queen $King)
            (Say "{$Move} is an epaulette mate: {$King} is wedged between its own men on
                  {squares $Shoulders}.")))
  (Examples
    (Match "3rkr2/8/8/8/8/1Q6/8/6K1 w - - 0 1" (Line "Qe6#") "epauletteMate")
    (Miss "3r1r2/4k3/R7/8/8/1Q6/8/6K1 w - - 0 1" (Line "Qe6#"))))
