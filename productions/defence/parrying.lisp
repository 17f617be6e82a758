(Production PnParryCheck
  (Name "Parrying a threat to the king")
  (Comment "The enemy threatens a check that mates or wins a piece. Guard or block its square, or
            give the king room.")
  (Needs PnBasic)
  (Doubt 3)
  (Declare
    (Satisfy (<= (Need) 0))
    (AfterPass
      (FirstOf
        (InstVar $Threat IkMove (GivesCheck IsSafe))
        (Satisfy (or (IsMate $Threat) (> (Threat $Threat) 1.5)))))
    (TempVar $Square (QToSq $Threat))
    (InstVar $Man IkMan (ActMover))
    (InstVar $Move IkMove ((From $Man)
                           (To (if (or (IsKing $Man) (and (IsPawn $Man) (In $Man (Neighbours (ActKing)))))
                                   Everywhere
                                   (Union (SquaresAttacking $Man $Square) (Between (QFrSq $Threat) $Square))))
                           IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move)) (Say "{$Move} parries the threat of {$Threat}."))))
