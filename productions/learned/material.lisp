;;; Written by `zwischen lab learn` from 247805 puzzles and 10481 ordinary positions,
;;; with --budget 30000 --searches 6000 --seed 1.

(Production PnIfNotChecksByQueenLeavesBetter
  (Comment "A move that gives no check, is the queen's and passes over a better capture is likelier to be right.")
  (Learned (Support 48950) (Precision 0.003))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Checks) (Shows $Move ByQueen) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt -1)))
  (Examples
    (Match "8/3k2N1/4q3/3p4/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Qd1") (Depth 0)))
    (Miss "8/3k2N1/4q3/3p4/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfNotChecksFollowsTakesHeavyNotWins
  (Comment "A move that gives no check, is not the first of its line, takes a rook or the queen and wins nothing on its square is less likely to be right.")
  (Learned (Support 1223) (Precision 0.187))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Checks) (Shows $Move Follows) (Shows $Move TakesHeavy) (Lacks $Move Wins))
  (Actions (Remark (Doubt 1.3)))
  (Examples
    (Match "8/8/8/8/4K1R1/r4P1k/8/8 b - - 0 1" (Last "Ra4+ Kf5") (Given (Move "Rxg4") (Depth 1)))
    (Miss "8/8/8/8/4K1R1/r4P1k/8/8 b - - 0 1" (Last "Ra4+ Kf5") (Given (Move "Kh2") (Depth 1)))))

(Production PnIfNotChecksTakesHeavyNotWins
  (Comment "A move that gives no check, takes a rook or the queen and wins nothing on its square is likelier to be right.")
  (Learned (Support 2773) (Precision 0.216))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Checks) (Shows $Move TakesHeavy) (Lacks $Move Wins))
  (Actions (Remark (Doubt -1.8)))
  (Examples
    (Match "7k/5n2/3r4/8/8/8/8/3R2K1 w - - 0 1" (Given (Move "Rxd6") (Depth 0)))
    (Miss "7k/5n2/3r4/8/8/8/8/3R2K1 w - - 0 1" (Given (Move "Ra1") (Depth 0)))))

(Production PnIfNotChecksGivesPiece
  (Comment "A move that gives no check and gives a piece or more is less likely to be right.")
  (Learned (Support 206821) (Precision 0.001))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Checks) (Shows $Move GivesPiece))
  (Actions (Remark (Doubt 2.2)))
  (Examples
    (Match "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfNotChecksGivesPieceTakesEnough
  (Comment "A move that gives no check, gives a piece or more and takes as much as is needed is likelier to be right.")
  (Learned (Support 31928) (Precision 0.006))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Checks) (Shows $Move GivesPiece) (Shows $Move TakesEnough))
  (Actions (Remark (Doubt -1.2)))
  (Examples
    (Match "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfChecksCapturesLeavesHangingLeavesMore
  (Comment "A move that gives check, captures, leaves a man hanging and leaves more hanging than it takes is likelier to be right.")
  (Learned (Support 3018) (Precision 0.241))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move Captures) (Shows $Move LeavesHanging) (Shows $Move LeavesMore))
  (Actions (Remark (Doubt -1.8)))
  (Examples
    (Match "3r2k1/4Q3/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Rxe4+") (Depth 0)))
    (Miss "3r2k1/4Q3/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Rg2+") (Depth 0)))))

(Production PnIfChecksNotIntoContactTrailingHitsQueen
  (Comment "A move that gives check, lands where no enemy bears, is made while behind and attacks the queen is likelier to be right.")
  (Learned (Support 325) (Precision 0.800))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move IntoContact) (Shows $Move Trailing) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt -2)))
  (Examples
    (Match "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Given (Move "Ng7+") (Depth 0)))
    (Miss "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Given (Move "Nd4") (Depth 0)))))

(Production PnIfChecksNotIntoContactTakesPiece
  (Comment "A move that gives check, lands where no enemy bears and takes a piece is likelier to be right.")
  (Learned (Support 1674) (Precision 0.925))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move IntoContact) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt -1.7)))
  (Examples
    (Match "3r2k1/8/8/8/8/8/8/3Q2K1 b - - 0 1" (Given (Move "Rxd1+") (Depth 0)))
    (Miss "3r2k1/8/8/8/8/8/8/3Q2K1 b - - 0 1" (Given (Move "Ra8") (Depth 0)))))

(Production PnIfChecksNotTrailingLeavesBetter
  (Comment "A move that gives check, is not made while behind and passes over a better capture is less likely to be right.")
  (Learned (Support 3204) (Precision 0.059))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move Trailing) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt 0.7)))
  (Examples
    (Match "6Q1/2k3b1/8/8/1B6/8/7K/8 w - - 0 1" (Given (Move "Bd6+") (Depth 0)))
    (Miss "6Q1/2k3b1/8/8/1B6/8/7K/8 w - - 0 1" (Given (Move "Kg1") (Depth 0)))))

(Production PnIfChecksNotFollowsLeavesHanging
  (Comment "A move that gives check, is the first of its line and leaves a man hanging is likelier to be right.")
  (Learned (Support 12821) (Precision 0.297))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move Follows) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt -0.7)))
  (Examples
    (Match "7k/5P2/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qf6+") (Depth 0)))
    (Miss "7k/5P2/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfChecksTakesPiece
  (Comment "A move that gives check and takes a piece is less likely to be right.")
  (Learned (Support 7469) (Precision 0.431))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt 1.3)))
  (Examples
    (Match "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8+") (Depth 0)))
    (Miss "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rc1+") (Depth 0)))))

