;;; A plan that failed says what is in its way.

(Production PnRemoveRefuter
  (Name "Removing the refuter")
  (Comment "The planned move fails because one man takes or blocks it. Remove that man first.")
  (Needs PnBasic)
  (Answers GoRepair ((Move $Move) (Reply $Reply)))
  (Doubt 0.5)
  (Declare
    (TempVar $Guard (QMover $Reply))
    (Satisfy (or (To $Reply (QToSq $Move)) (and (GivesCheck $Move) (IsNotKing $Guard))))
    (Exclude (IsSeveral (Pas (Without (BearersAfter $Move (QToSq $Reply)) (Kings)))))
    (Satisfy (or (IsForcing $Move) (IsPromotion $Move))))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square (QToSq $Reply)) (Keep (QFrSq $Move)))) (Play $Move))))

(Production PnCoverEscape
  (Name "Covering the escape")
  (Comment "The planned check fails because the king has one way out. Close it first.")
  (Needs PnBasic)
  (Answers GoRepair ((Move $Move) (Reply $Reply)))
  (Doubt 1.5)
  (Declare
    (Satisfy (and (GivesCheck $Move) (IsKing (QMover $Reply)) (IsSafe $Move)))
    (Satisfy (Within (FlightsAfter $Move) (QToSq $Reply))))
  (Actions
    (Plan (Want GoCover ((Square (QToSq $Reply)) (Keep (QFrSq $Move)))) (Play $Move))))

(Production PnSupportBlow
  (Name "Supporting the blow")
  (Comment "The planned check fails because the king takes the man. Guard its square first.")
  (Needs PnBasic)
  (Answers GoRepair ((Move $Move) (Reply $Reply)))
  (Doubt 2)
  (Declare
    (Satisfy (and (GivesCheck $Move) (To $Reply (QToSq $Move)) (Within (Takers $Move) (PasKing))))
    (Satisfy (<= (Size (FlightsAfter $Move)) 2)))
  (Actions
    (Plan (Want GoCover ((Square (QToSq $Move)) (Keep (QFrSq $Move)))) (Play $Move))))

(Goal GoCover "Bring a man to bear on a square, but none of those kept." (Square square) (Keep set))

(Production PnCoverSquare
  (Name "Covering a square")
  (Comment "Move a man, safely or with tempo, to where it bears on the square.")
  (Needs PnBasic)
  (Answers GoCover ((Square $Square) (Keep $Keep)))
  (Doubt 0.5)
  (Declare
    (InstVar $Man IkMan (ActMover (Outwith $Keep)))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Square)) IsSafe)))
  (Actions
    (Plan (Play $Move) (Doubt (Slowness $Move)))))
