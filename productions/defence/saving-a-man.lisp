(Production PnSaveMan
  (Name "Saving an attacked man")
  (Comment "Move a man that is en prise to a safe square, best with a threat.")
  (Needs PnBasic)
  (Doubt 1.6)
  (Declare
    (Exclude (InCheck))
    (Satisfy (or (<= (Need) 0) (IsSome (Intersect (PasEnPrise) (Enough)))))
    (InstVar $Move IkMove ((From (ActEnPrise)) IsSafe))
    (Satisfy (<= (Exposure $Move) (AtStake (QFrSq $Move))))
    (TempVar $Threat (Threat $Move)))
  (Actions
    (When (<= (Need) 0)
      (Plan (Play $Move) (Gain 0) (Doubt (if (or (IsForcing $Move) (plus? $Threat)) 0 0.7))))
    (When (plus? (Pending $Move))
      (Plan (Play $Move) (Gain (+ (Haul $Move) (Pending $Move))) (Doubt 4))))
  (Examples
    ;; The pawn attacks the knight.
    (Match "6k1/1b3pp1/7p/4p3/3N4/7P/5PP1/6K1 w - - 0 1" "Nf5")
    ;; Nothing is attacked.
    (Miss "6k1/1b3pp1/4p2p/8/3N4/7P/5PP1/6K1 w - - 0 1")))

(Production PnDefendMan
  (Name "Defending an attacked man")
  (Comment "Guard a man that is en prise, or block the attack on it.")
  (Needs PnBasic)
  (Doubt 3.1)
  (Declare
    (Satisfy (<= (Need) 0))
    (Exclude (InCheck))
    (InstVar $Ward IkMan ((In (ActEnPrise))))
    (TempVar $Lines (UnionOver (attacker (Attackers $Ward)) (Between attacker $Ward)))
    (InstVar $Man IkMan (ActMover (neq? $Ward)))
    (InstVar $Move IkMove ((From $Man)
                           (To (Union $Lines (if (< (Cheapest (Attackers $Ward)) (- (QValue $Ward) 0.5))
                                                 (Nowhere)
                                                 (SquaresAttacking $Man $Ward))))
                           IsSafe)))
  (Actions
    (Plan (Play $Move) (Gain (Haul $Move))))
  (Examples
    ;; The rook attacks the loose knight.
    (Match "3r2k1/1b3pp1/7p/8/3N4/7P/5PP1/R5K1 w - - 0 1" "Rd1")
    ;; A pawn already guards it.
    (Miss "3r2k1/1b3pp1/7p/8/3N4/4P2P/5PP1/R5K1 w - - 0 1")))
