(Production PnAttractKing
  (Name "Attracting the king")
  (Comment "Give a man away with check next to the king, to draw it where another check hits it.")
  (Needs PnBasic)
  (Doubt 2.6)
  (Declare
    (InstVar $Move IkMove (GivesCheck (To (Ring))))
    (TempVar $Square (QToSq $Move))
    (Satisfy (In $Square (FlightsAfter $Move)))
    (TempVar $Lured (MoveOf (PasKing) $Square))
    (After $Move
      (After $Lured
        (FirstOf (InstVar $ IkMove (GivesCheck IsSafe)))
        (Count $Telling
          (InstVar $Blow IkMove (GivesCheck IsSafe))
          (Satisfy (or (<= (Size (FlightsAfter $Blow)) 1)
                       (> (+ (Haul $Blow) (Threat $Blow)) 2)
                       (IsSome (Pas (Behind (QToSq $Blow) $Square)))
                       (Outwith (QToSq $Blow) (CheckersAfter $Blow))))))))
  (Actions
    (Plan (Play $Move) (Expect $Lured) (Want GoWin ((Square $Square)))
          (Gain Mate)
          (Doubt (+ (if (plus? $Telling) 0.3 2.5) (* 0.4 (- (Size (FlightsAfter $Move)) 1))))))
  (Examples
    ;; Nxf7+ then forks king and queen.
    (Match "6k1/5pp1/3q4/4N3/8/6P1/5PK1/7R w - - 0 1" "Rh8+ Kxh8")
    ;; No second check follows.
    (Miss "6k1/5pp1/3q4/8/8/4N1P1/5PK1/7R w - - 0 1")))

(Production PnAttractQueen
  (Name "Attracting the queen")
  (Comment "Offer a man where only the queen can take, on a square where she can be forked or pinned.")
  (Needs PnFork PnLineUp PnMaskedAttack)
  (Doubt 3.5)
  (Declare
    (InstVar $Queen IkMan (PasMover IsQueen))
    (InstVar $Move IkMove ((To (AttackSet $Queen)) (NotFrom (Union (Queens) (Kings)))))
    (Satisfy (or (IsForcing $Move) (In $Queen (AttacksAfter $Move))))
    (Satisfy (and (Within (Takers $Move) $Queen) (IsEmpty (Backers $Move))))
    (Satisfy (<= (Need) (+ (Exchange $Move) (QValue $Queen) 2.5)))
    (TempVar $Lured (MoveOf $Queen (QToSq $Move)))
    (After $Move
      (After $Lured
        (Count $Forks (InstVar $ IkFork ((Move $Fork) (Targets $Targets)))
                      (Satisfy (and (To $Move $Targets) (GivesCheck $Fork) (IsSafe $Fork))))
        (Count $Pins (InstVar $ IkLineUp ((Move $Pin) (Front $Front) (Back $Back)))
                     (Satisfy (and (To $Move (Union $Front $Back)) (In (PasKing) (Union $Front $Back)) (IsSafe $Pin))))
        (Count $Discoveries (InstVar $ IkMaskedAttack ((Target $Target)))
                            (Satisfy (or (IsKing $Target) (To $Move $Target))))))
    (Satisfy (plus? (+ $Forks $Pins $Discoveries))))
  (Actions
    (Plan (Play $Move) (Expect $Lured) (Want GoWin ((Square (QToSq $Move))))
          (Gain (+ (Exchange $Move) (QValue $Queen)))))
  (Examples
    ;; Ne7+ then forks king and queen.
    (Match "6k1/3q1pp1/7p/3N4/8/7P/5PP1/2R3K1 w - - 0 1" "Rc8+ Qxc8")
    ;; The king is out of the knight's reach.
    (Miss "7k/3q1pp1/7p/3N4/8/7P/5PP1/2R3K1 w - - 0 1")))
