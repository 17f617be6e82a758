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

(Production PnPileOn
  (Name "One attacker more")
  (Comment "Attack again, directly or from behind, a man whose defenders only just suffice.")
  (Needs PnBasic)
  (Doubt 7.5)
  (Declare
    (InstVar $Target IkMan (PasMover IsNotKing IsAttacked (In (Enough)) (Outwith (PasEnPrise))))
    (TempVar $Attackers (Attackers $Target))
    (Satisfy (<= (Size (Defenders $Target)) (+ (Size $Attackers) (if (IsPawn $Target) 0 1))))
    (InstVar $Man IkMan (ActMover (Outwith $Attackers)))
    (InstVar $Move IkMove ((From $Man)
                           (To (Union (SquaresAttacking $Man $Target)
                                      (UnionOver (front (Intersect $Attackers (Sliders))) (BackingSquares $Man front $Target))))
                           IsSafe))
    (After $Move (Satisfy (In $Target (ActEnPrise)))))
  (Actions
    (Plan (Play $Move) (Want GoTake ((Square $Target))) (Gain (+ (Haul $Move) (QValue $Target)))
          (Doubt (Slowness $Move))
          (Say "{$Move} brings one more attacker against {$Target}.")
          (Arrow (QToSq $Move) $Target))))

(Production PnPoisonedOffer
  (Name "Poisoned offer")
  (Comment "Make a threat from a square where the man can be taken only by one that has other duties.")
  (Needs PnBasic)
  (Doubt 7.5)
  (Declare
    (InstVar $Man IkMan (ActMover IsPiece))
    (InstVar $Move IkMove ((From $Man)
                           (To (Without (Intersect (PasCover) (SquaresAttacking $Man (Union (Pas (Heavies)) (WeakSquares))))
                                        (PasDoubleCover) (Men)))))
    (Exclude (IsSafe $Move))
    (InstVar $Taker IkMan ((In (Takers $Move)) IsNotKing))
    (Satisfy (or (In $Taker (Ring))
                 (Meets (AttackSet $Taker) (Intersect (ActCover) (Union (Pas (Pieces)) (Ring))))
                 (SomeMan (slider (Act (Intersect (Bearers $Taker) (Sliders)))) (IsSome (Pas (Behind slider $Taker)))))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (+ (Slowness $Move) (* 0.1 (QValue $Man)))))))

(Production PnRegroup
  (Name "Regrouping against a pawn")
  (Comment "In a minor-piece ending, start a two-move trip to a pawn that is blocked and loose.")
  (Needs PnBasic)
  (Doubt 6)
  (Declare
    (Satisfy (and (<= (Need) 2) (<= (Size (Pas (Pieces))) 1) (IsEnding)))
    (TempVar $Fixed (MenWhere (pawn (Without (Pas (Pawns)) (Cover (Pas (Pawns)))))
                      (Within (Mobility pawn) (ActCover))))
    (InstVar $Man IkMan ((In (Act (Minors)))))
    (TempVar $Posts (Without (SquaresAttacking $Man $Fixed) (PasCover) (Men)))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Posts)) IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain 1) (Say "{$Move} heads for the fixed pawns."))))
