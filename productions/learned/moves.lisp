;;; Written by `zwischen lab learn` from 247805 puzzles and 10481 ordinary positions,
;;; with --budget 30000 --searches 6000 --seed 1.

(Production PnIfChecksRetreats
  (Comment "A move that gives check and goes back is likelier to be right.")
  (Learned (Support 8806) (Precision 0.157))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move Retreats))
  (Actions (Remark (Doubt -0.2)))
  (Examples
    (Match "8/7Q/1k6/8/8/8/6K1/8 w - - 0 1" (Given (Move "Qg6+") (Depth 0)))
    (Miss "8/7Q/1k6/8/8/8/6K1/8 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfEvadesRetreatsIntoContact
  (Comment "A move that answers a check, goes back and lands where the enemy bears is likelier to be right.")
  (Learned (Support 1207) (Precision 0.254))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Shows $Move Retreats) (Shows $Move IntoContact))
  (Actions (Remark (Doubt -0.7)))
  (Examples
    (Match "6k1/8/5Q2/2b5/8/8/5rK1/8 w - - 0 1" (Given (Move "Qxf2") (Depth 0)))
    (Miss "6k1/8/5Q2/2b5/8/8/5rK1/8 w - - 0 1" (Given (Move "Kg1") (Depth 0)))))

(Production PnIfByQueen
  (Comment "A move that is the queen's is less likely to be right.")
  (Learned (Support 229890) (Precision 0.037))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen))
  (Actions (Remark (Doubt 1.3)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qh1") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfNotAdvances
  (Comment "A move that does not go forward is less likely to be right.")
  (Learned (Support 434512) (Precision 0.024))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Advances))
  (Actions (Remark (Doubt 0.5)))
  (Examples
    (Match "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))
    (Miss "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Kd3") (Depth 0)))))

(Production PnIfRetreats
  (Comment "A move that goes back is less likely to be right.")
  (Learned (Support 205284) (Precision 0.024))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Retreats))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))
    (Miss "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Kd2") (Depth 0)))))

(Production PnIfRetreatsIntoContact
  (Comment "A move that goes back and lands where the enemy bears is likelier to be right.")
  (Learned (Support 71973) (Precision 0.018))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Retreats) (Shows $Move IntoContact))
  (Actions (Remark (Doubt -0.3)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nh5") (Depth 0)))))

(Production PnIfUnderPromotes
  (Comment "A move that under-promotes is less likely to be right.")
  (Learned (Support 3149) (Precision 0.001))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move UnderPromotes))
  (Actions (Remark (Doubt 12.3)))
  (Examples
    (Match "8/6P1/8/4k1K1/8/8/8/8 w - - 0 1" (Given (Move "g8=N") (Depth 0)))
    (Miss "8/6P1/8/4k1K1/8/8/8/8 w - - 0 1" (Given (Move "Kg4") (Depth 0)))))
