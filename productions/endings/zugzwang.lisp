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

(Production PnTempoMove
  (Name "Tempo move")
  (Comment "With the kings face to face, spend a pawn move so that the enemy must move first.")
  (Needs PnBasic)
  (Doubt 2.6)
  (Declare
    (Satisfy (and (IsPawnEnding) (<= (Distance (ActKing) (PasKing)) 3)))
    (InstVar $Move IkMove ((From (Pawns)) TakesNothing IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} passes the move to the other side.")))
  (Examples
    ;; Black must now give way.
    (Match "8/4k3/8/4K3/8/4P3/8/8 w - - 0 1" "e4")
    ;; The kings are far apart.
    (Miss "8/k7/8/4K3/8/4P3/8/8 w - - 0 1")))

(Production PnTriangulate
  (Name "Triangulation")
  (Comment "In a pawn ending, step sideways and stay close, to come back with the other side to move.")
  (Needs PnBasic)
  (Doubt 4.3)
  (Declare
    (Satisfy (IsPawnEnding))
    (InstVar $Move IkMove ((From (ActKing)) (To (Neighbours (Zone))))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} loses a move on purpose.")))
  (Examples
    ;; The king returns to d5 by way of e5 and d4.
    (Match "8/1p1k4/1P6/2PK4/8/8/8/8 w - - 0 1" "Ke5")
    ;; Black has a knight to spend moves with.
    (Miss "8/1p1k3n/1P6/2PK4/8/8/8/8 w - - 0 1")))
