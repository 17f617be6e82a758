(Production PnOverworkedDefender
  (Name "Overworked defender")
  (Comment "One man is the only defender of two that we can take. It cannot retake on one square
            and still guard the other.")
  (Needs PnBasic)
  (Declare
    (TempVar $Charges (Without (Intersect (PasMen) (ActCover) (SinglyDefendedMen)) (Kings)))
    (Satisfy (IsSeveral $Charges))
    (InstVar $First IkMan ((In $Charges)))
    (InstVar $Guard IkMan ((In (Defenders $First))))
    (InstVar $Second IkMan ((In (Without $Charges $First (AttackSetFrom $Guard $First))) (In (DefendedBy $Guard))))
    (InstVar $Lure IkMove ((To $First) IsSimpleCapture))
    (TempVar $Gain (ExValue3 $First (QMover $Lure) $Second))
    (Satisfy (plus? $Gain))
    (InstVar $Blow IkMove ((To $Second) IsSimpleCapture (NotFrom (Union (Kings) (QFrSq $Lure))))))
  (Actions
    (Post IkOverworkedDefender
      ((AMan0 (QMover $Lure)) (AMan1 (QMover $Blow))
       (PMan0 $First) (PMan1 $Second) (PMan2 $Guard)
       (Move0 $Lure) (Move1 $Blow) (Gain0 $Gain))))
  (Examples
    ;; The rook alone guards knight and bishop.
    (Match "1b1r2k1/5pp1/7p/3n4/8/5B1P/5PP1/1R4K1 w - - 0 1" "bNd5 bBb8 bRd8 Bxd5")
    ;; A pawn guards the knight too.
    (Miss "1b1r2k1/5pp1/4p2p/3n4/8/5B1P/5PP1/1R4K1 w - - 0 1")))

(Production PnOverload
  (Name "Overloading")
  (Comment "Take one of the two men, and when their defender retakes, take the other.")
  (Needs PnOverworkedDefender)
  (Doubt 1.4)
  (Declare
    (InstVar $ IkOverworkedDefender
      ((PMan0 $First) (PMan1 $Second) (PMan2 $Guard) (Move0 $Lure) (Move1 $Blow) (Gain0 $Gain))))
  (Actions
    (Plan (Play $Lure) (Expect (MoveOf $Guard $First)) (Play $Blow)
          (Gain (max $Gain (Haul $Lure)))
          (Theme overloading)
          (Say "{$Lure} overloads {$Guard}, the only defender of both {$First} and {$Second}.")
          (Arrow $Guard (Union $First $Second))))
  (Examples
    ;; The rook retakes, and leaves the bishop.
    (Match "1b1r2k1/5pp1/7p/3n4/8/5B1P/5PP1/1R4K1 w - - 0 1" "Bxd5 Rxd5 Rxb8+")
    ;; The bishop is not attacked.
    (Miss "1b1r2k1/5pp1/7p/3n4/8/5B1P/5PP1/R5K1 w - - 0 1")))
