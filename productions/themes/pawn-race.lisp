(Production PnPawnRaceTheme
  (Name "Pawn race")
  (Comment "With no pieces left, both sides run a pawn, and ours promotes.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 5.4)
  (Declare
    (Satisfy (IsEmpty (Pieces)))
    (Later $Move (Later $Reply))
    (TempVar $Ours (QMover $Move))
    (TempVar $Theirs (QMover $Reply))
    (Satisfy (and (Promotes $Ours) (IsPassed $Ours) (IsPassed $Theirs) (not (IsPromotion $Move))))
    (Satisfy (SomeSquare (square (Path $Theirs)) (>= (RankFor $Theirs square) 6)))
    (NoneOf (Satisfy (>= (PliesBehind) 2)) (Before $Last) (Satisfy (To $Last $Theirs))))
  (Actions
    (Remark (Theme pawnRace) (Say "{$Move} starts a race with {$Theirs}.")
            (Arrow $Ours (PromotionSquare $Ours)) (Arrow $Theirs (PromotionSquare $Theirs))))
  (Examples
    (Match "8/8/6k1/P6p/8/8/8/K7 w - - 0 1" (Line "a6 h4 a7 h3 a8=Q") "pawnRace")
    (Miss "8/8/6k1/P6p/8/8/8/K7 w - - 0 1" (Line "a6 Kf6 a7 Ke6 a8=Q"))))
