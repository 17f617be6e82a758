(Production PnFork
  (Name "Fork")
  (Comment "One man attacks two, each of them dearer than it or short of defenders.")
  (Needs PnBasic)
  (Declare
    (InstVar $Man IkMan (ActMover (In (Forkers))))
    (TempVar $Prey (Intersect (Union (PreyOf $Man) (Strained)) (Enough)))
    (InstVar $Move IkMove ((From $Man)
                           (To (Union (SquaresAttackingTwo $Man $Prey)
                                      (if (IsPawn $Man) (Union (PasMen) BackRanks) (PasMen))))))
    (Satisfy (IsSeveral (Pas (AttacksAfter $Move))))
    (TempVar $Targets (Hits $Move))
    (Satisfy (IsSeveral $Targets))
    (Satisfy (IsSome (Without $Targets (Pawns))))
    ;; A man pinned where it lands attacks nothing.
    (Exclude (PinnedOnArrival $Move))
    (TempVar $Gain (SecondPrize $Move $Targets))
    (Satisfy (plus? $Gain)))
  (Actions
    (Post IkFork ((Move $Move) (Targets $Targets) (Gain $Gain))))
  (Examples
    ;; The knight attacks king and rook.
    (Match "2r3k1/5pp1/7p/3N4/8/7P/5PP1/6K1 w - - 0 1" "Ne7+ c8 g8")
    ;; The rook is out of its reach.
    (Miss "1r4k1/5pp1/7p/3N4/8/7P/5PP1/6K1 w - - 0 1")))

(defun Forkers ()
  "The pieces, and the pawns and the king when an enemy piece or the last rank is near."
  (Union (Pieces)
         (Neighbours (Pas (Pieces)))
         (if (IsEnding) (Kings) (Nowhere))
         (Neighbours (StepForward (PasKing) (Union (Without (PasMen) (Pawns)) (OwnRank (ActKing) 8))))
         (Neighbours (StepForward (PasKing) (StepForward (PasKing) (Pas (Pieces)))))))

(defun PinnedOnArrival (move)
  "Whether the man lands alone between its king and an enemy slider."
  (SomeMan (slider (Without (Pas (Snipers (ActKing))) (QToSq move)))
    (and (To move (Between slider (ActKing)))
         (IsEmpty (Without (Intersect (Between slider (ActKing)) (Men)) (QFrSq move) (QToSq move))))))

(defun SecondPrize (move targets)
  "What is left to take once the enemy has saved the best of the targets."
  (if (Meets targets (Kings))
      (Threat move)
      (min (Threat move)
           (Dearest (if (IsSeveral (Intersect targets (WorthMore (- (Dearest targets) 0.2))))
                        targets
                        (Without targets (WorthMore (- (Dearest targets) 0.2))))))))

(Production PnPlayFork
  (Name "Playing a fork")
  (Comment "Fork, and take whichever man is left. The forker may stand en prise to a man that is
            needed elsewhere.")
  (Needs PnFork)
  (Doubt 1.1)
  (Declare
    (InstVar $ IkFork ((Move $Move) (Targets $Targets) (Gain $Gain))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) $Gain))
          (Doubt (+ (* 1.5 (Risk $Move)) (* 2 (Slowness $Move)) (if (< $Gain 1.5) 1 0)))
          (Say "{$Move} attacks {$Targets}.")
          (Arrow (QToSq $Move) $Targets)))
  (Examples
    ;; The pawn attacks bishop and knight.
    (Match "6k1/5pp1/3b1n1p/8/3PP3/7P/5PP1/6K1 w - - 0 1" "e5")
    ;; It would attack only the bishop.
    (Miss "6k1/5ppn/3b3p/8/3PP3/7P/5PP1/6K1 w - - 0 1")))

(Production PnGuardedFork
  (Name "Guarded forking square")
  (Comment "A fork would win but for the one man that guards its square. Remove that man first.")
  (Needs PnFork)
  (Doubt 2.1)
  (Declare
    (InstVar $ IkFork ((Move $Move) (Gain $Gain)))
    (Satisfy (> $Gain 1.5))
    (Exclude (IsSafe $Move))
    (TempVar $Takers (Takers $Move))
    (Exclude (IsSeveral $Takers))
    (InstVar $Guard IkMan ((In $Takers))))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square (QToSq $Move)) (Keep (QFrSq $Move)))) (Play $Move)
          (Gain (+ (Haul $Move) $Gain)) (Doubt (* 2 (Slowness $Move)))))
  (Examples
    ;; Only the bishop stops Ne7+.
    (Match "2r2bk1/5pp1/7p/3N4/8/7P/5PP1/6K1 w - - 0 1" "Remove bBf8 e7")
    ;; A knight guards e7 too.
    (Miss "2r2bk1/5pp1/6np/3N4/8/7P/5PP1/6K1 w - - 0 1")))

(Production PnThreatenFork
  (Name "Threatening a fork")
  (Comment "Bring a knight to where it threatens to fork the king and a dearer piece.")
  (Needs PnBasic)
  (Doubt 6.9)
  (Declare
    (InstVar $Knight IkMan (ActMover IsKnight))
    (TempVar $Squares (Without (Intersect (KnightJumps (PasKing)) (SquaresAttacking $Knight (Pas (Heavies))))
                               (PasDoubleCover) (ActMen)))
    (InstVar $Move IkMove ((From $Knight) (To (SquaresAttacking $Knight $Squares)))))
  (Actions
    (Plan (Play $Move) (Gain (+ (Haul $Move) 6)) (Doubt (+ (Slowness $Move) (Risk $Move)))))
  (Examples
    ;; Ne7+ would fork king and rook.
    (Match "2r3k1/5pp1/7p/8/8/4N2P/5PP1/6K1 w - - 0 1" "Nd5")
    ;; No square attacks both.
    (Miss "1r4k1/5pp1/7p/8/8/4N2P/5PP1/6K1 w - - 0 1")))
