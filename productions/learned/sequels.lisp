;;; Written by `zwischen lab learn` from 247805 puzzles and 10481 ordinary positions,
;;; with --budget 30000 --searches 6000 --seed 1.

(Production PnIfChecksByRookTrailing
  (Comment "A move that gives check, is a rook's and is made while behind is likelier to be right.")
  (Learned (Support 6503) (Precision 0.375))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move ByRook) (Shows $Move Trailing))
  (Actions (Remark (Doubt -0.5)))
  (Examples
    (Match "r1kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8+") (Depth 0)))
    (Miss "r1kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Re1") (Depth 0)))))

(Production PnIfChecksNotAdvancesNotFollows
  (Comment "A move that gives check, does not go forward and is the first of its line is likelier to be right.")
  (Learned (Support 7329) (Precision 0.219))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move Advances) (Lacks $Move Follows))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "6k1/8/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Rxe4+") (Depth 0)))
    (Miss "6k1/8/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Ra2") (Depth 0)))))

(Production PnIfChecksNotIntoContactTrailing
  (Comment "A move that gives check, lands where no enemy bears and is made while behind is likelier to be right.")
  (Learned (Support 8614) (Precision 0.516))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move IntoContact) (Shows $Move Trailing))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "r2r3k/8/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qf6+") (Depth 0)))
    (Miss "r2r3k/8/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))))

(Production PnIfChecksTrailing
  (Comment "A move that gives check and is made while behind is likelier to be right.")
  (Learned (Support 34710) (Precision 0.226))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move Trailing))
  (Actions (Remark (Doubt -0.2)))
  (Examples
    (Match "r2r3k/8/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qf6+") (Depth 0)))
    (Miss "r2r3k/8/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))))

(Production PnIfChecksTakesReplier
  (Comment "A move that gives check and takes the man that replied is less likely to be right.")
  (Learned (Support 2535) (Precision 0.482))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move TakesReplier))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "3r2k1/8/8/3q4/Q7/8/8/3R2K1 b - - 0 1" (Last "Qxd1+ Qxd1") (Given (Move "Rxd1+") (Depth 1)))
    (Miss "3r2k1/8/8/3q4/Q7/8/8/3R2K1 b - - 0 1" (Last "Qxd1+ Qxd1") (Given (Move "Rd2") (Depth 1)))))

(Production PnIfEvadesBackedTakesReplier
  (Comment "A move that answers a check, lands where a friend bears and takes the man that replied is less likely to be right.")
  (Learned (Support 740) (Precision 0.526))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Shows $Move Backed) (Shows $Move TakesReplier))
  (Actions (Remark (Doubt 1.8)))
  (Examples
    (Match "4r3/5pk1/5R2/8/8/8/4PP1K/8 b - - 0 1" (Last "Rxe2 Rg6+") (Given (Move "fxg6") (Depth 1)))
    (Miss "4r3/5pk1/5R2/8/8/8/4PP1K/8 b - - 0 1" (Last "Rxe2 Rg6+") (Given (Move "Kh7") (Depth 1)))))

(Production PnIfNotAdvancesNotFollows
  (Comment "A move that does not go forward and is the first of its line is less likely to be right.")
  (Learned (Support 184925) (Precision 0.017))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Advances) (Lacks $Move Follows))
  (Actions (Remark (Doubt 0.5)))
  (Examples
    (Match "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))
    (Miss "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Kd3") (Depth 0)))))

