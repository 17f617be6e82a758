(Production PnCorneringCheck
  (Name "Cornering check")
  (Comment "A safe check that leaves the king one square at most.")
  (Needs PnBasic)
  (Doubt 0.6)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (TempVar $Flights (Size (FlightsAfter $Move)))
    (Satisfy (and (<= $Flights 1) (IsSafe $Move)))
    (TempVar $Helpers (Helpers $Move)))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (* 0.4 $Flights) (if (zero? $Helpers) 1 0) (if (IsCapture $Move) 0 0.3)))))
  (Examples
    ;; The king has only h7.
    (Match "6k1/5pp1/7p/8/8/7P/5PP1/4R1K1 w - - 0 1" "Re8+")
    ;; It has f7 as well.
    (Miss "6k1/6p1/5p1p/8/8/7P/5PP1/4R1K1 w - - 0 1")))

(Production PnKingHunt
  (Name "King hunt")
  (Comment "Keep checking, safely, a king that has lost its shelter while other pieces close in.")
  (Needs PnBasic)
  (Doubt 2)
  (Declare
    (Satisfy (HasMatingForce))
    (InstVar $Move IkMove (GivesCheck))
    (TempVar $Flights (Size (FlightsAfter $Move)))
    (Satisfy (and (> $Flights 1) (IsSafe $Move)))
    (TempVar $Helpers (Helpers $Move))
    (Satisfy (or (plus? $Helpers) (<= $Flights 2))))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (* 0.4 (- $Flights 2)) (if (zero? $Helpers) 1 0) (if (IsCapture $Move) 0 0.3)))))
  (Examples
    ;; Queen and knight chase a king in the open.
    (Match "r6r/6p1/4k2p/8/8/2N4P/5PP1/3Q2K1 w - - 0 1" "Qg4+")
    ;; The knight is too far away to help.
    (Miss "r6r/6p1/4k2p/8/8/7P/5PP1/1N1Q2K1 w - - 0 1" "Qg4+")))

(Production PnMatingSacrifice
  (Name "Mating sacrifice")
  (Comment "A check that must be taken, to open a line or draw a defender aside for the next check.")
  (Needs PnBasic)
  (Doubt 1.2)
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
        (FirstOf (InstVar $ IkMove (GivesCheck IsSafe)))
        (Count $Nets (InstVar $Blow IkMove (GivesCheck))
                     (Satisfy (and (IsEmpty (FlightsAfter $Blow)) (IsSafe $Blow)))))))
  (Actions
    (Plan (Play $Move) (Gain Mate)
          (Doubt (+ (if (plus? $Nets) 0 2) (* 0.7 $Flights) (if (IsSeveral $Takers) 1 0)))))
  (Examples
    ;; The rook must take, and Nf7 mates.
    (Match "5r1k/6pp/7N/8/8/1Q5P/5PP1/6K1 w - - 0 1" "Qg8+")
    ;; No check follows.
    (Miss "5r1k/6pp/8/8/7N/1Q5P/5PP1/6K1 w - - 0 1")))

(Production PnGuardedMate
  (Name "Guarded mating square")
  (Comment "A check would mate but for the one man that can take. Remove that man first.")
  (Needs PnBasic)
  (Doubt 1.7)
  (Declare
    (InstVar $Move IkMove (GivesCheck))
    (Satisfy (IsEmpty (FlightsAfter $Move)))
    (TempVar $Takers (Without (Takers $Move) (Kings)))
    (Exclude (IsSeveral $Takers))
    (InstVar $Guard IkMan ((In $Takers))))
  (Actions
    (Plan (Want GoRemove ((Guard $Guard) (Square (QToSq $Move)) (Keep (QFrSq $Move)))) (Play $Move)
          (Gain Mate)))
  (Examples
    ;; Only the knight stops Re8 from mating.
    (Match "6k1/5ppp/5n2/6B1/8/7P/5PP1/4R1K1 w - - 0 1" "Remove bNf6 e8")
    ;; The king could step to h7.
    (Miss "6k1/5pp1/5n1p/6B1/8/7P/5PP1/4R1K1 w - - 0 1")))
