(Production PnMatingIdea
  (Name "Mating idea")
  (Comment "Quiet moves that might threaten mate: they bring a man to bear on a square where the
            king could be mated, or take its last flight.")
  (Needs PnBasic)
  (Groundwork)
  (Declare
    (TempVar $Flights (Flights (PasKing)))
    (Satisfy (or (<= (Size $Flights) 2) (and (<= (Size $Flights) 4) (Meets (Ring) (Cover (Act (Pieces)))))))
    (TempVar $Weak (WeakSquares))
    (TempVar $Reached (Cover (Act (Heavies))))
    ;; Flights that alone stand between a safe check and mate.
    (TempVar $Exits (if (<= (Size $Flights) 2) $Flights (Intersect $Flights (Neighbours $Reached))))
    (InstVar $Man IkMan (ActMover (In (Union (Pieces) (Neighbours (Neighbours (Zone)))))))
    (TempVar $Landing (if (IsHeavy $Man) (Intersect $Weak (ActCover)) (Nowhere)))
    (TempVar $Checks (if (and (IsNotKing $Man) (<= (Size $Flights) 2))
                         (Without (SquaresAttacking $Man (PasKing)) (PasCover) (ActMen))
                         (Nowhere)))
    (TempVar $Aims (Without (Union $Landing $Checks $Exits (Intersect $Weak $Reached)) (AttackSet $Man)))
    (InstVar $Move IkMove ((From $Man)
                           (To (Union (SquaresAttacking $Man $Aims)
                                      (if (IsSlider $Man) (SquaresAttacking $Man (Act (Heavies))) (Nowhere))))
                           GivesNoCheck))
    (Satisfy (or (Meets (AttacksAfter $Move) (Union (Intersect $Aims (Ring)) $Landing))
                 (SomeSquare (square (Intersect (AttacksAfter $Move) $Checks))
                   (Within $Flights (AttackSetWithout (MovedTo $Man square) (Union $Man (PasKing)))))
                 (SomeMan (front (Intersect (AttacksAfter $Move) (Act (Heavies))))
                   (Meets (Intersect (LineThrough (QToSq $Move) front) (AttackSet front)) (Ring))))))
  (Actions
    (Post IkMatingIdea ((Move $Move))))
  (Examples
    ;; Queen and knight then bear on h7.
    (Match "5rk1/5ppp/8/6N1/8/7P/5PP1/3Q2K1 w - - 0 1" "Qh5")
    ;; The queen would be alone.
    (Miss "5rk1/5ppp/8/8/8/4N2P/5PP1/3Q2K1 w - - 0 1" "Qh5")))

(Production PnMateThreat
  (Name "Mate threat")
  (Comment "A quiet move after which we would mate at once if the enemy passed.")
  (Needs PnMatingIdea)
  (Declare
    (InstVar $ IkMatingIdea ((Move $Move)))
    (Satisfy (or (IsSafe $Move) (not (IsSeveral (Takers $Move)))))
    (Satisfy (<= (Size (FlightsAfter $Move)) (if (IsSome (Act (Queens))) 4 3)))
    (After $Move
      (AfterPass
        (FirstOf (InstVar $Mate IkMove (GivesCheck IsMate))))))
  (Actions
    (Post IkMateThreat ((Move $Move) (Mate $Mate))))
  (Examples
    ;; Only the king guards h7.
    (Match "5rk1/5ppp/8/6N1/8/7P/5PP1/3Q2K1 w - - 0 1" "Qd3 Qxh7#")
    ;; A knight guards it too.
    (Miss "5rk1/5ppp/5n2/6N1/8/7P/5PP1/3Q2K1 w - - 0 1")))

(Production PnThreatenMate
  (Name "Threatening mate")
  (Comment "Threaten mate, which may cost the enemy material to stop, or may not be stopped at all.")
  (Needs PnMateThreat)
  (Doubt 2.8)
  (Declare
    (InstVar $ IkMateThreat ((Move $Move) (Mate $Mate))))
  (Actions
    (Plan (Play $Move) (Play $Mate) (Gain Mate)
          (Doubt (Risk $Move))
          (Say "{$Move} threatens {$Mate}.")
          (Arrow (QFrSq $Mate) (QToSq $Mate))))
  (Examples
    ;; Queen and bishop meet on g7.
    (Match "5rk1/5ppp/8/8/8/7P/1B1Q1PP1/6K1 w - - 0 1" "Qg5 Qxg7#")
    ;; A pawn closes the diagonal.
    (Miss "5rk1/6pp/5p2/8/8/7P/1B1Q1PP1/6K1 w - - 0 1")))

(Production PnMateAndMaterial
  (Name "Threat of mate and material")
  (Comment "Threaten mate and a man at once. The enemy can see to only one.")
  (Needs PnMateThreat)
  (Doubt 2.9)
  (Declare
    (InstVar $ IkMateThreat ((Move $Move) (Mate $Mate)))
    (Satisfy (IsSafe $Move))
    (TempVar $Prey (Without (Hits $Move) (Pawns)))
    (Satisfy (IsSome $Prey)))
  (Actions
    (Plan (Play $Move) (Play $Mate) (Gain (+ (Haul $Move) (Threat $Move)))
          (Say "{$Move} threatens both {$Mate} and {$Prey}.")
          (Arrow (QFrSq $Mate) (QToSq $Mate)) (Arrow (QToSq $Move) $Prey)))
  (Examples
    ;; The queen threatens both Qxh7# and the knight.
    (Match "5rk1/5ppp/n7/6N1/8/7P/5PP1/3Q2K1 w - - 0 1" "Qd3")
    ;; A pawn guards the knight.
    (Miss "5rk1/1p3ppp/n7/6N1/8/7P/5PP1/3Q2K1 w - - 0 1")))

(Production PnReinforceAttack
  (Name "Reinforcing the attack")
  (Comment "Bring one more man against a king that others already press, with no threat in one.")
  (Needs PnMatingIdea)
  (Doubt 6.9)
  (Declare
    (Satisfy (HasMatingForce))
    (InstVar $ IkMatingIdea ((Move $Move)))
    (Satisfy (and (IsSafe $Move) (plus? (Helpers $Move)))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (Slowness $Move))
          (Say "{$Move} tightens the net around the king.")))
  (Examples
    ;; The bishop joins the queen against h7.
    (Match "2r3k1/5ppp/8/7Q/8/7P/5PP1/5BK1 w - - 0 1" "Bd3")
    ;; The bishop would be alone.
    (Miss "2r3k1/5ppp/8/Q7/8/7P/5PP1/5BK1 w - - 0 1" "Bd3")))

