(Production PnStopPromotion
  (Name "Stopping a promotion")
  (Comment "Block, attack or watch the road of an enemy pawn that is about to queen.")
  (Needs PnBasic)
  (Doubt 2.3)
  (Declare
    (Satisfy (<= (Need) 1))
    (InstVar $Pawn IkMan (PasMover IsPawn (In (Union (OwnRank (PasKing) 7) (OwnRank (PasKing) 6)))))
    (InstVar $Man IkMan (ActMover))
    (InstVar $Move IkMove ((From $Man)
                           (To (Union (Ahead $Pawn) (SquaresAttacking $Man (Union $Pawn (Ahead $Pawn)))))
                           IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move)) (Doubt (if (= (Advance $Pawn) 7) 0 1.5))
          (Say "{$Move} stops {$Pawn}."))
    (When (In $Pawn (AttacksAfter $Move))
      (Plan (Play $Move) (Gain (+ (Haul $Move) 1)) (Doubt 3))))
  (Examples
    ;; The rook gets behind the pawn.
    (Match "8/6k1/8/7R/8/6P1/p5K1/8 w - - 0 1" "Ra5")
    ;; The pawn is still three steps away.
    (Miss "8/6k1/8/7R/p7/6P1/6K1/8 w - - 0 1")))

(Production PnCatchPawn
  (Name "Into the square")
  (Comment "Step into the square of an enemy passed pawn, so that our own pawns decide the ending.")
  (Needs PnBasic)
  (Doubt 2.5)
  (Declare
    (Satisfy (not (IsSeveral (Pieces))))
    (InstVar $Pawn IkMan (PasMover IsPassed))
    (TempVar $Steps (StepsToQueen $Pawn))
    (Satisfy (> (Distance (ActKing) (PromotionSquare $Pawn)) $Steps))
    (InstVar $Move IkMove ((From (ActKing))))
    (Satisfy (<= (Distance (QToSq $Move) (PromotionSquare $Pawn)) $Steps)))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} steps into the square of {$Pawn}.")
          (Arrow (QToSq $Move) (PromotionSquare $Pawn))))
  (Examples
    ;; The king is just in time.
    (Match "8/6k1/8/8/p7/4K3/7P/8 w - - 0 1" "Kd3")
    ;; It is a step too far away.
    (Miss "8/6k1/8/8/p7/5K2/7P/8 w - - 0 1")))
