(Production PnKillBoxMate
  (Name "Kill box mate")
  (Comment "Rook and queen stand at opposite corners of a box of nine squares, with the king inside.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 0.5)
  (Declare
    (Satisfy (MatesNow))
    (Later $Move
      (TempVar $King (ActKing))
      (InstVar $Rook IkMan (PasMover IsRook))
      (InstVar $Queen IkMan (PasMover IsQueen (In (Diagonals $Rook))))
      (Satisfy (and (= (Distance $Rook $Queen) 2) (Meets (Checkers) (Union $Rook $Queen))))
      (TempVar $Centre (Between $Rook $Queen))
      (Satisfy (In $King (Union $Centre (Neighbours $Centre))))
      (Satisfy (and (IsSome (ExitsCoveredBy $Rook)) (IsSome (ExitsCoveredBy $Queen))))))
  (Actions
    (Remark (Theme killBoxMate) (Arrow $Queen $Rook)
            (Say "{$Move} is a kill box mate: {$Rook} and {$Queen} box in {$King}.")))
  (Examples
    (Match "6k1/8/5Q2/8/8/8/8/6KR w - - 0 1" (Line "Rh8#") "killBoxMate")
    (Miss "6k1/1Q6/8/8/8/8/8/R5K1 w - - 0 1" (Line "Ra8#"))))
