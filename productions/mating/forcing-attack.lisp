(Production PnCorneringCheck
  (Name "Cornering check")
  (Comment "A safe check that leaves the king one square at most.")
  (Needs PnBasic)
  (Doubt 0.5)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (TempVar $Flights (Size (FlightsAfter $Move)))
    (Satisfy (and (<= $Flights 1) (IsSafe $Move)))
    (TempVar $Helpers (Helpers $Move)))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (* 0.4 $Flights) (if (zero? $Helpers) 1 0) (if (IsCapture $Move) 0 0.3))))))

(Production PnKingHunt
  (Name "King hunt")
  (Comment "Keep checking, safely, a king that has lost its shelter while other pieces close in.")
  (Needs PnBasic)
  (Doubt 1.8)
  (Declare
    (Satisfy (HasMatingForce))
    (InstVar $Move IkMove (GivesCheck))
    (TempVar $Flights (Size (FlightsAfter $Move)))
    (Satisfy (and (> $Flights 1) (IsSafe $Move)))
    (TempVar $Helpers (Helpers $Move))
    (Satisfy (or (plus? $Helpers) (<= $Flights 2))))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (* 0.4 (- $Flights 2)) (if (zero? $Helpers) 1 0) (if (IsCapture $Move) 0 0.3))))))

(Production PnMatingSacrifice
  (Name "Mating sacrifice")
  (Comment "A check that must be taken, to open a line or draw a defender aside for the next check.")
  (Needs PnBasic)
  (Doubt 1.8)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (TempVar $Flights (Size (FlightsAfter $Move)))
    (Satisfy (<= $Flights 1))
    (Exclude (IsSafe $Move))
    (TempVar $Takers (Without (Takers $Move) (Kings)))
    (FirstOf (InstVar $Taker IkMan ((In $Takers))))
    (TempVar $Taking (MoveOf $Taker (QToSq $Move)))
    (After $Move
      (After $Taking
        (FirstOf (InstVar $Check IkMove (GivesCheck IsSafe)))
        (Count $Nets (InstVar $Blow IkMove (GivesCheck)) (Satisfy (and (IsEmpty (FlightsAfter $Blow)) (IsSafe $Blow)))))))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (if (plus? $Nets) 0 2) (* 0.7 $Flights) (if (IsSeveral $Takers) 1 0))))))

(Production PnGuardedMate
  (Name "Guarded mating square")
  (Comment "A check would mate but for the one man that can take. Remove that man first.")
  (Needs PnBasic)
  (Doubt 2)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (Satisfy (IsEmpty (FlightsAfter $Move)))
    (TempVar $Takers (Without (Takers $Move) (Kings)))
    (Exclude (IsSeveral $Takers))
    (InstVar $Guard IkMan ((In $Takers))))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square (QToSq $Move)) (Keep (QFrSq $Move)))) (Play $Move)
          (Gain Mate))))
