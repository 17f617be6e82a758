;; A library of fixed words, so that snapshots outlast changes to the built-in one.

(Production PnTakeLoose
  (Name "Loose man")
  (Comment "Take a man that nothing defends.")
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove (IsCapture (NotTo (PasCover)))))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move))))
  (Examples
    (Match "4k3/8/8/3q4/8/8/8/3RK3 w - - 0 1" "Rxd5")
    (Miss "8/8/4k3/3q4/8/8/8/3RK3 w - - 0 1")))

(Production PnKnightFork
  (Name "Knight fork")
  (Comment "A knight checks, and attacks a rook or the queen.")
  (Declare
    (InstVar $Knight IkMan (ActMover IsKnight))
    (InstVar $Move IkMove ((From $Knight) GivesCheck))
    (InstVar $Prey IkMan (PasMover IsHeavy))
    (Satisfy (In $Prey (AttacksAfter $Move))))
  (Actions
    (Post IkKnightFork ((Move $Move) (Prey $Prey)))
    (Plan (Play $Move) (Gain (QValue $Prey)) (Theme knightFork)
          (Say "{$Move} forks the king and {$Prey}.")
          (Arrow (QToSq $Move) (Union $Prey (PasKing)))))
  (Examples
    (Match "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1" "Nc7+ bRa8")
    (Miss "1r2k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1")))

(Production PnMateAtOnce
  (Name "Mate at once")
  (Comment "A check that leaves no move.")
  (Doubt 0)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (After $Move (Exclude (HasMove))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Theme mateAtOnce)))
  (Examples
    (Match "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1" "Ra8#")))
