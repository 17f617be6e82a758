;;; The later steps of combinations: cashing in on the man that stands on a square.

(Goal GoTake "Take the man on this square." (Square square))

(Goal GoWin "Win the man on this square, or use its place there to win another." (Square square))

(Production PnTake
  (Name "Taking the prize")
  (Comment "Capture on the square, if the exchange now pays.")
  (Needs PnBasic)
  (Answers GoTake ((Square $Square)))
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove ((To $Square) IsCapture IsWinning)))
  (Actions
    (Plan (Play $Move))))

(Production PnWinByTaking
  (Name "Winning by capture")
  (Comment "The simplest way to win a man is to take it.")
  (Needs PnBasic)
  (Answers GoWin ((Square $Square)))
  (Doubt 0)
  (Declare
    (Satisfy (In $Square (PasEnPrise))))
  (Actions
    (Plan (Want GoTake ((Square $Square))))))

(Production PnWinByFork
  (Name "Winning by a fork")
  (Comment "Fork the man with another.")
  (Needs PnFork)
  (Answers GoWin ((Square $Square)))
  (Doubt 0.3)
  (Declare
    (InstVar $ IkFork ((Move $Move) (Targets $Targets)))
    (Satisfy (and (In $Square $Targets) (IsSafe $Move))))
  (Actions
    (Plan (Play $Move) (Doubt (* 2 (Slowness $Move))))))

(Production PnWinOnLine
  (Name "Winning by a pin or skewer")
  (Comment "Pin or skewer the man, or another against it.")
  (Needs PnLineUp)
  (Answers GoWin ((Square $Square)))
  (Doubt 0.7)
  (Declare
    (InstVar $ IkLineUp ((Move $Move) (Front $Front) (Back $Back)))
    (Satisfy (and (In $Square (Union $Front $Back)) (In $Front (Hits $Move)) (IsSafe $Move))))
  (Actions
    (Plan (Play $Move) (Doubt (* 2 (Slowness $Move))))))
