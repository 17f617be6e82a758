;;; What the line has cost so far, and how a move follows from those before it.

(MoveSign Keeping "only has to keep a gain" "still has something to win"
  (Satisfy (<= (Need) 0)))

(MoveSign NeedsTwo "has more than a pawn to win" "has a pawn at most to win"
  (Satisfy (> (Need) 1.2)))

(MoveSign NeedsPiece "has a piece or more to win" "has less than a piece to win"
  (Satisfy (> (Need) 3.2)))

(MoveSign NeedsRook "has more than a rook to win" "has a rook at most to win"
  (Satisfy (> (Need) 5.2)))

(MoveSign NeedsMate "has more than a queen to win" "has a queen at most to win"
  (Satisfy (> (Need) 9.2)))

(MoveSign Trailing "is made while behind" "is not made while behind"
  (Satisfy (< (Balance) -1.5)))

(MoveSign Follows "is not the first of its line" "is the first of its line"
  (Before $ (Before $)))

(MoveSign Late "is the third of its line or later" "is among the first two of its line"
  (Before $ (Before $ (Before $ (Before $)))))

(MoveSign AfterCheck "follows a check of ours" "follows no check of ours"
  (Before $ (Before $Ours))
  (Satisfy (GivesCheck $Ours)))

(MoveSign AfterCapture "follows a capture of ours" "follows no capture of ours"
  (Before $ (Before $Ours))
  (Satisfy (IsCapture $Ours)))

(MoveSign AfterOffer "follows an offer that was taken" "follows no offer that was taken"
  (Before $Reply (Before $Ours))
  (Satisfy (To $Reply (QToSq $Ours))))

(MoveSign SameMan "moves the same man again" "moves another man than before"
  (Before $ (Before $Ours))
  (Satisfy (From $Move (QToSq $Ours))))

(MoveSign TakesReplier "takes the man that replied" "does not take the man that replied"
  (Before $Reply (Before $))
  (Satisfy (To $Move (QToSq $Reply))))

(MoveSign HitsReplier "attacks the man that replied" "does not attack the man that replied"
  (Before $Reply (Before $))
  (Satisfy (In (QToSq $Reply) (AttacksAfter $Move))))

(MoveSign UsesOpenedLine "passes where the last moves made room" "uses no room that the last moves made"
  (Before $Reply (Before $Ours))
  (Satisfy (Meets (Union (Between (QFrSq $Move) (QToSq $Move)) (QToSq $Move)) (Union (QFrSq $Reply) (QFrSq $Ours)))))

(MoveSign UsesLeftSquare "lands where the reply stopped guarding" "lands on nothing that the reply stopped guarding"
  (Before $Reply (Before $) (TempVar $Guarded (AttackSet (QMover $Reply))))
  (Satisfy (To $Move (Without $Guarded (AttacksAfter $Reply)))))

(MoveSign GoesBack "goes back where it came from" "does not go back where it came from"
  (Before $ (Before $Ours))
  (Satisfy (and (From $Move (QToSq $Ours)) (To $Move (QFrSq $Ours)))))
