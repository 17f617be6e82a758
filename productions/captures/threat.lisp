(Production PnAttackTiedMan
  (Name "Attacking a man that cannot leave")
  (Comment "In an ending, attack a pawn that is blocked or cannot step to safety, and has no
            defender to spare.")
  (Needs PnBasic)
  (Doubt 3.2)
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
          (Arrow (QToSq $Move) $Targets)))
  (Examples
    ;; The pawn on a5 is loose and blocked.
    (Match "8/6k1/6pn/p7/P7/6P1/5K2/3R4 w - - 0 1" "Rd5")
    ;; It can step forward.
    (Miss "8/6k1/6pn/p7/8/6P1/P4K2/3R4 w - - 0 1")))

(Production PnGainTime
  (Name "Attack that gains time")
  (Comment "Threaten a piece, so that the enemy has no time for the next blow.")
  (Needs PnBasic)
  (Doubt 6.3)
  (Declare
    (InstVar $Man IkMan (ActMover))
    (TempVar $Prey (Without (Intersect (Union (PreyOf $Man) (Strained)) (Enough)) (Pawns) (Kings) (AttackSet $Man)))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Prey)) IsSafe))
    (TempVar $Targets (Intersect $Prey (AttacksAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (Dearest $Targets)))
          (Doubt (+ (Slowness $Move) (if (or (Meets $Targets (Queens)) (From $Move (ActEnPrise))) 0 0.7)))
          (Say "{$Move} attacks {$Targets}.")
          (Arrow (QToSq $Move) $Targets)))
  (Examples
    ;; The knight attacks the queen.
    (Match "6k1/4qpp1/7p/8/8/2N4P/5PP1/6K1 w - - 0 1" "Nd5")
    ;; A pawn would take the knight.
    (Miss "6k1/4qpp1/2p4p/8/8/2N4P/5PP1/6K1 w - - 0 1")))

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
                                      (UnionOver (front (Intersect $Attackers (Sliders)))
                                        (BackingSquares $Man front $Target))))
                           IsSafe))
    (After $Move (Satisfy (In $Target (ActEnPrise)))))
  (Actions
    (Plan (Play $Move) (Want GoTake ((Square $Target))) (Gain (+ (Haul $Move) (QValue $Target)))
          (Doubt (Slowness $Move))
          (Say "{$Move} brings one more attacker against {$Target}.")
          (Arrow (QToSq $Move) $Target)))
  (Examples
    ;; Two men then attack the knight, and one guards it.
    (Match "3r2k1/5pp1/7p/3n4/8/7P/4BPP1/3R2K1 w - - 0 1" "Bc4")
    ;; A pawn guards it too.
    (Miss "3r2k1/5pp1/4p2p/3n4/8/7P/4BPP1/3R2K1 w - - 0 1")))

(Production PnPoisonedOffer
  (Name "Poisoned offer")
  (Comment "Make a threat from a square where the man can be taken only by one that has other duties.")
  (Needs PnBasic)
  (Doubt 7.6)
  (Declare
    (InstVar $Man IkMan (ActMover IsPiece))
    (InstVar $Move IkMove ((From $Man)
                           (To (Without (Intersect (PasCover)
                                                   (SquaresAttacking $Man (Union (Pas (Heavies)) (WeakSquares))))
                                        (PasDoubleCover) (Men)))))
    (Exclude (IsSafe $Move))
    (InstVar $Taker IkMan ((In (Takers $Move)) IsNotKing))
    (Satisfy (or (In $Taker (Ring))
                 (Meets (AttackSet $Taker) (Intersect (ActCover) (Union (Pas (Pieces)) (Ring))))
                 (SomeMan (slider (Act (Intersect (Bearers $Taker) (Sliders))))
                   (IsSome (Pas (Behind slider $Taker)))))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (+ (Slowness $Move) (* 0.1 (QValue $Man))))))
  (Examples
    ;; The black queen cannot take and still guard e8.
    (Match "2r1r1k1/3q1ppp/3p4/3P4/3Q4/8/4RPPP/4R1K1 w - - 0 1" "Qg4")
    ;; The file is closed, so she has no other duty.
    (Miss "2r1r1k1/3q1ppp/3p4/3P4/3Q4/4P3/4RPPP/4R1K1 w - - 0 1" "Qg4")))

(Production PnOfferWithThreat
  (Name "Offer with a threat")
  (Comment "Put a man en prise where it attacks a piece as dear as itself, so that the offer can hardly
            be declined. Taking it may open a line or pull a defender away.")
  (Needs PnBasic)
  (Doubt 7.5)
  (Declare
    (InstVar $Man IkMan (ActMover IsNotKing))
    (TempVar $Prey (Without (Intersect (Pas (Pieces)) (WorthMore (- (QValue $Man) 0.5))) (AttackSet $Man)))
    (InstVar $Move IkMove ((From $Man) (To (Without (Intersect (PasCover) (SquaresAttacking $Man $Prey)) (Men)))))
    (Exclude (IsSafe $Move))
    (TempVar $Targets (Intersect $Prey (AttacksAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain (Dearest $Targets))
          (Doubt (+ (if (Meets $Targets (Queens)) 0 2) (if (IsSeveral (Takers $Move)) 1 0)))
          (Say "{$Move} offers the {kind $Man}, and attacks {$Targets}.")
          (Arrow (QToSq $Move) $Targets)))
  (Examples
    (Match "6k1/6pp/8/q7/8/1p6/5PPP/2R3K1 w - - 0 1" "Ra1")
    ;; With the bishop guarding a1, the rook is safe there.
    (Miss "6k1/6pp/8/q7/3B4/1p6/5PPP/2R3K1 w - - 0 1" "Ra1")))