(Production PnIfBackedTrailingTakesReplier
  (Comment "A move that lands where a friend bears, is made while behind and takes the man that replied is likelier to be right.")
  (Learned (Support 1644) (Precision 0.367))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move Trailing) (Shows $Move TakesReplier))
  (Actions (Remark (Doubt -0.8)))
  (Examples
    (Match "4r2k/8/6R1/8/P3pp2/1P6/5PPP/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "fxe3") (Depth 1)))
    (Miss "4r2k/8/6R1/8/P3pp2/1P6/5PPP/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "Rg8") (Depth 1)))))

(Production PnIfBackedTakesReplier
  (Comment "A move that lands where a friend bears and takes the man that replied is less likely to be right.")
  (Learned (Support 3029) (Precision 0.386))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move TakesReplier))
  (Actions (Remark (Doubt 1.6)))
  (Examples
    (Match "4r2k/8/8/8/4pp2/8/5P2/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "fxe3") (Depth 1)))
    (Miss "4r2k/8/8/8/4pp2/8/5P2/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "Rg8") (Depth 1)))))

(Production PnIfPawnGoesFarTrailing
  (Comment "A move that brings a pawn past the fifth rank and is made while behind is likelier to be right.")
  (Learned (Support 5813) (Precision 0.189))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move PawnGoesFar) (Shows $Move Trailing))
  (Actions (Remark (Doubt -1)))
  (Examples
    (Match "7k/8/6R1/8/P3p3/1P6/2P2PPP/1K6 b - - 0 1" (Given (Move "e3") (Depth 0)))
    (Miss "7k/8/6R1/8/P3p3/1P6/2P2PPP/1K6 b - - 0 1" (Given (Move "Kh7") (Depth 0)))))

(Production PnIfKeepingGoesBack
  (Comment "A move that only has to keep a gain and goes back where it came from is likelier to be right.")
  (Learned (Support 2353) (Precision 0.063))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Keeping) (Shows $Move GoesBack))
  (Actions (Remark (Doubt -0.5)))
  (Examples
    (Match "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Kd2") (Depth 1)))
    (Miss "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Ke2") (Depth 1)))))

(Production PnIfTrailing
  (Comment "A move that is made while behind is less likely to be right.")
  (Learned (Support 469378) (Precision 0.034))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Trailing))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "3r3k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))
    (Miss "6k1/8/8/3p4/7P/2PP1Q2/PP3PBB/1R2R1K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))))

(Production PnIfAfterCaptureGoesBack
  (Comment "A move that follows a capture of ours and goes back where it came from is likelier to be right.")
  (Learned (Support 3213) (Precision 0.050))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move AfterCapture) (Shows $Move GoesBack))
  (Actions (Remark (Doubt -3.1)))
  (Examples
    (Match "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Kd2") (Depth 1)))
    (Miss "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Ke2") (Depth 1)))))

(Production PnIfSameManUsesOpenedLine
  (Comment "A move that moves the same man again and passes where the last moves made room is less likely to be right.")
  (Learned (Support 28746) (Precision 0.035))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move SameMan) (Shows $Move UsesOpenedLine))
  (Actions (Remark (Doubt 1.3)))
  (Examples
    (Match "6k1/8/8/6q1/5R2/8/6K1/8 w - - 0 1" (Last "Rg4 Qg6") (Given (Move "Rxg6+") (Depth 1)))
    (Miss "6k1/8/8/6q1/5R2/8/6K1/8 w - - 0 1" (Last "Rg4 Qg6") (Given (Move "Rg3") (Depth 1)))))

(Production PnIfTakesReplier
  (Comment "A move that takes the man that replied is likelier to be right.")
  (Learned (Support 9205) (Precision 0.545))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesReplier))
  (Actions (Remark (Doubt -1.9)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Last "Qxd5+ Qxd5") (Given (Move "Bxd5+") (Depth 1)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Last "Qxd5+ Qxd5") (Given (Move "Kf1") (Depth 1)))))

(Production PnIfUsesOpenedLine
  (Comment "A move that passes where the last moves made room is likelier to be right.")
  (Learned (Support 55293) (Precision 0.059))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move UsesOpenedLine))
  (Actions (Remark (Doubt -0.8)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Last "Qxd5+ Qxd5") (Given (Move "Bxd5+") (Depth 1)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Last "Qxd5+ Qxd5") (Given (Move "Kf1") (Depth 1)))))

(Production PnIfGoesBack
  (Comment "A move that goes back where it came from is less likely to be right.")
  (Learned (Support 10637) (Precision 0.018))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move GoesBack))
  (Actions (Remark (Doubt 3.8)))
  (Examples
    (Match "6k1/8/8/8/5K2/2b5/8/8 b - - 0 1" (Last "Bf6 Ke3") (Given (Move "Bc3") (Depth 1)))
    (Miss "6k1/8/8/8/5K2/2b5/8/8 b - - 0 1" (Last "Bf6 Ke3") (Given (Move "Ba1") (Depth 1)))))
