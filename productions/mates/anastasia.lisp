(Production PnAnastasiaMate
  (Name "Anastasia's mate")
  (Comment "A rook or queen mates on the side file. A man of the king's own stands beside it, and a
            knight takes the two squares around that man.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.3)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $King (ActKing))
      (Satisfy (In $King (Without RookFiles Corners)))
      (Satisfy (and (IsHeavy (QArrived $Move)) (To $Move (FileOf $King))))
      (InstVar $Block IkMan (ActMover (In (KingRing)) (In (RankOf $King))))
      (InstVar $Knight IkMan (PasMover IsKnight (In (RankOf $King))))
      (Satisfy (= (Distance $Knight $King) 3))
      (TempVar $Covered (Intersect (KingRing) (AttackSet $Knight)))))
  (Actions
    (Remark (Theme anastasiaMate) (Arrow $Knight $Covered)
            (Say "{$Move} is Anastasia's mate: {$Knight} covers {squares $Covered}, and {$Block} blocks
                  its own king.")))
  (Examples
    (Match "8/4N1pk/8/8/8/R7/8/6K1 w - - 0 1" (Line "Rh3#") "anastasiaMate")
    (Miss "8/5K1k/8/8/8/R7/8/8 w - - 0 1" (Line "Rh3#"))))
