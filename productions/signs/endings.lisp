;;; What is left on the board, and what a move does for pawns and king.

(defun RoadsOfOurPawns ()
  "The squares in front of the passed pawns of the side to move."
  (UnionOver (pawn (Act (PassedPawns))) (Ahead pawn)))

(defun RoadsOfTheirPawns ()
  "The passed pawns of the side that waits, and the squares in front of them."
  (UnionOver (pawn (Pas (PassedPawns))) (Union pawn (Ahead pawn))))

(MoveSign PawnEnding "faces only king and pawns" "faces a piece"
  (Satisfy (IsEmpty (Pas (Pieces)))))

(MoveSign LateEnding "faces one piece at most" "faces several pieces"
  (Satisfy (not (IsSeveral (Pas (Pieces))))))

(MoveSign WithQueen "has a queen behind it" "has no queen behind it"
  (Satisfy (IsSome (Act (Queens)))))

(MoveSign WithPasser "has a passed pawn behind it" "has no passed pawn behind it"
  (Satisfy (IsSome (Act (PassedPawns)))))

(MoveSign PawnNearHome "has a pawn on the sixth or seventh rank" "has no pawn past the fifth rank"
  (Satisfy (Meets (Act (Pawns)) (Union (OwnRank (ActKing) 6) (OwnRank (ActKing) 7)))))

(MoveSign EnemyPawnNearHome "faces a pawn near promotion" "faces no pawn near promotion"
  (Satisfy (Meets (Pas (PassedPawns)) (Union (OwnRank (PasKing) 6) (OwnRank (PasKing) 7)))))

(MoveSign PushesPasser "moves a passed pawn" "moves no passed pawn"
  (Satisfy (From $Move (PassedPawns))))

(MoveSign PawnGoesFar "brings a pawn past the fifth rank" "brings no pawn past the fifth rank"
  (Satisfy (and (From $Move (Pawns)) (>= (Advance (QArrived $Move)) 6))))

(MoveSign OutrunsKing "puts a pawn beyond the enemy king" "puts no pawn beyond the enemy king"
  (Satisfy (From $Move (Pawns)))
  (Satisfy (> (Distance (PasKing) (PromotionSquare (QArrived $Move))) (- 9 (Advance (QArrived $Move))))))

(MoveSign BearsOnOwnRoad "watches a passed pawn's road" "watches no road of its own pawns"
  (Satisfy (Meets (AttacksAfter $Move) (RoadsOfOurPawns))))

(MoveSign BearsOnEnemyRoad "watches or blocks an enemy pawn's road" "leaves the enemy pawns' roads alone"
  (Satisfy (Meets (Union (QToSq $Move) (AttacksAfter $Move)) (RoadsOfTheirPawns))))

(MoveSign NearsWeakPawn "brings the king nearer to a weak pawn" "brings the king no nearer to a weak pawn"
  (Satisfy (From $Move (Kings)))
  (Satisfy (SomeMan (pawn (Without (Pas (Pawns)) (Cover (Pas (Pawns)))))
             (< (Distance (QToSq $Move) pawn) (min 4 (Distance (ActKing) pawn))))))

(MoveSign BeatsKingToPawn "puts the king nearer to a pawn than its guard" "wins no race to a pawn"
  (Satisfy (From $Move (Kings)))
  (Satisfy (SomeMan (pawn (Without (Pas (Pawns)) (Cover (Pas (Pawns)))))
             (< (Distance (QToSq $Move) pawn) (Distance (PasKing) pawn)))))

(MoveSign Opposes "takes the opposition" "takes no opposition"
  (Satisfy (From $Move (Kings)))
  (Satisfy (To $Move (Intersect (Zone) (LinesOf (PasKing))))))

(MoveSign OffTheEdge "ends off the edge" "ends on the edge"
  (Satisfy (NotTo $Move Edge)))