(Production PnStripKing
  (Name "Stripping the king")
  (Comment "Take a man of the king's shelter, without check, to let the other pieces in.")
  (Needs PnBasic)
  (Doubt 5.1)
  (Declare
    (Satisfy (IsSome (Act (Heavies))))
    (InstVar $Move IkMove (IsCapture (To (Zone)) GivesNoCheck))
    (TempVar $Helpers (Helpers $Move))
    (Satisfy (plus? $Helpers)))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (* 0.5 (Risk $Move)) (if (> $Helpers 1) 0 1)
                    (if (and (IsQueen (QMover $Move)) (not (IsSafe $Move))) 2 0)))
          (Say "{$Move} breaks into the king's shelter.")))
  (Examples
    ;; The bishop opens the king to the queen.
    (Match "5rk1/5ppp/8/7Q/8/7P/1B3PP1/6K1 w - - 0 1" "Bxg7")
    ;; No other piece is near.
    (Miss "5rk1/5ppp/8/8/8/7P/1B3PP1/3Q2K1 w - - 0 1")))

(Production PnJoinAttack
  (Name "Joining the attack")
  (Comment "With the queen on the board and pieces already near the enemy king, bring up another:
            a pawn to its door, a rook to its file, a piece to bear on its squares.")
  (Needs PnBasic)
  (Doubt 8.5)
  (Declare
    (Satisfy (IsSome (Act (Queens))))
    (Satisfy (Meets (Ring) (Cover (Act (Pieces)))))
    (InstVar $Man IkMan (ActMover IsNotKing))
    (InstVar $Move IkMove ((From $Man)
                           (To (cond ((IsPawn $Man) (Neighbours (Zone)))
                                     ((IsRook $Man)
                                      (Union (FileOf (PasKing))
                                             (SquaresAttacking $Man (Without (Ring) (AttackSet $Man)))))
                                     (t (SquaresAttacking $Man (Without (Ring) (AttackSet $Man))))))))
    (Satisfy (and (< (Cost $Move) 1.5) (plus? (Helpers $Move)))))
  (Actions
    (Plan (Play $Move) (Gain Mate) (Doubt (Slowness $Move))
          (Say "{$Move} brings one more man into the attack on the king.")))
  (Examples
    ;; The rook swings over to the king's file.
    (Match "5rk1/5ppp/8/7Q/8/4R2P/5PP1/6K1 w - - 0 1" "Rg3")
    ;; White has no queen.
    (Miss "5rk1/5ppp/8/7R/8/4R2P/5PP1/6K1 w - - 0 1")))
