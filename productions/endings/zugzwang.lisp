(Production PnOpposition
  (Name "Opposition")
  (Comment "In a pawn ending, face the enemy king so that it has to give way.")
  (Needs PnBasic)
  (Doubt 2.1)
  (Declare
    (Satisfy (IsPawnEnding))
    (InstVar $Move IkMove ((From (ActKing)) (To (Intersect (Zone) (SameColour (PasKing)))))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Doubt (if (To $Move (LinesOf (PasKing))) 0 1))
          (Say "{$Move} takes the opposition.")))
  (Examples
    ;; The kings stand one square apart.
    (Match "8/4k3/8/8/4K3/4P3/8/8 w - - 0 1" "Ke5")
    ;; The black king is a step too far away.
    (Miss "4k3/8/8/8/4K3/4P3/8/8 w - - 0 1")))

(defun HasSpareMove ()
  "Whether the waiting side has a pawn move that gives nothing away."
  (SomeMan (pawn (Pas (Pawns))) (IsSome (Without (Mobility pawn) (ActCover)))))

(Production PnTempoMove
  (Name "Tempo move")
  (Comment "With the kings face to face and the enemy out of pawn moves, spend one of ours.")
  (Needs PnBasic)
  (Doubt 2.6)
  (Declare
    (Satisfy (and (IsPawnEnding) (= (Distance (ActKing) (PasKing)) 2) (not (HasSpareMove))))
    (InstVar $Move IkMove ((From (Pawns)) TakesNothing IsSafe GivesNoCheck (NotTo BackRanks)))
    (Exclude (Meets (AttacksAfter $Move) (PasMen))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} passes the move to the other side.")))
  (Examples
    ;; Black must now give way.
    (Match "8/4k3/8/4K3/8/4P3/8/8 w - - 0 1" "e4")
    ;; The kings are far apart.
    (Miss "8/k7/8/4K3/8/4P3/8/8 w - - 0 1")
    ;; Black has moves to spare as well.
    (Miss "8/5pp1/8/7P/2k1p1P1/2p5/2K2P2/8 w - - 0 1")))

(Production PnTriangulate
  (Name "Triangulation")
  (Comment "When only the kings can move, step aside and stay close, to come back with the other side to move.")
  (Needs PnBasic)
  (Doubt 4.3)
  (Declare
    (Satisfy (and (IsPawnEnding) (= (Distance (ActKing) (PasKing)) 2) (not (HasSpareMove))))
    (InstVar $Move IkMove ((From (ActKing)) TakesNothing))
    (Satisfy (<= (Advance (QArrived $Move)) (Advance (ActKing))))
    ;; A third square, next to both, makes the triangle.
    (Satisfy (IsSome (Intersect (Neighbours (QToSq $Move)) (Without (Flights (ActKing)) (QToSq $Move)))))
    (Satisfy (Meets (Neighbours (ActKing)) (Pawns))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} steps aside and stays close, leaving the enemy to move.")))
  (Examples
    ;; The king returns to d5 by way of e5 and d4.
    (Match "8/1p1k4/1P6/2PK4/8/8/8/8 w - - 0 1" "Ke5")
    ;; Black has a knight to spend moves with.
    (Miss "8/1p1k3n/1P6/2PK4/8/8/8/8 w - - 0 1")))
