(Production PnMaskedAttack
  (Name "Masked attack")
  (Comment "A man of ours stands alone between a slider of ours and something worth attacking.")
  (Needs PnBasic)
  (Declare
    (InstVar $Slider IkMan (ActMover IsSlider))
    (TempVar $Targets (Intersect (XRays $Slider) (Union (PreyOf $Slider) (Strained) (Pas (Queens)))))
    (InstVar $Target IkMan ((In $Targets)))
    (InstVar $Mask IkMan (ActMover (In (Between $Slider $Target)))))
  (Actions
    (Post IkMaskedAttack ((Slider $Slider) (Mask $Mask) (Target $Target))))
  (Examples
    ;; Only the bishop stands between rook and queen.
    (Match "6k1/5pp1/3q3p/8/8/3B3P/5PP1/3R2K1 w - - 0 1" "wRd1 wBd3 bQd6")
    ;; A pawn is in the way too.
    (Miss "6k1/5pp1/3q3p/8/3P4/3B3P/5PP1/3R2K1 w - - 0 1")))

(Production PnDiscoveredCheck
  (Name "Discovered check")
  (Comment "The man that uncovers a check may go anywhere, and take or attack what it likes.")
  (Needs PnMaskedAttack)
  (Doubt 1.5)
  (Declare
    (InstVar $ IkMaskedAttack ((Mask $Mask) (Target (PasKing))))
    (InstVar $Move IkMove ((From $Mask) GivesCheck))
    (TempVar $Gain (+ (Haul $Move) (max (Threat $Move) (Pending $Move)
                                        (Dearest (Intersect (AttacksAfter $Move) (Pas (Queens))))))))
  (Actions
    (When (plus? $Gain) (Plan (Play $Move) (Gain $Gain)))
    (Plan (Play $Move) (Gain Mate) (Doubt (+ 2 (* 0.6 (Size (FlightsAfter $Move)))))))
  (Examples
    ;; The rook checks while the knight attacks the queen.
    (Match "4k3/3q1pp1/7p/8/4N3/7P/5PP1/4R1K1 w - - 0 1" "Nc5+")
    ;; A pawn closes the file.
    (Miss "4k3/3q1pp1/4p2p/8/4N3/7P/5PP1/4R1K1 w - - 0 1")))

(Production PnDiscoveredAttack
  (Name "Discovered attack")
  (Comment "Uncover an attack, best with a move that checks, captures or makes a threat of its own.")
  (Needs PnMaskedAttack)
  (Doubt 1.3)
  (Declare
    (InstVar $ IkMaskedAttack ((Slider $Slider) (Mask $Mask) (Target $Target)))
    (Exclude (IsKing $Target))
    (InstVar $Move IkMove ((From $Mask) (NotTo (LineThrough $Slider $Target))))
    (TempVar $Prize (if (In $Target (AttacksAfter $Move)) (QValue $Target) (Prize $Slider $Target)))
    (TempVar $Tempo (if (GivesCheck $Move) 100 (Threat $Move)))
    (TempVar $Idle (and (zero? $Tempo) (TakesNothing $Move)))
    (Exclude (and $Idle (or (IsPawn $Target) (not (or (IsSafe $Move) (IsQueen $Target))))))
    (TempVar $Gain (+ (Haul $Move) (min $Prize $Tempo))))
  (Actions
    (Plan (Play $Move) (Gain (max $Gain (+ (Haul $Move) $Prize)))
          (Doubt (+ (if $Idle (if (Meets (AttacksAfter $Move) (PasMen)) 3.5 5) 0)
                    (* 2 (Slowness $Move)) (if (< $Prize 1.5) 1.5 0) (if (> (Cost $Move) $Prize) 3 0)))
          (Say "{$Move} uncovers {$Slider} against {$Target}.")
          (Arrow $Slider $Target)))
  (Examples
    ;; The bishop checks while the rook attacks the queen.
    (Match "6k1/5pp1/3q3p/8/8/3B3P/5PP1/3R2K1 w - - 0 1" "Bh7+")
    ;; A pawn shields her.
    (Miss "6k1/5pp1/3q3p/3p4/8/3B3P/5PP1/3R2K1 w - - 0 1")))
