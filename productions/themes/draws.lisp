;;; The kinds of draw. Each is matched before a move of the side that holds it.

(defun IsStalemate () "Whether the side to move has no move and is not in check."
  (not (or (HasMove) (InCheck))))

(Production PnPerpetualCheckTheme
  (Name "Perpetual check, as a theme")
  (Comment "The line comes back on itself, and every move of ours in the loop is a check.")
  (Answers GoDrawn ((Repeats $Repeats)))
  (Doubt 2)
  (Declare
    (Satisfy (and $Repeats (>= (PliesAhead) 3) (>= (* 2 (ChecksAhead)) (PliesAhead))))
    (Later $Move)
    (TempVar $Man (QMover $Move))
    (TempVar $King (PasKing)))
  (Actions
    (Remark (Theme perpetualCheck) (Arrow (QToSq $Move) $King)
            (Say "{side $Man} draws by perpetual check: {side $King}'s king cannot get away from the {kind $Man}.")))
  (Examples
    (Match "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1" (Given (Repeats t)) (Line "Qe8+ Kh7 Qh5+ Kg8") "perpetualCheck")
    (Miss "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1" (Given (Repeats nil)) (Line "Qe8+ Kh7 Qh5+ Kg8"))))

(Production PnPerpetualPursuitTheme
  (Name "Perpetual pursuit, as a theme")
  (Comment "The line comes back on itself while one piece is attacked, flees, and is attacked again.")
  (Answers GoDrawn ((Repeats $Repeats)))
  (Doubt 2)
  (Declare
    (Satisfy $Repeats)
    (Later $Move (Later $Reply (Later $Next)))
    (TempVar $Man (QMover $Move))
    (TempVar $Quarry (QMover $Reply))
    (Satisfy (and (IsPiece $Quarry) (GivesNoCheck $Move)
                  (In $Quarry (AttacksAfter $Move)) (In (QToSq $Reply) (AttacksAfter $Next)))))
  (Actions
    (Remark (Theme perpetualPursuit) (Arrow (QToSq $Move) $Quarry)
            (Say "{side $Man} draws by perpetual pursuit: the {kind $Man} keeps attacking the {kind $Quarry}.")))
  (Examples
    (Match "n7/8/2K5/8/8/8/8/6k1 w - - 0 1" (Given (Repeats t)) (Line "Kb7 Nb6 Kc6") "perpetualPursuit")
    (Miss "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1" (Given (Repeats t)) (Line "Qe8+ Kh7 Qh5+ Kg8"))))

(Production PnStalemateTheme
  (Name "Stalemate trick")
  (Comment "The line ends with no move left for the side that holds the draw.")
  (Answers GoDrawn)
  (Doubt 1)
  (Declare
    (Later $Move (Later $Reply (Satisfy (IsStalemate))))
    (TempVar $Man (QMover $Move))
    (TempVar $Taken (Recaptures $Reply $Move)))
  (Actions
    (When $Taken
      (Remark (Theme stalemate) (Arrow (QFrSq $Reply) (QToSq $Move))
              (Say "{side $Man} draws by giving the {kind $Man} away: once it is taken, {side $Man} is stalemated.")))
    (When (not $Taken)
      (Remark (Theme stalemate) (Say "{side $Man} draws by running out of moves."))))
  (Examples
    (Match "7k/8/8/8/8/2q5/1r6/K5R1 w - - 0 1" (Given (Repeats nil)) (Line "Rg8+ Kxg8") "stalemate")
    (Miss "7k/8/8/8/8/2q5/1r6/K5R1 w - - 0 1" (Given (Repeats nil)) (Line "Rg8+ Kh7"))))

(Production PnDesperadoDrawTheme
  (Name "Desperado, for a draw")
  (Comment "A piece offers itself with check, is declined, and checks again, since taking it is stalemate.")
  (Answers GoDrawn)
  (Doubt 1.5)
  (Declare
    (Later $Move (Later $ (Later $Next)))
    (Satisfy (and (GivesCheck $Move) (GivesCheck $Next) (From $Next (QToSq $Move))))
    (After $Move
      (FirstOf (InstVar $Capture IkMove ((To (QToSq $Move))))
               (After $Capture (Satisfy (IsStalemate)))))
    (TempVar $Man (QMover $Move)))
  (Actions
    (Remark (Theme desperado) (Theme stalemate)
            (Say "The {kind $Man} is a desperado: if it is not taken, it checks again.")))
  (Examples
    (Match "7k/8/8/8/8/2q5/1r6/K5R1 w - - 0 1" (Given (Repeats nil)) (Line "Rg8+ Kh7 Rg7+") "desperado")
    (Miss "7k/8/8/8/8/2q5/1r6/K5R1 w - - 0 1" (Given (Repeats nil)) (Line "Rg8+ Kxg8"))))

(Production PnLastPawnTheme
  (Name "The last pawn")
  (Comment "The opponent's last pawn is taken, at any price, and what is left cannot mate.")
  (Answers GoDrawn)
  (Doubt 1)
  (Declare
    (Satisfy (and (= (Size (Pas (Pawns))) 1) (IsEmpty (Pas (Heavies))) (<= (Size (Pas (Minors))) 1)))
    (Later $Move (Satisfy (IsEmpty (Act (Union (Pawns) (Heavies))))))
    (TempVar $Man (QMover $Move))
    (TempVar $King (PasKing))
    (TempVar $Given (and (IsPiece $Man) (not (IsSafe $Move)))))
  (Actions
    (When $Given
      (Remark (Theme lastPawn) (Arrow $Man (QToSq $Move))
              (Say "{side $Man} draws by giving the {kind $Man} for the last pawn, without which {side $King} cannot win.")))
    (When (not $Given)
      (Remark (Theme lastPawn) (Arrow $Man (QToSq $Move))
              (Say "{side $Man} draws by taking the last pawn, without which {side $King} cannot win."))))
  (Examples
    (Match "1r4k1/1PB5/2K5/8/8/8/8/8 b - - 0 1" (Given (Repeats nil)) (Line "Rxb7 Kxb7") "lastPawn giving")
    (Miss "1r4k1/1PB5/2K5/8/8/8/P7/8 b - - 0 1" (Given (Repeats nil)) (Line "Rxb7 Kxb7"))))
