;;; The motifs that productions have posted for a move.

(MoveSign Forks "forks" "is no fork"
  (InstVar $ IkFork ((Move $Move))))

(MoveSign PinsOrSkewers "pins or skewers" "neither pins nor skewers"
  (Satisfy (From $Move (Sliders)))
  (InstVar $ IkLineUp ((Move $Move))))

(MoveSign ThreatensMate "threatens mate" "threatens no mate"
  (Exclude (GivesCheck $Move))
  (Satisfy (Meets (AttacksAfter $Move) (Zone)))
  (InstVar $ IkMateThreat ((Move $Move))))
