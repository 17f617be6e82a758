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
            (Say "The resulting ending cannot be won: {side $King} has too little left to force mate."))))
