(Production PnKingForkTheme
  (Name "Fork by the king")
  (Comment "The king attacks two men that were out of its reach, and takes one of them.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 4)
  (Declare
    (TempVar $Reach (AttackSet (ActKing)))
    (Later $Move
      (Satisfy (IsKing (QMover $Move)))
      (TempVar $Targets (Without (Act (AttackSet (PasKing))) $Reach))
      (Satisfy (and (IsSeveral $Targets) (Meets $Targets (Pieces))))
      (Satisfy (SomeMan (target $Targets) (Falls target)))))
  (Actions
    (Remark (Theme kingFork) (Say "{$Move} forks {$Targets} with the king.") (Arrow (QToSq $Move) $Targets)))
  (Examples
    (Match "6k1/p5pp/3n4/5b2/3K4/1R6/P5PP/8 w - - 0 1" (Line "Ke5 Nc4+ Kxf5") "kingFork")
    (Miss "6k1/p5pp/8/5b2/3K4/1R6/P5PP/8 w - - 0 1" (Line "Ke5 a6 Kxf5"))))