(Production PnIfChecksTakesPieceNotTakesHeavyWins
  (Comment "A move that gives check, takes a piece, takes neither rook nor queen and wins the exchange on its square is likelier to be right.")
  (Learned (Support 844) (Precision 0.828))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move TakesPiece) (Lacks $Move TakesHeavy) (Shows $Move Wins))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Nxb3+") (Depth 0)))
    (Miss "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Na2+") (Depth 0)))))

(Production PnIfChecksTakesPieceWinsEnough
  (Comment "A move that gives check, takes a piece and wins all that is needed is likelier to be right.")
  (Learned (Support 2599) (Precision 0.817))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move TakesPiece) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt -0.4)))
  (Examples
    (Match "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8+") (Depth 0)))
    (Miss "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rc1+") (Depth 0)))))

(Production PnIfChecksLeavesHanging
  (Comment "A move that gives check and leaves a man hanging is likelier to be right.")
  (Learned (Support 32068) (Precision 0.211))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "7k/5P2/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qf6+") (Depth 0)))
    (Miss "7k/5P2/4b2P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfChecksLeavesBetter
  (Comment "A move that gives check and passes over a better capture is likelier to be right.")
  (Learned (Support 10666) (Precision 0.100))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt -1.7)))
  (Examples
    (Match "8/8/1k6/2p5/1P6/6n1/6K1/8 w - - 0 1" (Given (Move "bxc5+") (Depth 0)))
    (Miss "8/8/1k6/2p5/1P6/6n1/6K1/8 w - - 0 1" (Given (Move "b5") (Depth 0)))))

(Production PnIfCapturesFollowsHitsQueen
  (Comment "A move that captures, is not the first of its line and attacks the queen is less likely to be right.")
  (Learned (Support 6150) (Precision 0.072))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Captures) (Shows $Move Follows) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 1)))
  (Examples
    (Match "k7/2rrq3/3R4/8/3Q4/8/8/K7 w - - 0 1" (Last "Rxd7 Rxd7") (Given (Move "Qxd7") (Depth 1)))
    (Miss "k7/2rrq3/3R4/8/3Q4/8/8/K7 w - - 0 1" (Last "Rxd7 Rxd7") (Given (Move "Qe3") (Depth 1)))))

(Production PnIfCapturesWinsHitsQueen
  (Comment "A move that captures, wins the exchange on its square and attacks the queen is likelier to be right.")
  (Learned (Support 1707) (Precision 0.403))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Captures) (Shows $Move Wins) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt -0.9)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Given (Move "Qf6") (Depth 0)))))

(Production PnIfCapturesLeavesHangingLeavesMore
  (Comment "A move that captures, leaves a man hanging and leaves more hanging than it takes is less likely to be right.")
  (Learned (Support 13894) (Precision 0.077))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Captures) (Shows $Move LeavesHanging) (Shows $Move LeavesMore))
  (Actions (Remark (Doubt 1)))
  (Examples
    (Match "3r2k1/4Q3/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Rxe4+") (Depth 0)))
    (Miss "3r2k1/4Q3/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Re1") (Depth 0)))))

(Production PnIfCapturesLeavesHangingHitsQueen
  (Comment "A move that captures, leaves a man hanging and attacks the queen is likelier to be right.")
  (Learned (Support 6070) (Precision 0.081))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Captures) (Shows $Move LeavesHanging) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "6k1/8/2n2q2/1Q3N2/8/8/2b5/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q3N2/8/8/2b5/4K3 w - - 0 1" (Given (Move "Qb2") (Depth 0)))))

(Production PnIfCapturesHitsQueen
  (Comment "A move that captures and attacks the queen is less likely to be right.")
  (Learned (Support 11856) (Precision 0.091))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Captures) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 0.3)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qf6") (Depth 0)))))

(Production PnIfEvadesRetreatsIntoContactNotLeavesHanging
  (Comment "A move that answers a check, goes back, lands where the enemy bears and leaves nothing hanging is likelier to be right.")
  (Learned (Support 394) (Precision 0.345))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Shows $Move Retreats) (Shows $Move IntoContact) (Lacks $Move LeavesHanging))
  (Actions (Remark (Doubt -1.7)))
  (Examples
    (Match "6k1/8/5Q2/2b5/8/8/5rK1/8 w - - 0 1" (Given (Move "Qxf2") (Depth 0)))
    (Miss "6k1/8/5Q2/2b5/8/8/5rK1/8 w - - 0 1" (Given (Move "Kg1") (Depth 0)))))

(Production PnIfEvadesNotWithQueenLeavesHanging
  (Comment "A move that answers a check, has no queen behind it and leaves a man hanging is less likely to be right.")
  (Learned (Support 1570) (Precision 0.206))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Lacks $Move WithQueen) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "8/8/8/2k3K1/4n3/2P5/8/8 w - - 0 1" (Given (Move "Kf4") (Depth 0)))
    (Miss "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))))

(Production PnIfEvadesTakesPiece
  (Comment "A move that answers a check and takes a piece is likelier to be right.")
  (Learned (Support 2099) (Precision 0.768))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt -1.3)))
  (Examples
    (Match "8/5pk1/6R1/8/8/8/7K/8 b - - 0 1" (Given (Move "fxg6") (Depth 0)))
    (Miss "8/5pk1/6R1/8/8/8/7K/8 b - - 0 1" (Given (Move "Kh7") (Depth 0)))))

