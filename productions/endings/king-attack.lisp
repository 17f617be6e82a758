(Production PnKingAttacksMan
  (Name "Attacking with the king")
  (Comment "In an ending the king is a fighting piece: step up to a man that is loose or tied down.")
  (Needs PnBasic)
  (Doubt 2.9)
  (Declare
    (Satisfy (IsEnding))
    (TempVar $Prey (Without (Union (PreyOf (ActKing)) (Strained)) (Kings) (AttackSet (ActKing))))
    (InstVar $Move IkMove ((From (ActKing)) (To (Neighbours $Prey))))
    (TempVar $Targets (Intersect $Prey (AttacksAfter $Move))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) (Dearest $Targets))) (Doubt (if (IsPawnEnding) 0 1.5))
          (Say "{$Move} attacks {$Targets} with the king.")
          (Arrow (QToSq $Move) $Targets)))
  (Examples
    ;; The pawn on d5 is loose.
    (Match "8/6k1/8/p2p4/P7/4K1P1/8/8 w - - 0 1" "Kd4")
    ;; A pawn guards it.
    (Miss "8/6k1/4p3/p2p4/P7/4K1P1/8/8 w - - 0 1")))

(Production PnKingMarch
  (Name "King march")
  (Comment "In a pawn ending, walk the king towards a pawn that no pawn defends.")
  (Needs PnBasic)
  (Doubt 0.8)
  (Declare
    (Satisfy (IsEmpty (Pas (Pieces))))
    (InstVar $Target IkMan (PasMover IsPawn (Outwith (Cover (Pas (Pawns))))))
    (InstVar $Move IkMove ((From (ActKing))))
    (TempVar $Steps (Distance (QToSq $Move) $Target))
    (Satisfy (and (< $Steps (Distance (ActKing) $Target)) (<= $Steps 4))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) 1))
          (Doubt (+ (* 0.3 $Steps) (if (> $Steps (Distance (PasKing) $Target)) 1 0)))
          (Say "{$Move} heads for {$Target}.")
          (Arrow (QToSq $Move) $Target)))
  (Examples
    ;; The king sets off for a5.
    (Match "8/6k1/8/p7/P7/4K3/8/8 w - - 0 1" "Kd4")
    ;; Black still has a piece.
    (Miss "3b4/6k1/8/p7/P7/4K3/8/8 w - - 0 1")))

(Production PnEscortPawn
  (Name "Escorting a pawn")
  (Comment "Bring the king in front of a passed pawn, to shoulder the defence off its road.")
  (Needs PnBasic)
  (Doubt 2.1)
  (Declare
    (Satisfy (<= (Size (Pas (Pieces))) 1))
    (InstVar $Pawn IkMan (ActMover IsPassed))
    (Satisfy (>= (Advance $Pawn) (if (IsPawnEnding) 3 6)))
    (InstVar $Move IkMove ((From (ActKing)) (To (Neighbours (Union $Pawn (Ahead $Pawn))))))
    (Satisfy (<= (Distance (QToSq $Move) $Pawn) 2)))
  (Actions
    (Plan (Play $Move) (Gain 8)
          (Doubt (+ (if (IsPawnEnding) 0 2) (if (> (RankFor $Pawn (QToSq $Move)) (Advance $Pawn)) 0 0.7)))
          (Say "{$Move} escorts {$Pawn}.")))
  (Examples
    ;; The king goes ahead of its pawn.
    (Match "4k3/8/8/8/3KP3/8/8/8 w - - 0 1" "Ke5")
    ;; The pawn is not passed.
    (Miss "4k3/4p3/8/8/3KP3/8/8/8 w - - 0 1")))
