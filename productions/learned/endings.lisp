;;; Written by `zwischen lab learn` from 247805 puzzles and 10481 ordinary positions,
;;; with --budget 30000 --searches 6000 --seed 1.

(Production PnIfRetreatsNotWithQueen
  (Comment "A move that goes back and has no queen behind it is likelier to be right.")
  (Learned (Support 64052) (Precision 0.036))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Retreats) (Lacks $Move WithQueen))
  (Actions (Remark (Doubt -0.3)))
  (Examples
    (Match "7k/4N3/2q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Nxc6") (Depth 0)))
    (Miss "7k/4N3/2q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfWithQueenNotPawnGoesFarOutrunsKing
  (Comment "A move that has a queen behind it, brings no pawn past the fifth rank and puts a pawn beyond the enemy king is less likely to be right.")
  (Learned (Support 12546) (Precision 0.001))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move WithQueen) (Lacks $Move PawnGoesFar) (Shows $Move OutrunsKing))
  (Actions (Remark (Doubt 2.1)))
  (Examples
    (Match "6k1/8/8/8/8/3Q4/P5B1/7K w - - 0 1" (Given (Move "a4") (Depth 0)))
    (Miss "6k1/8/8/8/8/3Q4/P5B1/7K w - - 0 1" (Given (Move "Kg1") (Depth 0)))))

(Production PnIfWithQueenOutrunsKing
  (Comment "A move that has a queen behind it and puts a pawn beyond the enemy king is less likely to be right.")
  (Learned (Support 13890) (Precision 0.010))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move WithQueen) (Shows $Move OutrunsKing))
  (Actions (Remark (Doubt 0.5)))
  (Examples
    (Match "6k1/8/8/8/8/3Q4/P5B1/7K w - - 0 1" (Given (Move "a4") (Depth 0)))
    (Miss "6k1/8/8/8/8/3Q4/P5B1/7K w - - 0 1" (Given (Move "Kg1") (Depth 0)))))

(Production PnIfOutrunsKing
  (Comment "A move that puts a pawn beyond the enemy king is likelier to be right.")
  (Learned (Support 24539) (Precision 0.068))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move OutrunsKing))
  (Actions (Remark (Doubt -1.5)))
  (Examples
    (Match "8/8/5k2/8/1p3K2/8/8/8 b - - 0 1" (Given (Move "b3") (Depth 0)))
    (Miss "8/8/5k2/8/1p3K2/8/8/8 b - - 0 1" (Given (Move "Ke6") (Depth 0)))))
