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
    (Post IkAligned ((Front $Front) (Back $Back) (Posts $Posts)))))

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
    (Post IkLineUp ((Move $Move) (Front $Front) (Back $Back)))))
