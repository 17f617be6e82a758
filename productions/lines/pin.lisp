(Production PnPin
  (Name "Pin")
  (Comment "Pin a piece to the king or to a dearer man, and then win it.")
  (Needs PnLineUp)
  (Doubt 2)
  (Declare
    (InstVar $ IkLineUp ((Move $Move) (Front $Front) (Back $Back)))
    (Satisfy (> (QValue $Back) (QValue $Front)))
    (TempVar $Threatened (In $Front (Hits $Move))))
  (Actions
    (Plan (Play $Move) (Want GoWin ((Square $Front)))
          (Gain (+ (Haul $Move) (QValue $Front)))
          (Doubt (+ (* 1.5 (Risk $Move)) (Slowness $Move) (if $Threatened 0 3.5) (if (IsKing $Back) 0 0.7)))
          (Say "{$Move} pins {$Front} to {$Back}.")
          (Arrow (QToSq $Move) $Back))))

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
    (Post IkPinnedMan ((Pinner $Pinner) (Man $Front) (Shielded $Back)))))

(Production PnAttackPinnedMan
  (Name "Piling on a pinned man")
  (Comment "A pinned man cannot run, so attack it once more, best with a pawn.")
  (Needs PnPinnedMan)
  (Doubt 2)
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
          (Arrow $Pinner $Back) (Arrow (QToSq $Move) $Pinned))))

(defun BackingSquares (man front target)
  "The squares from which the man would back up a friend along its line to the target."
  (if (IsSlider man)
      (Intersect (LineThrough front target) (SquaresAttacking man front))
      (Nowhere)))

(Production PnPinnedDefender
  (Name "Pinned defender")
  (Comment "A man defended only by a pinned man can be taken: retaking costs what the pin shields.")
  (Needs PnPinnedMan)
  (Doubt 1.5)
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
          (Arrow $Pinner $Back))))
