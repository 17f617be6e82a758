(Production PnVukovicMate
  (Name "Vuković's mate")
  (Comment "A guarded rook mates face to face, and the knight just behind it covers the squares
            beside the king.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.4)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (InstVar $Rook IkMan (IsRook (In (Checkers)) (In (KingRing))))
      (InstVar $Knight IkMan (PasMover IsKnight (In (Neighbours $Rook)) (In (Behind (ActKing) $Rook))))
      (TempVar $Covered (Intersect (KingRing) (AttackSet $Knight)))))
  (Actions
    (Remark (Theme vukovicMate) (Arrow $Knight $Covered)
            (Say "{$Move} is Vuković's mate: the guarded rook checks face to face, and {$Knight} covers
                  {squares $Covered}.")))
  (Examples
    (Match "4k3/R7/4NP2/8/8/8/8/6K1 w - - 0 1" (Line "Re7#") "vukovicMate")
    (Miss "7k/R7/5N2/8/8/8/8/4K3 w - - 0 1" (Line "Rh7#"))))