(Production PnIfEvadesNotSafeLeavesHanging
  (Comment "A move that answers a check, gives material away and leaves a man hanging is likelier to be right.")
  (Learned (Support 744) (Precision 0.075))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Lacks $Move Safe) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt -1.6)))
  (Examples
    (Match "6k1/8/1n6/6q1/2P2R2/8/6K1/8 w - - 0 1" (Given (Move "Rg4") (Depth 0)))
    (Miss "6k1/8/1n6/6q1/2P2R2/8/6K1/8 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfEvadesLeavesHanging
  (Comment "A move that answers a check and leaves a man hanging is likelier to be right.")
  (Learned (Support 6780) (Precision 0.249))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt -1.4)))
  (Examples
    (Match "6k1/8/1n6/6q1/2P2R2/8/6K1/8 w - - 0 1" (Given (Move "Rg4") (Depth 0)))
    (Miss "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))))

(Production PnIfEvadesLeavesPrey
  (Comment "A move that answers a check and leaves a capture standing is less likely to be right.")
  (Learned (Support 2356) (Precision 0.026))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Shows $Move LeavesPrey))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "8/7k/8/8/8/6p1/5P1K/8 w - - 0 1" (Given (Move "Kg2") (Depth 0)))
    (Miss "8/7k/8/8/8/6p1/5P1K/8 w - - 0 1" (Given (Move "fxg3") (Depth 0)))))

(Production PnIfNotByPawnPawnEndingLeavesPrey
  (Comment "A move that is no pawn's, faces only king and pawns and leaves a capture standing is less likely to be right.")
  (Learned (Support 1999) (Precision 0.013))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move ByPawn) (Shows $Move PawnEnding) (Shows $Move LeavesPrey))
  (Actions (Remark (Doubt 1.6)))
  (Examples
    (Match "8/5p2/3N4/8/8/1k1K4/8/8 w - - 0 1" (Given (Move "Kd2") (Depth 0)))
    (Miss "8/5p2/3N4/8/8/1k1K4/8/8 w - - 0 1" (Given (Move "Nc4") (Depth 0)))))

(Production PnIfByRookBackedTakesHeavy
  (Comment "A move that is a rook's, lands where a friend bears and takes a rook or the queen is likelier to be right.")
  (Learned (Support 652) (Precision 0.589))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByRook) (Shows $Move Backed) (Shows $Move TakesHeavy))
  (Actions (Remark (Doubt -1.1)))
  (Examples
    (Match "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8#") (Depth 0)))
    (Miss "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rc1+") (Depth 0)))))

(Production PnIfByRookFollowsTakesPieceNotSafe
  (Comment "A move that is a rook's, is not the first of its line, takes a piece and gives material away is less likely to be right.")
  (Learned (Support 938) (Precision 0.092))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByRook) (Shows $Move Follows) (Shows $Move TakesPiece) (Lacks $Move Safe))
  (Actions (Remark (Doubt 1.5)))
  (Examples
    (Match "3q2k1/8/8/8/8/7b/5b1K/4R3 w - - 0 1" (Last "Re2 Qh4") (Given (Move "Rxf2") (Depth 1)))
    (Miss "3q2k1/8/8/8/8/7b/5b1K/4R3 w - - 0 1" (Last "Re2 Qh4") (Given (Move "Re1") (Depth 1)))))

(Production PnIfByRookTakesPiece
  (Comment "A move that is a rook's and takes a piece is likelier to be right.")
  (Learned (Support 7278) (Precision 0.504))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByRook) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8+") (Depth 0)))
    (Miss "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rc1+") (Depth 0)))))

(Production PnIfByRookTakesPieceNotSafe
  (Comment "A move that is a rook's, takes a piece and gives material away is likelier to be right.")
  (Learned (Support 2015) (Precision 0.172))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByRook) (Shows $Move TakesPiece) (Lacks $Move Safe))
  (Actions (Remark (Doubt -1.5)))
  (Examples
    (Match "8/kb6/8/8/8/8/8/1R5K w - - 0 1" (Given (Move "Rxb7+") (Depth 0)))
    (Miss "8/kb6/8/8/8/8/8/1R5K w - - 0 1" (Given (Move "Kg1") (Depth 0)))))

(Production PnIfByRookTakesHeavyTakesQueen
  (Comment "A move that is a rook's, takes a rook or the queen and takes the queen is less likely to be right.")
  (Learned (Support 988) (Precision 0.827))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByRook) (Shows $Move TakesHeavy) (Shows $Move TakesQueen))
  (Actions (Remark (Doubt 1.1)))
  (Examples
    (Match "3r2k1/8/8/8/8/8/8/3Q2K1 b - - 0 1" (Given (Move "Rxd1+") (Depth 0)))
    (Miss "3r2k1/8/8/8/8/8/8/3Q2K1 b - - 0 1" (Given (Move "Rd2") (Depth 0)))))

(Production PnIfByQueenNotBackedTrailingHitsQueen
  (Comment "A move that is the queen's, lands where no friend bears, is made while behind and attacks the queen is likelier to be right.")
  (Learned (Support 20322) (Precision 0.003))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Lacks $Move Backed) (Shows $Move Trailing) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt -2.4)))
  (Examples
    (Match "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qb1") (Depth 0)))))

(Production PnIfByQueenBackedTakesHeavyTakesQueen
  (Comment "A move that is the queen's, lands where a friend bears, takes a rook or the queen and takes the queen is less likely to be right.")
  (Learned (Support 261) (Precision 0.272))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move Backed) (Shows $Move TakesHeavy) (Shows $Move TakesQueen))
  (Actions (Remark (Doubt 2.7)))
  (Examples
    (Match "3r2k1/8/1q6/8/3Q4/8/8/2K5 b - - 0 1" (Given (Move "Qxd4") (Depth 0)))
    (Miss "3r2k1/8/1q6/8/3Q4/8/8/2K5 b - - 0 1" (Given (Move "Rxd4") (Depth 0)))))

