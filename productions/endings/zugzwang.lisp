(Production PnOpposition
  (Name "Opposition")
  (Comment "In a pawn ending, face the enemy king so that it has to give way.")
  (Needs PnBasic)
  (Doubt 2)
  (Declare
    (Satisfy (IsPawnEnding))
    (InstVar $Move IkMove ((From (ActKing)) (To (Intersect (Zone) (SameColour (PasKing)))))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Doubt (if (To $Move (LinesOf (PasKing))) 0 1))
          (Say "{$Move} takes the opposition."))))

(Production PnTempoMove
  (Name "Tempo move")
  (Comment "With the kings face to face, spend a pawn move so that the enemy must move first.")
  (Needs PnBasic)
  (Doubt 2.5)
  (Declare
    (Satisfy (and (IsPawnEnding) (<= (Distance (ActKing) (PasKing)) 3)))
    (InstVar $Move IkMove ((From (Pawns)) TakesNothing IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} passes the move to the other side."))))

(Production PnTriangulate
  (Name "Triangulation")
  (Comment "In a pawn ending, step sideways and stay close, to come back with the other side to move.")
  (Needs PnBasic)
  (Doubt 4)
  (Declare
    (Satisfy (IsPawnEnding))
    (InstVar $Move IkMove ((From (ActKing)) (To (Neighbours (Zone))))))
  (Actions
    (Plan (Play $Move) (Gain 8) (Say "{$Move} loses a move on purpose."))))
