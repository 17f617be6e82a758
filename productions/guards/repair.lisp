;;; A plan that failed says what is in its way.

(Production PnRemoveRefuter
  (Name "Removing the refuter")
  (Comment "The planned move fails because one man takes or blocks it. Remove that man first.")
  (Needs PnBasic)
  (Answers GoRepair ((Move $Move) (Reply $Reply)))
  (Doubt 0.2)
  (Declare
    (TempVar $Guard (QMover $Reply))
    (Satisfy (or (To $Reply (QToSq $Move)) (and (GivesCheck $Move) (IsNotKing $Guard))))
    (Exclude (IsSeveral (Pas (Without (BearersAfter $Move (QToSq $Reply)) (Kings)))))
    (Satisfy (or (IsForcing $Move) (IsPromotion $Move))))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square (QToSq $Reply)) (Keep (QFrSq $Move)))) (Play $Move)))
  (Examples
    ;; Only the knight stops the mate.
    (Match "6k1/5ppp/5n2/6B1/8/7P/5PP1/4R1K1 w - - 0 1" (Given (Move "Re8+") (Reply "Nxe8")) "Remove bNf6 e8")
    ;; A rook guards e8 too.
    (Miss "r5k1/5ppp/5n2/6B1/8/7P/5PP1/4R1K1 w - - 0 1" (Given (Move "Re8+") (Reply "Nxe8")))))

(Production PnCoverEscape
  (Name "Covering the escape")
  (Comment "The planned check fails because the king has one way out. Close it first.")
  (Needs PnBasic)
  (Answers GoRepair ((Move $Move) (Reply $Reply)))
  (Doubt 1.6)
  (Declare
    (Satisfy (and (GivesCheck $Move) (IsKing (QMover $Reply)) (IsSafe $Move)))
    (Satisfy (Within (FlightsAfter $Move) (QToSq $Reply))))
  (Actions
    (Plan (Want GoCover ((Square (QToSq $Reply)) (Keep (QFrSq $Move)))) (Play $Move)))
  (Examples
    ;; The king's only way out is h7.
    (Match "6k1/5pp1/7p/8/8/7P/5PP1/4RBK1 w - - 0 1" (Given (Move "Re8+") (Reply "Kh7")) "Cover h7")
    ;; It has f7 as well.
    (Miss "6k1/6p1/5p1p/8/8/7P/5PP1/4RBK1 w - - 0 1" (Given (Move "Re8+") (Reply "Kh7")))))

(Goal GoCover "Bring a man to bear on a square, but none of those kept." (Square square) (Keep set))

(Production PnCoverSquare
  (Name "Covering a square")
  (Comment "Move a man, safely or with tempo, to where it bears on the square.")
  (Needs PnBasic)
  (Answers GoCover ((Square $Square) (Keep $Keep)))
  (Doubt 0.3)
  (Declare
    (InstVar $Man IkMan (ActMover (Outwith $Keep)))
    (InstVar $Move IkMove ((From $Man) (To (SquaresAttacking $Man $Square)) IsSafe)))
  (Actions
    (Plan (Play $Move) (Doubt (Slowness $Move))))
  (Examples
    ;; The knight bears on h7.
    (Match "5rk1/5ppp/8/7Q/8/5N1P/5PP1/6K1 w - - 0 1" (Given (Square h7) (Keep h5)) "Ng5")
    ;; A pawn would take the knight.
    (Miss "5rk1/6pp/5p2/7Q/8/5N1P/5PP1/6K1 w - - 0 1" (Given (Square h7) (Keep h5)))))