(Production PnIfByQueenTrailingHitsQueen
  (Comment "A move that is the queen's, is made while behind and attacks the queen is less likely to be right.")
  (Learned (Support 30451) (Precision 0.004))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move Trailing) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 2.4)))
  (Examples
    (Match "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qb1") (Depth 0)))))

(Production PnIfByQueenNotFollowsTakesPieceWinsEnough
  (Comment "A move that is the queen's, is the first of its line, takes a piece and wins all that is needed is less likely to be right.")
  (Learned (Support 961) (Precision 0.552))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Lacks $Move Follows) (Shows $Move TakesPiece) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt 1)))
  (Examples
    (Match "6k1/8/8/3q4/8/8/8/3R2K1 b - - 0 1" (Given (Move "Qxd1+") (Depth 0)))
    (Miss "6k1/8/8/3q4/8/8/8/3R2K1 b - - 0 1" (Given (Move "Qa2") (Depth 0)))))

(Production PnIfByQueenTakesPieceWinsEnough
  (Comment "A move that is the queen's, takes a piece and wins all that is needed is likelier to be right.")
  (Learned (Support 4453) (Precision 0.721))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move TakesPiece) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt -0.8)))
  (Examples
    (Match "2k5/8/1Q6/8/1n6/8/8/1K6 w - - 0 1" (Given (Move "Qxb4") (Depth 0)))
    (Miss "2k5/8/1Q6/8/1n6/8/8/1K6 w - - 0 1" (Given (Move "Qg1") (Depth 0)))))

(Production PnIfByQueenTakesPieceHitsQueen
  (Comment "A move that is the queen's, takes a piece and attacks the queen is likelier to be right.")
  (Learned (Support 3104) (Precision 0.078))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move TakesPiece) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt -3)))
  (Examples
    (Match "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qf1") (Depth 0)))))

(Production PnIfByQueenWinsEnough
  (Comment "A move that is the queen's and wins all that is needed is likelier to be right.")
  (Learned (Support 17928) (Precision 0.253))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt -0.7)))
  (Examples
    (Match "6k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "6k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfByQueenWinsEnoughHitsQueen
  (Comment "A move that is the queen's, wins all that is needed and attacks the queen is likelier to be right.")
  (Learned (Support 1681) (Precision 0.152))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move WinsEnough) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt -1.3)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Given (Move "Qd1") (Depth 0)))))

(Production PnIfByQueenLeavesPrey
  (Comment "A move that is the queen's and leaves a capture standing is likelier to be right.")
  (Learned (Support 89290) (Precision 0.021))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move LeavesPrey))
  (Actions (Remark (Doubt -0.4)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Qd1+") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfByQueenLeavesBetter
  (Comment "A move that is the queen's and passes over a better capture is likelier to be right.")
  (Learned (Support 54657) (Precision 0.010))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt -0.3)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Qd1+") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfByQueenHitsQueen
  (Comment "A move that is the queen's and attacks the queen is less likely to be right.")
  (Learned (Support 53151) (Precision 0.008))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 4.1)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qd1") (Depth 0)))))

(Production PnIfNotAdvancesSameManTakesPiece
  (Comment "A move that does not go forward, moves the same man again and takes a piece is likelier to be right.")
  (Learned (Support 3869) (Precision 0.613))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Advances) (Shows $Move SameMan) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt -0.9)))
  (Examples
    (Match "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Last "Ng7+ Kd7") (Given (Move "Nxe6") (Depth 1)))
    (Miss "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Last "Ng7+ Kd7") (Given (Move "Nf5") (Depth 1)))))

(Production PnIfNotAdvancesSameManTakesPieceNotWins
  (Comment "A move that does not go forward, moves the same man again, takes a piece and wins nothing on its square is less likely to be right.")
  (Learned (Support 1254) (Precision 0.136))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Advances) (Shows $Move SameMan) (Shows $Move TakesPiece) (Lacks $Move Wins))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "8/8/8/8/4K1R1/r4P1k/8/8 b - - 0 1" (Last "Ra4+ Kf5") (Given (Move "Rxg4") (Depth 1)))
    (Miss "8/8/8/8/4K1R1/r4P1k/8/8 b - - 0 1" (Last "Ra4+ Kf5") (Given (Move "Rb4") (Depth 1)))))

(Production PnIfNotAdvancesLeavesBetter
  (Comment "A move that does not go forward and passes over a better capture is likelier to be right.")
  (Learned (Support 125120) (Precision 0.004))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Advances) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt -0.4)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Qd1+") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Kf2") (Depth 0)))))

(Production PnIfRetreatsTrailingTakesHeavyWinsEnough
  (Comment "A move that goes back, is made while behind, takes a rook or the queen and wins all that is needed is likelier to be right.")
  (Learned (Support 1244) (Precision 0.801))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Retreats) (Shows $Move Trailing) (Shows $Move TakesHeavy) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt -1.3)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nh5") (Depth 0)))))

(Production PnIfRetreatsTrailingWinsEnough
  (Comment "A move that goes back, is made while behind and wins all that is needed is less likely to be right.")
  (Learned (Support 6737) (Precision 0.198))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Retreats) (Shows $Move Trailing) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt 1)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfRetreatsWinsEnough
  (Comment "A move that goes back and wins all that is needed is likelier to be right.")
  (Learned (Support 20457) (Precision 0.151))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Retreats) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt -1)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfRetreatsLeavesBetter
  (Comment "A move that goes back and passes over a better capture is likelier to be right.")
  (Learned (Support 53496) (Precision 0.003))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Retreats) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt -0.5)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Qd1+") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfNotIntoContactBackedTakesPiece
  (Comment "A move that lands where no enemy bears, lands where a friend bears and takes a piece is less likely to be right.")
  (Learned (Support 2261) (Precision 0.311))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move IntoContact) (Shows $Move Backed) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt 1.3)))
  (Examples
    (Match "6k1/8/8/5r2/7N/3Q4/8/1K6 w - - 0 1" (Given (Move "Nxf5") (Depth 0)))
    (Miss "6k1/8/8/5r2/7N/3Q4/8/1K6 w - - 0 1" (Given (Move "Kc2") (Depth 0)))))

