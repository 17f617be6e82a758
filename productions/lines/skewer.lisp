(Production PnSkewer
  (Name "Skewer")
  (Comment "Attack a man that must step aside, and take the one behind it.")
  (Needs PnLineUp)
  (Doubt 1.5)
  (Declare
    (InstVar $ IkLineUp ((Move $Move) (Front $Front) (Back $Back)))
    (Satisfy (and (IsNotKing $Back) (>= (QValue $Front) (QValue $Back))))
    (Satisfy (In $Front (Hits $Move))))
  (Actions
    (Plan (Play $Move) (Play (MoveOf (QArrived $Move) $Back))
          (Gain (+ (Haul $Move) (QValue $Back)))
          (Doubt (+ (* 1.5 (Risk $Move)) (* 2 (Slowness $Move)) (if (IsPawn $Back) 1.5 0)))
          (Say "{$Move} attacks {$Front}, with {$Back} behind it.")
          (Arrow (QToSq $Move) $Back))))
