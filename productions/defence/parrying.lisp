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

(Production PnShelterKing
  (Name "King to safety first")
  (Comment "While a capture or a promotion will keep, step to where the enemy has no safe check.")
  (Needs PnBasic)
  (Doubt 5)
  (Declare
    (Satisfy (or (IsSome (Without (PasEnPrise) (Pawns))) (Meets (Act (PassedPawns)) (OwnRank (ActKing) 7))))
    (AfterPass (FirstOf (InstVar $ IkMove (GivesCheck IsSafe))))
    (InstVar $Move IkMove ((From (ActKing))))
    (After $Move (NoneOf (InstVar $ IkMove (GivesCheck IsSafe)))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} first takes the king out of the checks.")))
  (Examples
    ;; On h2 the rook cannot check, and the knight still hangs.
    (Match "6k1/5pp1/1n5p/P2r4/8/7P/5PP1/6K1 w - - 0 1" "Kh2")
    ;; Nothing is waiting to be taken.
    (Miss "6k1/5pp1/2n4p/P2r4/8/7P/5PP1/6K1 w - - 0 1")))
