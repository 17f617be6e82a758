(Production PnArabianMate
  (Name "Arabian mate")
  (Comment "A rook mates next to a cornered king, and the knight that guards it stands on the long
            diagonal, two squares off.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.3)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $King (ActKing))
      (TempVar $Rook (QArrived $Move))
      (Satisfy (and (In $King Corners) (IsRook $Rook) (In $Rook (KingRing))))
      (InstVar $Knight IkMan (IsKnight (Defends $Rook) (In (Diagonals $King))))))
  (Actions
    (Remark (Theme arabianMate) (Arrow $Knight $Rook)
            (Say "{$Move} is an Arabian mate: {$Knight} guards the rook, and the two shut {$King} in
                  the corner.")))
  (Examples
    (Match "7k/R7/5N2/8/8/8/8/4K3 w - - 0 1" (Line "Rh7#") "arabianMate")
    (Miss "6rk/R7/8/6N1/8/8/8/4K3 w - - 0 1" (Line "Rh7#"))))