(Production PnIfNotIntoContactBackedTakesHeavy
  (Comment "A move that lands where no enemy bears, lands where a friend bears and takes a rook or the queen is less likely to be right.")
  (Learned (Support 945) (Precision 0.399))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move IntoContact) (Shows $Move Backed) (Shows $Move TakesHeavy))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "6k1/8/8/5r2/7N/3Q4/8/1K6 w - - 0 1" (Given (Move "Nxf5") (Depth 0)))
    (Miss "6k1/8/8/5r2/7N/3Q4/8/1K6 w - - 0 1" (Given (Move "Kc2") (Depth 0)))))

(Production PnIfIntoContactOutrunsKingWins
  (Comment "A move that lands where the enemy bears, puts a pawn beyond the enemy king and wins the exchange on its square is less likely to be right.")
  (Learned (Support 581) (Precision 0.126))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move IntoContact) (Shows $Move OutrunsKing) (Shows $Move Wins))
  (Actions (Remark (Doubt 1.9)))
  (Examples
    (Match "8/1p6/pK4k1/1P6/8/8/8/8 w - - 0 1" (Given (Move "bxa6") (Depth 0)))
    (Miss "8/1p6/pK4k1/1P6/8/8/8/8 w - - 0 1" (Given (Move "Kxb7") (Depth 0)))))

(Production PnIfBackedTakesReplierNotTakesPiece
  (Comment "A move that lands where a friend bears, takes the man that replied and takes no piece is likelier to be right.")
  (Learned (Support 693) (Precision 0.299))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move TakesReplier) (Lacks $Move TakesPiece))
  (Actions (Remark (Doubt -1.6)))
  (Examples
    (Match "4r2k/8/8/8/4pp2/8/5P2/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "fxe3") (Depth 1)))
    (Miss "4r2k/8/8/8/4pp2/8/5P2/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "Rg8") (Depth 1)))))

(Production PnIfBackedTakesReplierLeavesPrey
  (Comment "A move that lands where a friend bears, takes the man that replied and leaves a capture standing is likelier to be right.")
  (Learned (Support 921) (Precision 0.254))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move TakesReplier) (Shows $Move LeavesPrey))
  (Actions (Remark (Doubt -0.8)))
  (Examples
    (Match "r2q1rk1/4n3/2R5/7Q/8/8/8/6K1 b - - 0 1" (Last "Qe8 Qxe8") (Given (Move "Rfxe8") (Depth 1)))
    (Miss "r2q1rk1/4n3/2R5/7Q/8/8/8/6K1 b - - 0 1" (Last "Qe8 Qxe8") (Given (Move "Nf5") (Depth 1)))))

(Production PnIfBackedTakesPiece
  (Comment "A move that lands where a friend bears and takes a piece is less likely to be right.")
  (Learned (Support 6805) (Precision 0.315))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt 0.7)))
  (Examples
    (Match "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8#") (Depth 0)))
    (Miss "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Kc1") (Depth 0)))))

(Production PnIfBackedTakesHeavy
  (Comment "A move that lands where a friend bears and takes a rook or the queen is less likely to be right.")
  (Learned (Support 2264) (Precision 0.425))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move TakesHeavy))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8#") (Depth 0)))
    (Miss "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Kc1") (Depth 0)))))

(Production PnIfBackedTakesHeavyTakesQueen
  (Comment "A move that lands where a friend bears, takes a rook or the queen and takes the queen is less likely to be right.")
  (Learned (Support 841) (Precision 0.471))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move TakesHeavy) (Shows $Move TakesQueen))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "6k1/6b1/8/2q5/8/2Q1P3/8/6K1 b - - 0 1" (Given (Move "Bxc3") (Depth 0)))
    (Miss "6k1/6b1/8/2q5/8/2Q1P3/8/6K1 b - - 0 1" (Given (Move "Qd4") (Depth 0)))))

(Production PnIfBackedSeveralTakers
  (Comment "A move that lands where a friend bears and can be taken in several ways is likelier to be right.")
  (Learned (Support 46690) (Precision 0.026))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move SeveralTakers))
  (Actions (Remark (Doubt -1.2)))
  (Examples
    (Match "2kr4/4q3/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8+") (Depth 0)))
    (Miss "2kr4/4q3/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Kc1") (Depth 0)))))

(Production PnIfPawnEndingLeavesPrey
  (Comment "A move that faces only king and pawns and leaves a capture standing is less likely to be right.")
  (Learned (Support 3685) (Precision 0.049))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move PawnEnding) (Shows $Move LeavesPrey))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "8/5p2/3N4/8/8/1k1K4/8/8 w - - 0 1" (Given (Move "Kd2") (Depth 0)))
    (Miss "8/5p2/3N4/8/8/1k1K4/8/8 w - - 0 1" (Given (Move "Nc4") (Depth 0)))))

(Production PnIfNotWithQueenGivesPiece
  (Comment "A move that has no queen behind it and gives a piece or more is less likely to be right.")
  (Learned (Support 50142) (Precision 0.003))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move WithQueen) (Shows $Move GivesPiece))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "7k/8/8/8/8/8/2b5/R3K3 w - - 0 1" (Given (Move "Rb1") (Depth 0)))
    (Miss "7k/8/8/8/8/8/2b5/R3K3 w - - 0 1" (Given (Move "Rc1") (Depth 0)))))

