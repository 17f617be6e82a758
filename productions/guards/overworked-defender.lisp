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
       (Move0 $Lure) (Move1 $Blow) (Gain0 $Gain)))))

(Production PnOverload
  (Name "Overloading")
  (Comment "Take one of the two men, and when their defender retakes, take the other.")
  (Needs PnOverworkedDefender)
  (Doubt 1.5)
  (Declare
    (InstVar $ IkOverworkedDefender
      ((PMan0 $First) (PMan1 $Second) (PMan2 $Guard) (Move0 $Lure) (Move1 $Blow) (Gain0 $Gain))))
  (Actions
    (Plan (Play $Lure) (Expect (MoveOf $Guard $First)) (Play $Blow)
          (Gain (max $Gain (Haul $Lure)))
          (Theme overloading)
          (Say "{$Lure} overloads {$Guard}, the only defender of both {$First} and {$Second}.")
          (Arrow $Guard (Union $First $Second)))))
