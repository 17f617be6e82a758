;;; What a move does to the enemy king.

(MoveSign Closes "lands near the enemy king" "lands far from the enemy king"
  (Satisfy (To $Move (Zone))))

(MoveSign Touches "lands next to the enemy king" "lands out of the reach of the enemy king"
  (Satisfy (To $Move (Ring))))

(MoveSign KingOnEdge "faces a king on the edge" "faces a king off the edge"
  (Satisfy (In (PasKing) Edge)))

(MoveSign KingAbroad "faces a king that has left its first two ranks" "faces a king on its first two ranks"
  (Satisfy (> (Advance (PasKing)) 2)))

(MoveSign PressesKing "bears on the king's squares" "bears on none of the king's squares"
  (Satisfy (Meets (AttacksAfter $Move) (Ring))))

(MoveSign PressesWeakSquare "joins against a square that only the king guards" "joins against no square that only the king guards"
  (Satisfy (Meets (Without (AttacksAfter $Move) (AttackSet (QMover $Move))) (Intersect (WeakSquares) (ActCover)))))

(MoveSign LeavesNoFlight "leaves the king no square" "leaves the king a square"
  (Satisfy (IsEmpty (FlightsAfter $Move))))

(MoveSign LeavesFlights "leaves the king several squares" "leaves the king one square at most"
  (Satisfy (IsSeveral (FlightsAfter $Move))))

(MoveSign Helped "has another piece near the king" "has no other piece near the king"
  (Satisfy (IsSome (Without (PiecesNearTheKing) (QFrSq $Move)))))

(MoveSign WellHelped "has several more pieces near the king" "has one more piece near the king at most"
  (Satisfy (IsSeveral (Without (PiecesNearTheKing) (QFrSq $Move)))))

(MoveSign QueenIsNear "has the queen bearing on the king's squares" "has no queen bearing on the king's squares"
  (Satisfy (Meets (Cover (Act (Queens))) (Ring))))

(MoveSign DiscoversCheck "discovers check" "discovers no check"
  (Satisfy (GivesCheck $Move))
  (Satisfy (IsSome (Without (CheckersAfter $Move) (QToSq $Move)))))

(MoveSign TakerGuardsKing "can be taken by a guard of the king's squares" "can be taken by no guard of the king's squares"
  (Satisfy (To $Move (PasCover)))
  (Satisfy (SomeMan (taker (Without (Takers $Move) (Kings)))
             (or (In taker (Ring)) (Meets (Without (AttackSet taker) (QToSq $Move)) (Intersect (ActCover) (Ring)))))))

(MoveSign OpensOnKing "uncovers a line to the king's squares" "uncovers no line to the king's squares"
  (Satisfy (From $Move (Cover (Act (Sliders)))))
  (Satisfy (SomeMan (slider (Act (Intersect (Bearers (QFrSq $Move)) (Sliders))))
             (Meets (Without (AttackSetWithout slider (QFrSq $Move)) (AttackSet slider)) (Ring)))))

(MoveSign CheckInHand "keeps a safe check by another man in hand" "keeps no safe check by another man in hand"
  (Satisfy (IsSome (Without (PiecesWithSafeCheck) (QFrSq $Move)))))

(MoveSign OwnKingPressed "leaves its own king under pressure" "is made with its own king at ease"
  (Satisfy (IsSeveral (Intersect (Neighbours (ActKing)) (PasCover)))))
