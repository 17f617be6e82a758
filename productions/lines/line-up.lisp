(Production PnLineUp
  (Name "Two men on a line")
  (Comment "A slider can move to attack one man with another behind it: a pin or a skewer.")
  (Needs PnBasic)
  (Declare
    (InstVar $Slider IkMan (ActMover IsSlider))
    (TempVar $Prey (Without (PreyOf $Slider) (Pawns)))
    (InstVar $Move IkMove ((From $Slider) (To (SquaresAttacking $Slider (Without (PasMen) (Pawns))))))
    (InstVar $Front IkMan (PasMover IsNotPawn (In (AttacksAfter $Move))))
    (Exclude (and (In $Slider (LineThrough (QToSq $Move) $Front)) (TakesNothing $Move)))
    (InstVar $Back IkMan (PasMover (In (Behind (QToSq $Move) $Front))))
    (Satisfy (or (In $Back $Prey)
                 (and (HasSingleDefender $Back) (Defends $Front $Back)))))
  (Actions
    (Post IkLineUp ((Move $Move) (Front $Front) (Back $Back)))))
