;; Two tactics with fixed words, so that snapshots outlast changes to the library.

(Production PnQueenInReach
  (Needs PnBasic)
  (Declare
    (InstVar $Move IkMove (IsCapture))
    (Satisfy (>= (Haul $Move) 9)))
  (Actions
    (Post IkQueenInReach ((Move0 $Move)))
    (Plan (Play $Move) (Gain (Haul $Move)) (Theme takeQueen)
          (Say "{$Move} takes the queen.")
          (Arrow (QFrSq $Move) (QToSq $Move)))))

(Production PnPlainMate
  (Needs PnBasic)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (After $Move (Exclude (HasMove))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Theme plainMate) (Say "{$Move} leaves no move."))))
