(defun Refuges (man)
  "The squares where an enemy man could go without being lost for less than it is worth."
  (SquaresWhere (square (Mobility man))
    (or (Outwith square (ActCover)) (IsSafe (MoveOf man square)))))

(Production PnCrampedMan
  (Name "Cramped piece")
  (Comment "An enemy piece has three safe squares at most.")
  (Needs PnBasic)
  (Groundwork)
  (Declare
    (InstVar $Man IkMan (PasMover IsPiece (In (Enough))))
    (Satisfy (<= (Size (Without (Mobility $Man) (ActCover))) 3))
    (TempVar $Refuges (Refuges $Man))
    (Satisfy (<= (Size $Refuges) 3)))
  (Actions
    (Post IkCrampedMan ((Man $Man) (Refuges $Refuges))))
  (Examples
    ;; The pawn on b3 shuts the bishop in.
    (Match "6k1/5pp1/7p/8/8/1P6/b1PK4/7R w - - 0 1" "bBa2")
    ;; Its diagonal is open.
    (Miss "6k1/5pp1/7p/8/8/2P5/bP1K4/7R w - - 0 1")))

(Production PnTrap
  (Name "Trapping a piece")
  (Comment "Threaten a piece that has nowhere safe to go.")
  (Needs PnCrampedMan)
  (Doubt 1.6)
  (Declare
    (InstVar $ IkCrampedMan ((Man $Victim) (Refuges $Refuges)))
    (InstVar $Man IkMan (ActMover))
    (Satisfy (or (In $Victim (PreyOf $Man)) (In $Victim (Strained))))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Victim)) IsSafe))
    (Satisfy (Within $Refuges (Union (AttackSetWithout (QArrived $Move) (Union $Man $Victim))
                                     (QToSq $Move) (Neighbours (QToSq $Move)))))
    (After $Move (Satisfy (IsTrapped $Victim))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (QValue $Victim))) (Doubt (Slowness $Move))
          (Say "{$Move} attacks {$Victim}, which has no safe square.")
          (Arrow (QToSq $Move) $Victim)))
  (Examples
    ;; The bishop has no way out.
    (Match "6k1/5pp1/7p/8/8/1P6/b1PK4/7R w - - 0 1" "Ra1")
    ;; It can take on b3.
    (Miss "6k1/5pp1/7p/8/8/1P6/b2K4/7R w - - 0 1")))

(defun IsTrapped (man)
  "Whether a man of the side to move is en prise and loses material wherever it goes."
  (and (In man (ActEnPrise))
       (not (SomeSquare (square (Mobility man)) (IsSafe (MoveOf man square))))))

(Production PnTrapByDiscovery
  (Name "Trapping by discovery")
  (Comment "Uncover an attack on a piece that has nowhere safe to go.")
  (Needs PnCrampedMan PnMaskedAttack)
  (Doubt 3.5)
  (Declare
    (InstVar $ IkMaskedAttack ((Mask $Mask) (Target $Victim)))
    (InstVar $ IkCrampedMan ((Man $Victim)))
    (InstVar $Move IkMove ((From $Mask) IsSafe))
    (After $Move (Satisfy (IsTrapped $Victim))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (QValue $Victim))) (Doubt (Slowness $Move))
          (Say "{$Move} uncovers an attack on {$Victim}, which has no safe square.")))
  (Examples
    ;; The rook's own men shut it in.
    (Match "rn4k1/p4pp1/1p5p/8/8/5NP1/5PBP/6K1 w - - 0 1" "Ne5")
    ;; It can leave along the rank.
    (Miss "r5k1/p4pp1/np5p/8/8/5NP1/5PBP/6K1 w - - 0 1")))

(Production PnCutOffRetreat
  (Name "Cutting off the retreat")
  (Comment "Take the last safe squares from a piece that has strayed into our half.")
  (Needs PnCrampedMan)
  (Doubt 5.7)
  (Declare
    (InstVar $ IkCrampedMan ((Man $Victim) (Refuges $Refuges)))
    (Satisfy (and (IsSome $Refuges) (or (>= (Advance $Victim) 5) (In $Victim (PasEnPrise)))))
    (InstVar $Man IkMan (ActMover))
    (InstVar $Move IkMove ((From $Man) (To (Union (SquaresAttacking $Man $Refuges) (Mobility $Victim))) IsSafe))
    (Satisfy (Within (SquaresWhere (square $Refuges) (NotTo $Move (Union square (Between $Victim square))))
                     (AttacksAfter $Move))))
  (Actions
    (Plan (Play $Move) (Want GoWin ((Square $Victim))) (Gain (QValue $Victim)) (Doubt (Slowness $Move))
          (Say "{$Move} cuts off the retreat of {$Victim}.")))
  (Examples
    ;; The pawn closes the bishop's diagonal.
    (Match "6k1/5pp1/7p/8/8/8/bPPK4/7R w - - 0 1" "b3")
    ;; The bishop would take the pawn.
    (Miss "6k1/5pp1/7p/8/8/8/bP1K4/7R w - - 0 1")))
