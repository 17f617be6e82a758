(Production PnPin
  (Name "Pin")
  (Comment "Pin a piece to the king or to a dearer man, and then win it.")
  (Needs PnLineUp)
  (Doubt 1.4)
  (Declare
    (InstVar $ IkLineUp ((Move $Move) (Front $Front) (Back $Back)))
    (Satisfy (> (QValue $Back) (QValue $Front)))
    (TempVar $Threatened (In $Front (Hits $Move))))
  (Actions
    (Plan (Play $Move) (Want GoWin ((Square $Front)))
          (Gain (+ (Haul $Move) (QValue $Front)))
          (Doubt (+ (* 1.5 (Risk $Move)) (Slowness $Move) (if $Threatened 0 3.5) (if (IsKing $Back) 0 0.7)))
          (Say "{$Move} pins {$Front} to {$Back}.")
          (Arrow (QToSq $Move) $Back)))
  (Examples
    ;; The rook pins the knight to the king.
    (Match "4k3/5pp1/7p/4n3/8/7P/5PP1/R5K1 w - - 0 1" "Re1")
    ;; The king is off the file.
    (Miss "5k2/5pp1/7p/4n3/8/7P/5PP1/R5K1 w - - 0 1")))

(Production PnPinnedMan
  (Name "Pinned man")
  (Comment "An enemy man shields its king, or a man that we would be glad to take, from a slider.")
  (Needs PnBasic)
  (Declare
    (InstVar $Pinner IkMan (ActMover IsSlider))
    (InstVar $Back IkMan (PasMover IsNotPawn (In (XRays $Pinner))))
    (InstVar $Front IkMan (PasMover IsNotKing (In (Between $Pinner $Back))))
    (Satisfy (or (In $Back (PreyOf $Pinner))
                 (and (HasSingleDefender $Back) (Defends $Front $Back))
                 (In $Back (ActCover)))))
  (Actions
    (Post IkPinnedMan ((Pinner $Pinner) (Man $Front) (Shielded $Back))))
  (Examples
    ;; The knight shields its king.
    (Match "4k3/5pp1/3p4/4n3/8/7P/5PP1/4R1K1 w - - 0 1" "wRe1 bNe5 bKe8")
    ;; A pawn shields it too.
    (Miss "4k3/5pp1/3pp3/4n3/8/7P/5PP1/4R1K1 w - - 0 1")))

(Production PnAttackPinnedMan
  (Name "Piling on a pinned man")
  (Comment "A pinned man cannot run, so attack it once more, best with a pawn.")
  (Needs PnPinnedMan)
  (Doubt 1.8)
  (Declare
    (InstVar $ IkPinnedMan ((Pinner $Pinner) (Man $Pinned) (Shielded $Back)))
    (InstVar $Man IkMan (ActMover (neq? $Pinner)))
    (Exclude (Attacks $Man $Pinned))
    (InstVar $Move IkMove ((From $Man)
                           (To (Union (SquaresAttacking $Man $Pinned) (BackingSquares $Man $Pinner $Pinned)))))
    (Satisfy (or (IsSafe $Move) (Within (Takers $Move) $Pinned) (IsPawn $Man))))
  (Actions
    (Plan (Play $Move) (Want GoWin ((Square $Pinned)))
          (Gain (+ (Haul $Move) (QValue $Pinned)))
          (Doubt (+ (Slowness $Move) (* 0.5 (Risk $Move))
                    (if (IsPawn $Pinned) 2.5 0) (if (IsKing $Back) 0 1)
                    (if (< (QValue $Man) (QValue $Pinned)) 0 1)))
          (Say "{$Move} attacks {$Pinned}, which is pinned to {$Back}.")
          (Arrow $Pinner $Back) (Arrow (QToSq $Move) $Pinned)))
  (Examples
    ;; The knight cannot run from the pawn.
    (Match "4k3/5pp1/3p4/4n3/8/7P/5PP1/4R1K1 w - - 0 1" "f4")
    ;; It is not pinned.
    (Miss "5k2/5pp1/3p4/4n3/8/7P/5PP1/4R1K1 w - - 0 1")))

(defun BackingSquares (man front target)
  "The squares from which the man would back up a friend along its line to the target."
  (if (IsSlider man)
      (Intersect (LineThrough front target) (SquaresAttacking man front))
      (Nowhere)))

(Production PnPinnedDefender
  (Name "Pinned defender")
  (Comment "A man defended only by a pinned man can be taken: retaking costs what the pin shields.")
  (Needs PnPinnedMan)
  (Doubt 1.4)
  (Declare
    (InstVar $ IkPinnedMan ((Pinner $Pinner) (Man $Pinned) (Shielded $Back)))
    (InstVar $Move IkMove (IsCapture (To (DefendedBy $Pinned)) (NotFrom $Pinner)))
    (Exclude (IsWinning $Move))
    (Satisfy (plus? (AtStakeWithout (QToSq $Move) $Pinned))))
  (Actions
    (Plan (Play $Move) (Expect (MoveOf $Pinned (QToSq $Move))) (Play (MoveOf $Pinner $Back))
          (Gain (max (Haul $Move) (+ (Exchange $Move) (min 9 (QValue $Back)))))
          (Doubt (if (> (Cost $Move) (QValue $Back)) 2.5 0.5))
          (Say "{$Move} works because {$Pinned} is pinned to {$Back}.")
          (Arrow $Pinner $Back)))
  (Examples
    ;; Retaking on e4 costs the queen.
    (Match "3q2k1/5pp1/5n1p/8/4p2B/2N4P/5PP1/6K1 w - - 0 1" "Nxe4 Bxd8")
    ;; The knight is not pinned.
    (Miss "2q3k1/5pp1/5n1p/8/4p2B/2N4P/5PP1/6K1 w - - 0 1")))
