(Production PnAligned
  (Name "Aligned men")
  (Comment "Two enemy men stand on one line with nothing between, and we reach that line.")
  (Needs PnBasic)
  (Groundwork)
  (Declare
    (TempVar $Reach (Without (Cover (Act (Sliders))) (ActMen)))
    (Satisfy (IsSome $Reach))
    (InstVar $Front IkMan (PasMover IsNotPawn))
    (TempVar $Seen (Sightlines $Front))
    (Satisfy (Meets $Seen $Reach))
    (InstVar $Back IkMan (PasMover (In $Seen) (In (Enough))
                          (In (if (IsKing $Front) Everywhere (Outside (Pawns))))))
    (TempVar $Posts (Without (Intersect $Seen $Reach (LineThrough $Front $Back)) (Between $Front $Back) $Back))
    (Satisfy (IsSome $Posts)))
  (Actions
    (Post IkAligned ((Front $Front) (Back $Back) (Posts $Posts))))
  (Examples
    ;; Rook and king share a diagonal.
    (Match "6k1/6p1/7p/3r4/8/7P/5PP1/5BK1 w - - 0 1" "bRd5 bKg8 c4")
    ;; A pawn stands between them.
    (Miss "6k1/5pp1/7p/3r4/8/7P/5PP1/5BK1 w - - 0 1")))

(Production PnLineUp
  (Name "Two men on a line")
  (Comment "A slider can move to attack one man with another behind it: a pin or a skewer.")
  (Needs PnAligned)
  (Declare
    (InstVar $ IkAligned ((Front $Front) (Back $Back) (Posts $Posts)))
    (InstVar $Move IkMove ((From (Act (Sliders))) (To $Posts)))
    (Satisfy (In $Front (AttacksAfter $Move)))
    (Exclude (and (From $Move (LineThrough $Front $Back)) (TakesNothing $Move)))
    (Satisfy (or (In $Back (PreyOf (QMover $Move)))
                 (and (HasSingleDefender $Back) (Defends $Front $Back)))))
  (Actions
    (Post IkLineUp ((Move $Move) (Front $Front) (Back $Back))))
  (Examples
    ;; The bishop attacks the rook, with the king behind it.
    (Match "6k1/6p1/7p/3r4/8/7P/5PP1/5BK1 w - - 0 1" "Bc4 bRd5 bKg8")
    ;; A rook reaches c4, but does not attack along the diagonal.
    (Miss "6k1/6p1/7p/3r4/8/7P/5PP1/2R3K1 w - - 0 1")))