(Production PnIfNotWithQueenHitsQueen
  (Comment "A move that has no queen behind it and attacks the queen is less likely to be right.")
  (Learned (Support 5039) (Precision 0.050))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move WithQueen) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 1.2)))
  (Examples
    (Match "6k1/8/2q5/5N2/8/8/8/4K3 w - - 0 1" (Given (Move "Ne7+") (Depth 0)))
    (Miss "6k1/8/2q5/5N2/8/8/8/4K3 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfPawnGoesFarTrailingNotWinsEnoughTakesEnough
  (Comment "A move that brings a pawn past the fifth rank, is made while behind, does not win all that is needed and takes as much as is needed is less likely to be right.")
  (Learned (Support 859) (Precision 0.038))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move PawnGoesFar) (Shows $Move Trailing) (Lacks $Move WinsEnough) (Shows $Move TakesEnough))
  (Actions (Remark (Doubt 2.4)))
  (Examples
    (Match "8/6k1/8/8/8/3pNP2/2P4P/1R1R1K2 b - - 0 1" (Needing 0.5) (Given (Move "dxc2") (Depth 0)))
    (Miss "8/6k1/8/8/8/3pNP2/2P4P/1R1R1K2 b - - 0 1" (Needing 0.5) (Given (Move "d2") (Depth 0)))))

(Production PnIfPawnGoesFarLeavesHanging
  (Comment "A move that brings a pawn past the fifth rank and leaves a man hanging is likelier to be right.")
  (Learned (Support 4806) (Precision 0.143))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move PawnGoesFar) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt -0.4)))
  (Examples
    (Match "8/5k2/8/8/8/8/4Kn1p/8 b - - 0 1" (Given (Move "h1=Q") (Depth 0)))
    (Miss "8/5k2/8/8/8/8/4Kn1p/8 b - - 0 1" (Given (Move "Ke6") (Depth 0)))))

(Production PnIfOutrunsKingNotSafe
  (Comment "A move that puts a pawn beyond the enemy king and gives material away is less likely to be right.")
  (Learned (Support 6003) (Precision 0.007))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move OutrunsKing) (Lacks $Move Safe))
  (Actions (Remark (Doubt 1.4)))
  (Examples
    (Match "6k1/3q4/8/8/8/8/P5B1/7K w - - 0 1" (Given (Move "a4") (Depth 0)))
    (Miss "6k1/3q4/8/8/8/8/P5B1/7K w - - 0 1" (Given (Move "Bh3") (Depth 0)))))

(Production PnIfNotFollowsLeavesBetter
  (Comment "A move that is the first of its line and passes over a better capture is likelier to be right.")
  (Learned (Support 68698) (Precision 0.011))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Follows) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt -1.6)))
  (Examples
    (Match "8/8/1k6/2p5/1P6/6n1/6K1/8 w - - 0 1" (Given (Move "bxc5+") (Depth 0)))
    (Miss "8/8/1k6/2p5/1P6/6n1/6K1/8 w - - 0 1" (Given (Move "Kg1") (Depth 0)))))

(Production PnIfFollowsGivesPiece
  (Comment "A move that is not the first of its line and gives a piece or more is less likely to be right.")
  (Learned (Support 134221) (Precision 0.003))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Follows) (Shows $Move GivesPiece))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "6k1/8/8/5N2/8/8/2b5/R3K3 w - - 0 1" (Last "Ne7+ Kh8") (Given (Move "Rb1") (Depth 1)))
    (Miss "6k1/8/8/5N2/8/8/2b5/R3K3 w - - 0 1" (Last "Ne7+ Kh8") (Given (Move "Rc1") (Depth 1)))))

(Production PnIfSameManTakesReplierTakesPiece
  (Comment "A move that moves the same man again, takes the man that replied and takes a piece is less likely to be right.")
  (Learned (Support 1892) (Precision 0.478))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move SameMan) (Shows $Move TakesReplier) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "2r5/8/7k/8/4R3/8/8/6K1 b - - 0 1" (Last "Rc1+ Re1") (Given (Move "Rxe1+") (Depth 1)))
    (Miss "2r5/8/7k/8/4R3/8/8/6K1 b - - 0 1" (Last "Rc1+ Re1") (Given (Move "Ra1") (Depth 1)))))

(Production PnIfSameManTakesPiece
  (Comment "A move that moves the same man again and takes a piece is likelier to be right.")
  (Learned (Support 7644) (Precision 0.568))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move SameMan) (Shows $Move TakesPiece))
  (Actions (Remark (Doubt -0.8)))
  (Examples
    (Match "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Last "Ng7+ Kd7") (Given (Move "Nxe6") (Depth 1)))
    (Miss "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Last "Ng7+ Kd7") (Given (Move "Nf5") (Depth 1)))))

(Production PnIfTakesReplierNotWins
  (Comment "A move that takes the man that replied and wins nothing on its square is less likely to be right.")
  (Learned (Support 2534) (Precision 0.177))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesReplier) (Lacks $Move Wins))
  (Actions (Remark (Doubt 0.3)))
  (Examples
    (Match "4k3/4q3/2p1p3/8/8/8/2Q5/4K3 w - - 0 1" (Last "Qxc6+ Qd7") (Given (Move "Qxd7+") (Depth 1)))
    (Miss "4k3/4q3/2p1p3/8/8/8/2Q5/4K3 w - - 0 1" (Last "Qxc6+ Qd7") (Given (Move "Kf1") (Depth 1)))))

(Production PnIfTakesReplierNotWinsHitsQueen
  (Comment "A move that takes the man that replied, wins nothing on its square and attacks the queen is less likely to be right.")
  (Learned (Support 360) (Precision 0.058))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesReplier) (Lacks $Move Wins) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "6k1/4q3/8/8/4n3/8/4Q1PP/4K3 b - - 0 1" (Last "Qh4+ g3") (Given (Move "Nxg3") (Depth 1)))
    (Miss "6k1/4q3/8/8/4n3/8/4Q1PP/4K3 b - - 0 1" (Last "Qh4+ g3") (Given (Move "Nc3") (Depth 1)))))

