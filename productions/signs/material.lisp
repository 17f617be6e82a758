;;; What a move wins, risks, threatens and leaves.

(MoveSign TakesPiece "takes a piece" "takes no piece"
  (Satisfy (To $Move (Pieces))))

(MoveSign TakesHeavy "takes a rook or the queen" "takes neither rook nor queen"
  (Satisfy (To $Move (Heavies))))

(MoveSign TakesQueen "takes the queen" "takes no queen"
  (Satisfy (To $Move (Queens))))

(MoveSign Rescues "moves a man that hangs" "moves no man that hangs"
  (Satisfy (From $Move (ActEnPrise))))

(MoveSign Safe "is safe" "gives material away"
  (Satisfy (< (Cost $Move) 0.5)))

(MoveSign GivesPiece "gives a piece or more" "gives less than a piece"
  (Satisfy (> (Cost $Move) 2.5)))

(MoveSign GivesQueen "gives more than a rook" "gives a rook at most"
  (Satisfy (> (Cost $Move) 5.2)))

(MoveSign Wins "wins the exchange on its square" "wins nothing on its square"
  (Satisfy (and (plus? (Haul $Move)) (IsWinning $Move))))

(MoveSign WinsEnough "wins all that is needed" "does not win all that is needed"
  (Satisfy (and (>= (Haul $Move) (Need)) (>= (Exchange $Move) (Need)))))

(MoveSign TakesEnough "takes as much as is needed" "takes less than is needed"
  (Satisfy (>= (Haul $Move) (Need))))

(MoveSign LeavesHanging "leaves a man hanging" "leaves nothing hanging"
  (Satisfy (> (Exposure $Move) 0.5)))

(MoveSign LeavesMore "leaves more hanging than it takes" "takes as much as it leaves hanging"
  (Satisfy (> (Exposure $Move) (+ (Haul $Move) 1.2))))

(MoveSign LeavesPrey "leaves a capture standing" "leaves no capture standing"
  (Satisfy (> (Pending $Move) 0.5)))

(MoveSign LeavesBetter "passes over a better capture" "passes over no better capture"
  (Satisfy (> (Pending $Move) (+ (Haul $Move) 1.2))))

(MoveSign PreyIsEnough "leaves a capture that is enough" "leaves no capture that is enough"
  (Satisfy (>= (+ (Haul $Move) (Pending $Move) (- (Cost $Move))) (max 0.5 (Need)))))

(MoveSign Threatens "threatens a man" "threatens no man"
  (Satisfy (plus? (Threat $Move))))

(MoveSign ThreatensPiece "threatens to win two pawns or more" "threatens less than two pawns"
  (Satisfy (> (Threat $Move) 1.5)))

(MoveSign ThreatIsEnough "threatens all that is needed" "threatens less than is needed"
  (Satisfy (and (plus? (Threat $Move)) (>= (+ (Haul $Move) (Threat $Move)) (Need)))))

(MoveSign HitsTwo "attacks two targets" "attacks fewer than two targets"
  (Satisfy (IsSeveral (Hits $Move))))

(MoveSign HitsQueen "attacks the queen" "does not attack the queen"
  (Satisfy (Meets (AttacksAfter $Move) (Pas (Queens)))))

(MoveSign HitsPinned "attacks a pinned man" "attacks no pinned man"
  (Satisfy (Meets (Without (AttacksAfter $Move) (AttackSet (QMover $Move))) (Pas (PinnedMen)))))

(MoveSign HitsCramped "attacks a piece with no safe square" "attacks no piece that is short of squares"
  (Satisfy (SomeMan (prey (Intersect (Hits $Move) (Pieces)))
             (Within (Mobility prey) (Union (ActCover) (AttacksAfter $Move))))))

(MoveSign HitsGuard "attacks a guard of what is attacked" "attacks no such guard"
  (Satisfy (SomeMan (guard (Without (Hits $Move) (Kings))) (Meets (AttackSet guard) (Strained)))))

(MoveSign TakesGuard "takes a guard of what is attacked" "takes no such guard"
  (Satisfy (Meets (Orphans $Move) (Without (ActCover) (Kings)))))

(MoveSign SeveralTakers "can be taken in several ways" "can be taken in one way at most"
  (Satisfy (To $Move (PasCover)))
  (Satisfy (IsSeveral (Takers $Move))))

(MoveSign KingTakes "can be taken by the king alone" "cannot be taken by the king alone"
  (Satisfy (To $Move (Ring)))
  (Satisfy (Within (Takers $Move) (Kings)))
  (Satisfy (IsEmpty (Backers $Move))))

(MoveSign PawnTakes "can be taken by a pawn" "can be taken by no pawn"
  (Satisfy (To $Move (Cover (Pas (Pawns))))))

(MoveSign TakerIsBusy "can be taken by a man with other duties" "can be taken by no man with other duties"
  (Satisfy (To $Move (PasCover)))
  (Satisfy (SomeMan (taker (Takers $Move))
             (Meets (Without (AttackSet taker) (QToSq $Move)) (Intersect (Strained) (Pieces))))))

(MoveSign TakerIsPinned "can be taken by a pinned man" "can be taken by no pinned man"
  (Satisfy (To $Move (PasCover)))
  (Satisfy (Meets (Takers $Move) (Union (PinnedMen) (RelativelyPinnedMen)))))

(MoveSign Uncovers "uncovers an attack on a piece" "uncovers no attack on a piece"
  (Satisfy (From $Move (Cover (Act (Sliders)))))
  (Satisfy (SomeMan (slider (Act (Intersect (Bearers (QFrSq $Move)) (Sliders))))
             (Meets (Pas (Behind slider (QFrSq $Move))) (Intersect (Pieces) (Union (PreyOf slider) (Strained)))))))

(MoveSign Lines "lines up against two pieces" "lines up against no two pieces"
  (Satisfy (IsSlider (QArrived $Move)))
  (Satisfy (SomeMan (front (Pas (Without (AttacksAfter $Move) (Pawns))))
             (IsSome (Pas (Without (Behind (QToSq $Move) front) (Pawns)))))))
