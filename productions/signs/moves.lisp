;;; The kind of move. Learned rules are made of signs, and test them in the order of loading.

(MoveSign Checks "gives check" "gives no check"
  (Satisfy (GivesCheck $Move)))

(MoveSign Captures "captures" "takes nothing"
  (Satisfy (IsCapture $Move)))

(MoveSign Forcing "checks or captures" "is quiet"
  (Satisfy (IsForcing $Move)))

(MoveSign Evades "answers a check" "is not made in check"
  (Satisfy (InCheck)))

(MoveSign ByPawn "is a pawn's" "is no pawn's"
  (Satisfy (From $Move (Pawns))))

(MoveSign ByKnight "is a knight's" "is no knight's"
  (Satisfy (From $Move (Knights))))

(MoveSign ByRook "is a rook's" "is no rook's"
  (Satisfy (From $Move (Rooks))))

(MoveSign ByQueen "is the queen's" "is not the queen's"
  (Satisfy (From $Move (Queens))))

(MoveSign ByKing "is the king's" "is not the king's"
  (Satisfy (From $Move (Kings))))

(MoveSign Advances "goes forward" "does not go forward"
  (Satisfy (> (Advance (QArrived $Move)) (Advance (QMover $Move)))))

(MoveSign Retreats "goes back" "does not go back"
  (Satisfy (< (Advance (QArrived $Move)) (Advance (QMover $Move)))))

(MoveSign Invades "lands in the enemy's half" "lands in its own half"
  (Satisfy (>= (Advance (QArrived $Move)) 5)))

(MoveSign ToLastRank "lands on the last rank" "stops short of the last rank"
  (Satisfy (= (Advance (QArrived $Move)) 8)))

(MoveSign Promotes "makes a queen" "makes no queen"
  (Satisfy (and (IsPromotion $Move) (IsQueen (QArrived $Move)))))

(MoveSign UnderPromotes "under-promotes" "is no under-promotion"
  (Satisfy (and (IsPromotion $Move) (not (IsQueen (QArrived $Move))))))

(MoveSign IntoContact "lands where the enemy bears" "lands where no enemy bears"
  (Satisfy (To $Move (PasCover))))

(MoveSign Backed "lands where a friend bears" "lands where no friend bears"
  (Satisfy (To $Move (if (and (IsPawn (QMover $Move)) (TakesNothing $Move)) (ActCover) (ActDoubleCover)))))