(Production PnIfUsesOpenedLineTakesHeavy
  (Comment "A move that passes where the last moves made room and takes a rook or the queen is likelier to be right.")
  (Learned (Support 2128) (Precision 0.774))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move UsesOpenedLine) (Shows $Move TakesHeavy))
  (Actions (Remark (Doubt -0.9)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Last "Qxd5+ Qxd5") (Given (Move "Bxd5+") (Depth 1)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/6B1/6K1 w - - 0 1" (Last "Qxd5+ Qxd5") (Given (Move "Bf3") (Depth 1)))))

(Production PnIfGoesBackWinsEnough
  (Comment "A move that goes back where it came from and wins all that is needed is likelier to be right.")
  (Learned (Support 2050) (Precision 0.082))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move GoesBack) (Shows $Move WinsEnough))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Kd2") (Depth 1)))
    (Miss "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Ke2") (Depth 1)))))

(Production PnIfGoesBackTakesEnough
  (Comment "A move that goes back where it came from and takes as much as is needed is likelier to be right.")
  (Learned (Support 2394) (Precision 0.071))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move GoesBack) (Shows $Move TakesEnough))
  (Actions (Remark (Doubt -0.5)))
  (Examples
    (Match "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Kd2") (Depth 1)))
    (Miss "8/8/8/8/8/1kpp4/3K4/8 w - - 0 1" (Last "Kxd3 c2") (Given (Move "Ke2") (Depth 1)))))

(Production PnIfTakesPiece
  (Comment "A move that takes a piece is likelier to be right.")
  (Learned (Support 31177) (Precision 0.433))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesPiece))
  (Actions (Remark (Doubt -1.6)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfTakesPieceNotTakesHeavyLeavesHanging
  (Comment "A move that takes a piece, takes neither rook nor queen and leaves a man hanging is likelier to be right.")
  (Learned (Support 7961) (Precision 0.242))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesPiece) (Lacks $Move TakesHeavy) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt -0.5)))
  (Examples
    (Match "6k1/8/2n2q2/1Q3N2/8/8/2b5/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q3N2/8/8/2b5/4K3 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfTakesPieceLeavesHanging
  (Comment "A move that takes a piece and leaves a man hanging is less likely to be right.")
  (Learned (Support 14540) (Precision 0.352))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesPiece) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "r7/3k2N1/4q3/8/8/P7/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "r7/3k2N1/4q3/8/8/P7/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfTakesPieceHitsQueen
  (Comment "A move that takes a piece and attacks the queen is less likely to be right.")
  (Learned (Support 4530) (Precision 0.162))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesPiece) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 0.7)))
  (Examples
    (Match "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qxc6") (Depth 0)))
    (Miss "6k1/8/2n2q2/1Q6/8/8/8/4K3 w - - 0 1" (Given (Move "Qf1") (Depth 0)))))

(Production PnIfTakesHeavy
  (Comment "A move that takes a rook or the queen is likelier to be right.")
  (Learned (Support 14967) (Precision 0.565))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy))
  (Actions (Remark (Doubt -0.7)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfTakesHeavyTakesQueen
  (Comment "A move that takes a rook or the queen and takes the queen is likelier to be right.")
  (Learned (Support 5711) (Precision 0.672))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move TakesQueen))
  (Actions (Remark (Doubt -1.8)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfTakesHeavyTakesQueenNotWins
  (Comment "A move that takes a rook or the queen, takes the queen and wins nothing on its square is less likely to be right.")
  (Learned (Support 1518) (Precision 0.257))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move TakesQueen) (Lacks $Move Wins))
  (Actions (Remark (Doubt 1.4)))
  (Examples
    (Match "4k3/3q4/2Q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Qxd7+") (Depth 0)))
    (Miss "4k3/3q4/2Q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfTakesHeavyTakesQueenSeveralTakers
  (Comment "A move that takes a rook or the queen, takes the queen and can be taken in several ways is likelier to be right.")
  (Learned (Support 762) (Precision 0.505))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move TakesQueen) (Shows $Move SeveralTakers))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "8/3k1pN1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k1pN1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Ne8") (Depth 0)))))

(Production PnIfTakesHeavyNotSafeNotWins
  (Comment "A move that takes a rook or the queen, gives material away and wins nothing on its square is likelier to be right.")
  (Learned (Support 2277) (Precision 0.069))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Lacks $Move Safe) (Lacks $Move Wins))
  (Actions (Remark (Doubt -2.4)))
  (Examples
    (Match "5rk1/8/8/2Q5/8/6P1/8/6K1 w - - 0 1" (Given (Move "Qxf8+") (Depth 0)))
    (Miss "5rk1/8/8/2Q5/8/6P1/8/6K1 w - - 0 1" (Given (Move "Qf2") (Depth 0)))))

