(Production PnParryCheck
  (Name "Parrying a threat to the king")
  (Comment "The enemy threatens a check that mates or wins a piece. Guard or block its square, or
            give the king room.")
  (Needs PnBasic)
  (Doubt 3.5)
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
    (Plan (Play $Move) (Gain (Haul $Move)) (Say "{$Move} parries the threat of {$Threat}.")))
  (Examples
    ;; Black threatens mate on d1.
    (Match "3r2k1/5pp1/7p/1N6/8/8/5PPP/6K1 w - - 0 1" "h3")
    ;; The king already has room.
    (Miss "3r2k1/5pp1/7p/1N6/8/7P/5PP1/6K1 w - - 0 1")))
