(Production PnTriangleMate
  (Name "Triangle mate")
  (Comment "The queen mates diagonally next to the king, guarded by a rook on the next diagonal square.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.35)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $King (ActKing))
      (TempVar $Slant (Intersect (KingRing) (Diagonals $King)))
      (InstVar $Queen IkMan (IsQueen (In (Checkers)) (In $Slant)))
      (InstVar $Rook IkMan (IsRook (In $Slant) (Defends $Queen)))))
  (Actions
    (Remark (Theme triangleMate) (Arrow $Rook $Queen)
            (Say "{$Move} is a triangle mate: the queen and {$Rook} guard each other on either side of
                  {$King}.")))
  (Examples
    (Match "6k1/7R/8/8/8/8/8/5QK1 w - - 0 1" (Line "Qf7#") "triangleMate")
    (Miss "6k1/R7/8/8/8/8/8/1Q4K1 w - - 0 1" (Line "Qb8#"))))
