(Production PnHookMate
  (Name "Hook mate")
  (Comment "A rook mates next to the king, guarded by a knight that is also next to it, and that a
            pawn guards.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.3)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $Rook (QArrived $Move))
      (Satisfy (and (IsRook $Rook) (In $Rook (KingRing))))
      (InstVar $Knight IkMan (IsKnight (In (KingRing)) (Defends $Rook)))
      (InstVar $Pawn IkMan (IsPawn (Defends $Knight)))))
  (Actions
    (Remark (Theme hookMate) (Arrow $Pawn $Knight) (Arrow $Knight $Rook)
            (Say "{$Move} is a hook mate: {$Knight} guards the rook, and {$Pawn} guards the knight.")))
  (Examples
    (Match "R7/4kp2/5N2/4P3/8/8/8/3RK3 w - - 0 1" (Line "Re8#") "hookMate")
    (Miss "7k/R7/5N2/4P3/8/8/8/4K3 w - - 0 1" (Line "Rh7#"))))
