(Production PnSwallowsTailMate
  (Name "Swallow's tail mate")
  (Comment "The queen mates face to face, and the king's own men fill the two squares diagonally
            behind it.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.6)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $King (ActKing))
      (InstVar $Queen IkMan (IsQueen (In (Checkers)) (In (KingRing)) (In (LinesOf $King))))
      (TempVar $Tail (Intersect (KingRing) (KnightJumps $Queen)))
      (Satisfy (and (IsSeveral $Tail) (Within $Tail (ActMen))))))
  (Actions
    (Remark (Theme swallowstailMate) (Arrow $Queen $King)
            (Say "{$Move} is a swallow's tail mate: {$King} cannot retreat, since its own men stand on
                  {squares $Tail}.")))
  (Examples
    (Match "3r1r2/4k3/R7/8/8/1Q6/8/6K1 w - - 0 1" (Line "Qe6#") "swallowstailMate")
    (Miss "4k3/Q7/4K3/8/8/8/8/8 w - - 0 1" (Line "Qe7#"))))
