(Production PnKnightOutpost
  (Name "Knight outpost")
  (Comment "A knight in the enemy's half, which a pawn defends and no enemy pawn can ever attack.")
  (Declare
    (InstVar $Knight IkMan (ActMover IsKnight))
    (Satisfy (>= (Advance $Knight) 5))
    (InstVar $Pawn IkMan (ActMover IsPawn (Defends $Knight)))
    (NoneOf
      (InstVar $Enemy IkMan (PasMover IsPawn))
      (Satisfy (= (abs (- (FileNumber $Enemy) (FileNumber $Knight))) 1))
      (Satisfy (> (RankFor $Knight $Enemy) (Advance $Knight)))))
  (Actions
    (Post IkOutpost ((Knight $Knight) (Pawn $Pawn))))
  (Examples
    (Match "6k1/pp3ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 w - - 0 1" "wNd5 wPe4")
    ;; The c-pawn can still drive the knight away.
    (Miss "6k1/ppp2ppp/3p4/3Np3/4P3/8/PP3PPP/6K1 w - - 0 1")))
