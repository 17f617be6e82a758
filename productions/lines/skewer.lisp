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
          (Arrow (QToSq $Move) $Back)))
  (Examples
    ;; The king must step aside and leave the rook.
    (Match "8/r3k3/8/8/8/6P1/6K1/7R w - - 0 1" "Rh7+")
    ;; The rook is on another rank.
    (Miss "8/4k3/r7/8/8/6P1/6K1/7R w - - 0 1")))
