(Production PnCannotWin
  (Name "Material that cannot win")
  (Comment "With no pawns, a lone minor piece or two knights cannot force mate.")
  (Needs PnBasic)
  (Answers GoAssess)
  (Declare
    (Satisfy (IsEmpty (Pas (Union (Pawns) (Heavies)))))
    (Satisfy (or (<= (Size (Pas (Minors))) 1)
                 (and (= (Size (Pas (Minors))) 2) (IsEmpty (Pas (Bishops))) (IsEmpty (Act (Pawns))))))
    (TempVar $King (PasKing)))
  (Actions
    (Remark (Doubt 1)
            (Say "The resulting ending cannot be won: {side $King} has too little left to force mate.")))
  (Examples
    ;; A lone bishop cannot mate.
    (Match "8/6k1/8/8/8/3B2K1/8/8 b - - 0 1" "cannot won:")
    ;; The pawn may yet promote.
    (Miss "8/6k1/8/8/4P3/3B2K1/8/8 b - - 0 1")))