(Production PnIfTakesHeavyNotWins
  (Comment "A move that takes a rook or the queen and wins nothing on its square is less likely to be right.")
  (Learned (Support 5240) (Precision 0.218))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Lacks $Move Wins))
  (Actions (Remark (Doubt 2.3)))
  (Examples
    (Match "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8+") (Depth 0)))
    (Miss "2kr4/8/8/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Ka1") (Depth 0)))))

(Production PnIfTakesHeavyNotWinsLeavesHanging
  (Comment "A move that takes a rook or the queen, wins nothing on its square and leaves a man hanging is likelier to be right.")
  (Learned (Support 2312) (Precision 0.198))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Lacks $Move Wins) (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt -1.2)))
  (Examples
    (Match "1k6/8/8/8/8/2qNK1Rr/2Q4P/8 b - - 0 1" (Given (Move "Rxg3+") (Depth 0)))
    (Miss "1k6/8/8/8/8/2qNK1Rr/2Q4P/8 b - - 0 1" (Given (Move "Qa1") (Depth 0)))))

(Production PnIfTakesHeavyNotWinsLeavesBetter
  (Comment "A move that takes a rook or the queen, wins nothing on its square and passes over a better capture is likelier to be right.")
  (Learned (Support 149) (Precision 0.228))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Lacks $Move Wins) (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt -1.9)))
  (Examples
    (Match "1k6/8/8/8/8/2qNK1Rr/2Q4P/8 b - - 0 1" (Given (Move "Rxg3+") (Depth 0)))
    (Miss "1k6/8/8/8/8/2qNK1Rr/2Q4P/8 b - - 0 1" (Given (Move "Rxh2") (Depth 0)))))

(Production PnIfTakesHeavyHitsQueen
  (Comment "A move that takes a rook or the queen and attacks the queen is less likely to be right.")
  (Learned (Support 1435) (Precision 0.156))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "6k1/8/8/3q4/Q7/8/8/3R2K1 b - - 0 1" (Given (Move "Qxd1+") (Depth 0)))
    (Miss "6k1/8/8/3q4/Q7/8/8/3R2K1 b - - 0 1" (Given (Move "Qa2") (Depth 0)))))

(Production PnIfTakesQueenSeveralTakers
  (Comment "A move that takes the queen and can be taken in several ways is likelier to be right.")
  (Learned (Support 762) (Precision 0.505))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesQueen) (Shows $Move SeveralTakers))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "8/3k1pN1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k1pN1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Ne8") (Depth 0)))))

(Production PnIfWinsLeavesHangingLeavesMore
  (Comment "A move that wins the exchange on its square, leaves a man hanging and leaves more hanging than it takes is less likely to be right.")
  (Learned (Support 4260) (Precision 0.161))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Wins) (Shows $Move LeavesHanging) (Shows $Move LeavesMore))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "6k1/8/4p3/8/8/5b2/B7/3R2K1 w - - 0 1" (Given (Move "Bxe6+") (Depth 0)))
    (Miss "6k1/8/4p3/8/8/5b2/B7/3R2K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfTakesEnoughHitsQueen
  (Comment "A move that takes as much as is needed and attacks the queen is less likely to be right.")
  (Learned (Support 17199) (Precision 0.067))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesEnough) (Shows $Move HitsQueen))
  (Actions (Remark (Doubt 0.6)))
  (Examples
    (Match "3q2k1/8/8/3p4/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "3q2k1/8/8/3p4/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfLeavesHanging
  (Comment "A move that leaves a man hanging is less likely to be right.")
  (Learned (Support 515599) (Precision 0.026))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move LeavesHanging))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "7k/5P2/4b3/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))
    (Miss "7k/5P2/4b3/8/8/8/4K3/8 w - - 0 1" (Given (Move "f8=Q+") (Depth 0)))))

(Production PnIfLeavesHangingLeavesMore
  (Comment "A move that leaves a man hanging and leaves more hanging than it takes is less likely to be right.")
  (Learned (Support 290853) (Precision 0.013))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move LeavesHanging) (Shows $Move LeavesMore))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "4k3/8/8/5N2/8/8/6p1/5RK1 w - - 0 1" (Given (Move "Ng7+") (Depth 0)))
    (Miss "4k3/8/8/5N2/8/8/6p1/5RK1 w - - 0 1" (Given (Move "Ra1") (Depth 0)))))

(Production PnIfLeavesPrey
  (Comment "A move that leaves a capture standing is less likely to be right.")
  (Learned (Support 451535) (Precision 0.015))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move LeavesPrey))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "4k3/8/8/5N2/8/8/6p1/6K1 w - - 0 1" (Given (Move "Ng7+") (Depth 0)))
    (Miss "4k3/8/8/5N2/8/8/6p1/6K1 w - - 0 1" (Given (Move "Kf2") (Depth 0)))))

(Production PnIfLeavesBetter
  (Comment "A move that passes over a better capture is less likely to be right.")
  (Learned (Support 294310) (Precision 0.005))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move LeavesBetter))
  (Actions (Remark (Doubt 3.1)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Qd1+") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/2Q5/6K1 w - - 0 1" (Given (Move "Nf5") (Depth 0)))))

(Production PnIfHitsQueen
  (Comment "A move that attacks the queen is likelier to be right.")
  (Learned (Support 82957) (Precision 0.035))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move HitsQueen))
  (Actions (Remark (Doubt -2.5)))
  (Examples
    (Match "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Given (Move "Ng7+") (Depth 0)))
    (Miss "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfSeveralTakers
  (Comment "A move that can be taken in several ways is less likely to be right.")
  (Learned (Support 123405) (Precision 0.020))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move SeveralTakers))
  (Actions (Remark (Doubt 1.5)))
  (Examples
    (Match "8/3k1pN1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k1pN1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))
