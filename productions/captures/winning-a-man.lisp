;;; The later steps of combinations: cashing in on the man that stands on a square.

(Goal GoTake "Take the man on this square." (Square square))

(Goal GoWin "Win the man on this square, or use its place there to win another." (Square square))

(Production PnTake
  (Name "Taking the prize")
  (Comment "Capture on the square, if the exchange now pays.")
  (Needs PnBasic)
  (Answers GoTake ((Square $Square)))
  (Doubt 0.1)
  (Declare
    (InstVar $Move IkMove ((To $Square) IsCapture IsWinning)))
  (Actions
    (Plan (Play $Move)))
  (Examples
    ;; The knight is there for nothing.
    (Match "6k1/5pp1/7p/3n4/8/7P/5PP1/3R2K1 w - - 0 1" (Given (Square d5)) "Rxd5")
    ;; It would cost the rook.
    (Miss "6k1/5pp1/4p2p/3n4/8/7P/5PP1/3R2K1 w - - 0 1" (Given (Square d5)))))

(Production PnWinByTaking
  (Name "Winning by capture")
  (Comment "The simplest way to win a man is to take it.")
  (Needs PnBasic)
  (Answers GoWin ((Square $Square)))
  (Doubt 0.2)
  (Declare
    (Satisfy (In $Square (PasEnPrise))))
  (Actions
    (Plan (Want GoTake ((Square $Square)))))
  (Examples
    ;; A rook is worth the bishop.
    (Match "6k1/5pp1/4p2p/3r4/8/1B5P/5PP1/6K1 w - - 0 1" (Given (Square d5)) "Take d5")
    ;; A knight is only a trade.
    (Miss "6k1/5pp1/4p2p/3n4/8/1B5P/5PP1/6K1 w - - 0 1" (Given (Square d5)))))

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
    (Plan (Play $Move) (Doubt (* 2 (Slowness $Move)))))
  (Examples
    ;; The knight forks king and rook.
    (Match "2r3k1/5pp1/7p/3N4/8/7P/5PP1/6K1 w - - 0 1" (Given (Square c8)) "Ne7+")
    ;; The bishop guards e7.
    (Miss "2r2bk1/5pp1/7p/3N4/8/7P/5PP1/6K1 w - - 0 1" (Given (Square c8)))))

(Production PnWinOnLine
  (Name "Winning by a pin or skewer")
  (Comment "Pin or skewer the man, or another against it.")
  (Needs PnLineUp)
  (Answers GoWin ((Square $Square)))
  (Doubt 0.4)
  (Declare
    (InstVar $ IkLineUp ((Move $Move) (Front $Front) (Back $Back)))
    (Satisfy (and (In $Square (Union $Front $Back)) (In $Front (Hits $Move)) (IsSafe $Move))))
  (Actions
    (Plan (Play $Move) (Doubt (* 2 (Slowness $Move)))))
  (Examples
    ;; The bishop pins the queen.
    (Match "6k1/6p1/7p/3q4/8/1P5P/5PP1/5BK1 w - - 0 1" (Given (Square d5)) "Bc4")
    ;; The king is off the diagonal.
    (Miss "7k/6p1/7p/3q4/8/1P5P/5PP1/5BK1 w - - 0 1" (Given (Square d5)))))
