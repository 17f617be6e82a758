(Production PnAttackTiedMan
  (Name "Attacking a man that cannot leave")
  (Comment "In an ending, attack a pawn that is blocked or cannot step to safety, and has no
            defender to spare.")
  (Needs PnBasic)
  (Doubt 3.5)
  (Declare
    (Satisfy (and (<= (Need) 2) (IsEnding)))
    (TempVar $Weak (MenWhere (pawn (Intersect (Pas (Pawns)) (Union (Outside (PasCover)) (Strained))))
                     (Within (Mobility pawn) (ActCover))))
    (InstVar $Man IkMan (ActMover IsPiece))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man (Without $Weak (AttackSet $Man)))) IsSafe))
    (TempVar $Targets (Intersect $Weak (AttacksAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) 1)) (Doubt (+ (Slowness $Move) (* 0.5 (Size (Pas (Pieces))))))
          (Say "{$Move} attacks {$Targets}.")
          (Arrow (QToSq $Move) $Targets))))

(Production PnGainTime
  (Name "Attack that gains time")
  (Comment "Threaten a piece, so that the enemy has no time for the next blow.")
  (Needs PnBasic)
  (Doubt 6.5)
  (Declare
    (InstVar $Man IkMan (ActMover))
    (TempVar $Prey (Without (Intersect (Union (PreyOf $Man) (Strained)) (Enough)) (Pawns) (Kings) (AttackSet $Man)))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Prey)) IsSafe))
    (TempVar $Targets (Intersect $Prey (AttacksAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (Dearest $Targets)))
          (Doubt (+ (Slowness $Move) (if (or (Meets $Targets (Queens)) (From $Move (ActEnPrise))) 0 0.7)))
          (Say "{$Move} attacks {$Targets}.")
          (Arrow (QToSq $Move) $Targets))))
