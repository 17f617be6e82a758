;;; Written by `zwischen lab learn` from 247805 puzzles and 10481 ordinary positions,
;;; with --budget 30000 --searches 6000 --seed 1.

(Production PnIfChecksNotIntoContactTrailingLeavesNoFlight
  (Comment "A move that gives check, lands where no enemy bears, is made while behind and leaves the king no square is likelier to be right.")
  (Learned (Support 1445) (Precision 0.880))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move IntoContact) (Shows $Move Trailing) (Shows $Move LeavesNoFlight))
  (Actions (Remark (Doubt -1.1)))
  (Examples
    (Match "1k6/ppp3R1/8/8/1K6/8/4r3/8 w - - 0 1" (Given (Move "Rg8+") (Depth 0)))
    (Miss "1k6/ppp3R1/8/8/1K6/8/4r3/8 w - - 0 1" (Given (Move "Ka3") (Depth 0)))))

(Production PnIfChecksNotIntoContactTrailingDiscoversCheck
  (Comment "A move that gives check, lands where no enemy bears, is made while behind and discovers check is less likely to be right.")
  (Learned (Support 460) (Precision 0.087))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move IntoContact) (Shows $Move Trailing) (Shows $Move DiscoversCheck))
  (Actions (Remark (Doubt 0.6)))
  (Examples
    (Match "7k/1pb2rRp/5B2/8/8/8/8/6K1 w - - 0 1" (Given (Move "Rxf7+") (Depth 0)))
    (Miss "7k/1pb2rRp/5B2/8/8/8/8/6K1 w - - 0 1" (Given (Move "Rg3+") (Depth 0)))))

(Production PnIfChecksNotFollowsLeavesNoFlightNotHelped
  (Comment "A move that gives check, is the first of its line, leaves the king no square and has no other piece near the king is likelier to be right.")
  (Learned (Support 776) (Precision 0.700))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move Follows) (Shows $Move LeavesNoFlight) (Lacks $Move Helped))
  (Actions (Remark (Doubt -1.2)))
  (Examples
    (Match "1k6/ppp3R1/8/8/1K6/8/8/8 w - - 0 1" (Given (Move "Rg8#") (Depth 0)))
    (Miss "1k6/ppp3R1/8/8/1K6/8/8/8 w - - 0 1" (Given (Move "Rg1") (Depth 0)))))

(Production PnIfChecksNotFollowsNotHelped
  (Comment "A move that gives check, is the first of its line and has no other piece near the king is likelier to be right.")
  (Learned (Support 7163) (Precision 0.331))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Checks) (Lacks $Move Follows) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qf6+") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qe1") (Depth 0)))))

(Production PnIfNotCapturesByQueenGivesPieceTouches
  (Comment "A move that takes nothing, is the queen's, gives a piece or more and lands next to the enemy king is less likely to be right.")
  (Learned (Support 10661) (Precision 0.004))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Captures) (Shows $Move ByQueen) (Shows $Move GivesPiece) (Shows $Move Touches))
  (Actions (Remark (Doubt 1.1)))
  (Examples
    (Match "8/7k/7p/7Q/8/8/8/6K1 w - - 0 1" (Given (Move "Qg6+") (Depth 0)))
    (Miss "8/7k/7p/7Q/8/8/8/6K1 w - - 0 1" (Given (Move "Qg5") (Depth 0)))))

(Production PnIfCapturesNotHelped
  (Comment "A move that captures and has no other piece near the king is likelier to be right.")
  (Learned (Support 19534) (Precision 0.331))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Captures) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.3)))
  (Examples
    (Match "7k/4N3/2q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Nxc6") (Depth 0)))
    (Miss "7k/4N3/2q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Nd5") (Depth 0)))))

(Production PnIfEvadesCheckInHand
  (Comment "A move that answers a check and keeps a safe check by another man in hand is likelier to be right.")
  (Learned (Support 2932) (Precision 0.271))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Evades) (Shows $Move CheckInHand))
  (Actions (Remark (Doubt -1.5)))
  (Examples
    (Match "8/5pk1/6R1/8/8/8/4rP1K/8 b - - 0 1" (Given (Move "fxg6") (Depth 0)))
    (Miss "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))))

(Production PnIfByPawnDiscoversCheck
  (Comment "A move that is a pawn's and discovers check is likelier to be right.")
  (Learned (Support 172) (Precision 0.529))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByPawn) (Shows $Move DiscoversCheck))
  (Actions (Remark (Doubt -4.3)))
  (Examples
    (Match "8/5k2/5q2/8/8/5p2/6P1/5K2 b - - 0 1" (Given (Move "fxg2+") (Depth 0)))
    (Miss "8/5k2/5q2/8/8/5p2/6P1/5K2 b - - 0 1" (Given (Move "f2") (Depth 0)))))

(Production PnIfByQueenBackedTouches
  (Comment "A move that is the queen's, lands where a friend bears and lands next to the enemy king is likelier to be right.")
  (Learned (Support 2813) (Precision 0.332))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move Backed) (Shows $Move Touches))
  (Actions (Remark (Doubt -1)))
  (Examples
    (Match "8/1k6/1p6/8/2NQ4/8/8/1K6 w - - 0 1" (Given (Move "Qxb6+") (Depth 0)))
    (Miss "8/1k6/1p6/8/2NQ4/8/8/1K6 w - - 0 1" (Given (Move "Nxb6") (Depth 0)))))

(Production PnIfByQueenKeepingTouches
  (Comment "A move that is the queen's, only has to keep a gain and lands next to the enemy king is less likely to be right.")
  (Learned (Support 2328) (Precision 0.044))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move Keeping) (Shows $Move Touches))
  (Actions (Remark (Doubt 1.2)))
  (Examples
    (Match "4k3/3q4/2Q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Qxd7+") (Depth 0)))
    (Miss "4k3/3q4/2Q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Qc1") (Depth 0)))))

(Production PnIfByQueenTakesQueenTouches
  (Comment "A move that is the queen's, takes the queen and lands next to the enemy king is less likely to be right.")
  (Learned (Support 569) (Precision 0.190))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move TakesQueen) (Shows $Move Touches))
  (Actions (Remark (Doubt 1.6)))
  (Examples
    (Match "4k3/3q4/2Q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Qxd7+") (Depth 0)))
    (Miss "4k3/3q4/2Q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Qc1") (Depth 0)))))

(Production PnIfByQueenGivesPieceNotTakesEnoughTouches
  (Comment "A move that is the queen's, gives a piece or more, takes less than is needed and lands next to the enemy king is less likely to be right.")
  (Learned (Support 9897) (Precision 0.004))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move GivesPiece) (Lacks $Move TakesEnough) (Shows $Move Touches))
  (Actions (Remark (Doubt 1.2)))
  (Examples
    (Match "8/7k/7p/7Q/8/8/8/6K1 w - - 0 1" (Needing 0.5) (Given (Move "Qg6+") (Depth 0)))
    (Miss "8/7k/7p/7Q/8/8/8/6K1 w - - 0 1" (Needing 0.5) (Given (Move "Qg5") (Depth 0)))))

(Production PnIfByQueenGivesPieceTouches
  (Comment "A move that is the queen's, gives a piece or more and lands next to the enemy king is less likely to be right.")
  (Learned (Support 15752) (Precision 0.012))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move GivesPiece) (Shows $Move Touches))
  (Actions (Remark (Doubt 1.1)))
  (Examples
    (Match "8/8/7k/8/7q/8/5P2/5RK1 b - - 0 1" (Given (Move "Qxf2+") (Depth 0)))
    (Miss "8/8/7k/8/7q/8/5P2/5RK1 b - - 0 1" (Given (Move "Qg3+") (Depth 0)))))

(Production PnIfByQueenSeveralTakersTouches
  (Comment "A move that is the queen's, can be taken in several ways and lands next to the enemy king is less likely to be right.")
  (Learned (Support 9494) (Precision 0.017))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move SeveralTakers) (Shows $Move Touches))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "8/8/7k/8/7q/8/5P2/5RK1 b - - 0 1" (Given (Move "Qxf2+") (Depth 0)))
    (Miss "8/8/7k/8/7q/8/5P2/5RK1 b - - 0 1" (Given (Move "Qh1+") (Depth 0)))))

(Production PnIfByQueenTouches
  (Comment "A move that is the queen's and lands next to the enemy king is likelier to be right.")
  (Learned (Support 18069) (Precision 0.076))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Shows $Move Touches))
  (Actions (Remark (Doubt -1.1)))
  (Examples
    (Match "8/1k6/1p6/8/3Q4/8/8/1K6 w - - 0 1" (Given (Move "Qxb6+") (Depth 0)))
    (Miss "8/1k6/1p6/8/3Q4/8/8/1K6 w - - 0 1" (Given (Move "Qa1") (Depth 0)))))

(Production PnIfByQueenNotQueenIsNear
  (Comment "A move that is the queen's and has no queen bearing on the king's squares is likelier to be right.")
  (Learned (Support 94035) (Precision 0.037))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move ByQueen) (Lacks $Move QueenIsNear))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qh1") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfNotIntoContactDiscoversCheck
  (Comment "A move that lands where no enemy bears and discovers check is less likely to be right.")
  (Learned (Support 777) (Precision 0.094))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move IntoContact) (Shows $Move DiscoversCheck))
  (Actions (Remark (Doubt 0.9)))
  (Examples
    (Match "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Nxb3+") (Depth 0)))
    (Miss "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Na2+") (Depth 0)))))

(Production PnIfIntoContactNotFollowsNotHelped
  (Comment "A move that lands where the enemy bears, is the first of its line and has no other piece near the king is likelier to be right.")
  (Learned (Support 37500) (Precision 0.049))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move IntoContact) (Lacks $Move Follows) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.3)))
  (Examples
    (Match "8/1p6/5k2/8/P4K2/8/8/8 b - - 0 1" (Given (Move "b5") (Depth 0)))
    (Miss "8/1p6/5k2/8/P4K2/8/8/8 b - - 0 1" (Given (Move "Ke6") (Depth 0)))))

(Production PnIfIntoContactPressesWeakSquare
  (Comment "A move that lands where the enemy bears and joins against a square that only the king guards is less likely to be right.")
  (Learned (Support 20305) (Precision 0.056))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move IntoContact) (Shows $Move PressesWeakSquare))
  (Actions (Remark (Doubt 0.6)))
  (Examples
    (Match "3q2k1/8/8/3p1bN1/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "3q2k1/8/8/3p1bN1/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qd3") (Depth 0)))))

(Production PnIfBackedTakesReplierWinsNotHelped
  (Comment "A move that lands where a friend bears, takes the man that replied, wins the exchange on its square and has no other piece near the king is less likely to be right.")
  (Learned (Support 536) (Precision 0.429))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move TakesReplier) (Shows $Move Wins) (Lacks $Move Helped))
  (Actions (Remark (Doubt 1)))
  (Examples
    (Match "4r2k/8/8/8/4pp2/8/5P2/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "fxe3") (Depth 1)))
    (Miss "4r2k/8/8/8/4pp2/8/5P2/1K6 b - - 0 1" (Last "e3 fxe3") (Given (Move "Rg8") (Depth 1)))))

(Production PnIfBackedWinsCloses
  (Comment "A move that lands where a friend bears, wins the exchange on its square and lands near the enemy king is less likely to be right.")
  (Learned (Support 3510) (Precision 0.411))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move Wins) (Shows $Move Closes))
  (Actions (Remark (Doubt 0.8)))
  (Examples
    (Match "8/1k6/1p6/8/2NQ4/8/8/1K6 w - - 0 1" (Given (Move "Qxb6+") (Depth 0)))
    (Miss "8/1k6/1p6/8/2NQ4/8/8/1K6 w - - 0 1" (Given (Move "Nd6+") (Depth 0)))))

(Production PnIfBackedWinsNotHelped
  (Comment "A move that lands where a friend bears, wins the exchange on its square and has no other piece near the king is less likely to be right.")
  (Learned (Support 1743) (Precision 0.342))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Backed) (Shows $Move Wins) (Lacks $Move Helped))
  (Actions (Remark (Doubt 0.3)))
  (Examples
    (Match "4r2k/8/8/8/5p2/4P3/8/1K6 b - - 0 1" (Given (Move "fxe3") (Depth 0)))
    (Miss "4r2k/8/8/8/5p2/4P3/8/1K6 b - - 0 1" (Given (Move "Rg8") (Depth 0)))))

(Production PnIfPawnEndingNotFollowsWinsNotHelped
  (Comment "A move that faces only king and pawns, is the first of its line, wins the exchange on its square and has no other piece near the king is likelier to be right.")
  (Learned (Support 122) (Precision 0.639))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move PawnEnding) (Lacks $Move Follows) (Shows $Move Wins) (Lacks $Move Helped))
  (Actions (Remark (Doubt -1.8)))
  (Examples
    (Match "6K1/7P/6k1/8/8/8/8/8 w - - 0 1" (Given (Move "h8=Q") (Depth 0)))
    (Miss "6K1/7P/6k1/8/8/8/8/8 w - - 0 1" (Given (Move "Kf8") (Depth 0)))))

(Production PnIfPawnEndingSameManNotHelped
  (Comment "A move that faces only king and pawns, moves the same man again and has no other piece near the king is likelier to be right.")
  (Learned (Support 5951) (Precision 0.169))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move PawnEnding) (Shows $Move SameMan) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.6)))
  (Examples
    (Match "8/8/3k4/2P5/4K3/8/8/8 b - - 0 1" (Last "Kxc5 Kd3") (Given (Move "Kb5") (Depth 1)))
    (Miss "7k/8/8/8/8/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))))

(Production PnIfNotWithQueenPressesWeakSquare
  (Comment "A move that has no queen behind it and joins against a square that only the king guards is less likely to be right.")
  (Learned (Support 13996) (Precision 0.095))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move WithQueen) (Shows $Move PressesWeakSquare))
  (Actions (Remark (Doubt 1.1)))
  (Examples
    (Match "2k5/8/8/2b1n3/8/8/1K6/8 b - - 0 1" (Given (Move "Nc4+") (Depth 0)))
    (Miss "2k5/8/8/2b1n3/8/8/1K6/8 b - - 0 1" (Given (Move "Bg1") (Depth 0)))))

(Production PnIfWithQueenSameManNotHelped
  (Comment "A move that has a queen behind it, moves the same man again and has no other piece near the king is less likely to be right.")
  (Learned (Support 19914) (Precision 0.059))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move WithQueen) (Shows $Move SameMan) (Lacks $Move Helped))
  (Actions (Remark (Doubt 0.5)))
  (Examples
    (Match "4k3/4q3/2p1p3/8/8/8/2Q5/4K3 w - - 0 1" (Last "Qxc6+ Qd7") (Given (Move "Qxd7+") (Depth 1)))
    (Miss "4k3/4q3/2p1p3/8/8/8/2Q5/4K3 w - - 0 1" (Last "Qxc6+ Qd7") (Given (Move "Kf1") (Depth 1)))))

(Production PnIfOutrunsKingNotHelped
  (Comment "A move that puts a pawn beyond the enemy king and has no other piece near the king is likelier to be right.")
  (Learned (Support 5098) (Precision 0.218))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move OutrunsKing) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.3)))
  (Examples
    (Match "8/8/5k2/8/1p3K2/8/8/8 b - - 0 1" (Given (Move "b3") (Depth 0)))
    (Miss "8/8/5k2/8/1p3K2/8/8/8 b - - 0 1" (Given (Move "Ke6") (Depth 0)))))

(Production PnIfNotFollowsWinsNotHelped
  (Comment "A move that is the first of its line, wins the exchange on its square and has no other piece near the king is less likely to be right.")
  (Learned (Support 2175) (Precision 0.455))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Follows) (Shows $Move Wins) (Lacks $Move Helped))
  (Actions (Remark (Doubt 1.5)))
  (Examples
    (Match "8/6k1/8/5q2/5N2/8/8/2K5 b - - 0 1" (Given (Move "Qxf4+") (Depth 0)))
    (Miss "8/6k1/8/5q2/5N2/8/8/2K5 b - - 0 1" (Given (Move "Qb1+") (Depth 0)))))

(Production PnIfNotFollowsWinsCheckInHand
  (Comment "A move that is the first of its line, wins the exchange on its square and keeps a safe check by another man in hand is less likely to be right.")
  (Learned (Support 1582) (Precision 0.128))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Follows) (Shows $Move Wins) (Shows $Move CheckInHand))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "8/8/6p1/7P/8/6k1/r7/6K1 b - - 0 1" (Given (Move "gxh5") (Depth 0)))
    (Miss "8/8/6p1/7P/8/6k1/r7/6K1 b - - 0 1" (Given (Move "Kf3") (Depth 0)))))

(Production PnIfNotFollowsWinsEnoughCheckInHand
  (Comment "A move that is the first of its line, wins all that is needed and keeps a safe check by another man in hand is less likely to be right.")
  (Learned (Support 1582) (Precision 0.128))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Follows) (Shows $Move WinsEnough) (Shows $Move CheckInHand))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "8/8/6p1/7P/8/6k1/r7/6K1 b - - 0 1" (Given (Move "gxh5") (Depth 0)))
    (Miss "8/8/6p1/7P/8/6k1/r7/6K1 b - - 0 1" (Given (Move "Ra1#") (Depth 0)))))

(Production PnIfNotFollowsNotHelped
  (Comment "A move that is the first of its line and has no other piece near the king is likelier to be right.")
  (Learned (Support 82740) (Precision 0.054))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Follows) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.4)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qh1") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfNotFollowsCheckInHand
  (Comment "A move that is the first of its line and keeps a safe check by another man in hand is less likely to be right.")
  (Learned (Support 96469) (Precision 0.012))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Follows) (Shows $Move CheckInHand))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qe1") (Depth 0)))))

(Production PnIfSameManNotHelped
  (Comment "A move that moves the same man again and has no other piece near the king is likelier to be right.")
  (Learned (Support 40183) (Precision 0.089))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move SameMan) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.4)))
  (Examples
    (Match "6k1/8/2q5/5N2/8/8/8/4K3 w - - 0 1" (Last "Ne7+ Kh8") (Given (Move "Nxc6") (Depth 1)))
    (Miss "6k1/8/2q5/5N2/8/8/8/4K3 w - - 0 1" (Last "Ne7+ Kh8") (Given (Move "Kd1") (Depth 1)))))

(Production PnIfTakesReplierNotSafeNotHelped
  (Comment "A move that takes the man that replied, gives material away and has no other piece near the king is likelier to be right.")
  (Learned (Support 389) (Precision 0.057))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesReplier) (Lacks $Move Safe) (Lacks $Move Helped))
  (Actions (Remark (Doubt -1.2)))
  (Examples
    (Match "5rk1/4b3/5n2/8/4N3/2Q5/8/6K1 w - - 0 1" (Last "Nxf6+ Bxf6") (Given (Move "Qxf6") (Depth 1)))
    (Miss "5rk1/4b3/5n2/8/4N3/2Q5/8/6K1 w - - 0 1" (Last "Nxf6+ Bxf6") (Given (Move "Qa1") (Depth 1)))))

(Production PnIfTakesReplierCloses
  (Comment "A move that takes the man that replied and lands near the enemy king is less likely to be right.")
  (Learned (Support 3661) (Precision 0.451))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesReplier) (Shows $Move Closes))
  (Actions (Remark (Doubt 0.3)))
  (Examples
    (Match "2r5/8/7k/8/4R3/8/8/6K1 b - - 0 1" (Last "Rc1+ Re1") (Given (Move "Rxe1+") (Depth 1)))
    (Miss "2r5/8/7k/8/4R3/8/8/6K1 b - - 0 1" (Last "Rc1+ Re1") (Given (Move "Ra1") (Depth 1)))))

(Production PnIfTakesReplierTouches
  (Comment "A move that takes the man that replied and lands next to the enemy king is less likely to be right.")
  (Learned (Support 1591) (Precision 0.305))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesReplier) (Shows $Move Touches))
  (Actions (Remark (Doubt 0.2)))
  (Examples
    (Match "6k1/5p2/6p1/8/4Q1K1/8/8/8 b - - 0 1" (Last "f5+ Qxf5") (Given (Move "gxf5+") (Depth 1)))
    (Miss "6k1/5p2/6p1/8/4Q1K1/8/8/8 b - - 0 1" (Last "f5+ Qxf5") (Given (Move "g5") (Depth 1)))))

(Production PnIfTakesPieceCloses
  (Comment "A move that takes a piece and lands near the enemy king is less likely to be right.")
  (Learned (Support 11756) (Precision 0.401))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesPiece) (Shows $Move Closes))
  (Actions (Remark (Doubt 0.7)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nf5") (Depth 0)))))

(Production PnIfTakesPieceLeavesNoFlight
  (Comment "A move that takes a piece and leaves the king no square is less likely to be right.")
  (Learned (Support 3016) (Precision 0.465))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesPiece) (Shows $Move LeavesNoFlight))
  (Actions (Remark (Doubt 0.3)))
  (Examples
    (Match "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8#") (Depth 0)))
    (Miss "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Ka1") (Depth 0)))))

(Production PnIfTakesHeavyWinsLeavesPreyTouches
  (Comment "A move that takes a rook or the queen, wins the exchange on its square, leaves a capture standing and lands next to the enemy king is less likely to be right.")
  (Learned (Support 359) (Precision 0.543))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move Wins) (Shows $Move LeavesPrey) (Shows $Move Touches))
  (Actions (Remark (Doubt 1.6)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/6p1/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/6p1/6K1 w - - 0 1" (Given (Move "Kxg2") (Depth 0)))))

(Production PnIfTakesHeavyLeavesPreyTouches
  (Comment "A move that takes a rook or the queen, leaves a capture standing and lands next to the enemy king is likelier to be right.")
  (Learned (Support 1016) (Precision 0.345))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move LeavesPrey) (Shows $Move Touches))
  (Actions (Remark (Doubt -1.4)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/6p1/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/6p1/6K1 w - - 0 1" (Given (Move "Ne8") (Depth 0)))))

(Production PnIfTakesHeavyTouches
  (Comment "A move that takes a rook or the queen and lands next to the enemy king is less likely to be right.")
  (Learned (Support 2938) (Precision 0.359))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move Touches))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Ne8") (Depth 0)))))

(Production PnIfTakesHeavyCheckInHand
  (Comment "A move that takes a rook or the queen and keeps a safe check by another man in hand is less likely to be right.")
  (Learned (Support 2037) (Precision 0.345))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesHeavy) (Shows $Move CheckInHand))
  (Actions (Remark (Doubt 0.7)))
  (Examples
    (Match "8/5pk1/6R1/8/8/8/4rP1K/8 b - - 0 1" (Given (Move "fxg6") (Depth 0)))
    (Miss "8/5pk1/6R1/8/8/8/4rP1K/8 b - - 0 1" (Given (Move "Kh7") (Depth 0)))))

(Production PnIfNotSafeNotHelped
  (Comment "A move that gives material away and has no other piece near the king is less likely to be right.")
  (Learned (Support 71610) (Precision 0.008))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Safe) (Lacks $Move Helped))
  (Actions (Remark (Doubt 1.2)))
  (Examples
    (Match "6k1/4Q3/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Rxe4+") (Depth 0)))
    (Miss "6k1/4Q3/8/8/4P1K1/8/4r3/8 b - - 0 1" (Given (Move "Re1") (Depth 0)))))

(Production PnIfWinsCloses
  (Comment "A move that wins the exchange on its square and lands near the enemy king is likelier to be right.")
  (Learned (Support 9733) (Precision 0.572))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Wins) (Shows $Move Closes))
  (Actions (Remark (Doubt -0.7)))
  (Examples
    (Match "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nxe6") (Depth 0)))
    (Miss "8/3k2N1/4q3/8/8/8/8/6K1 w - - 0 1" (Given (Move "Nf5") (Depth 0)))))

(Production PnIfWinsNotHelped
  (Comment "A move that wins the exchange on its square and has no other piece near the king is likelier to be right.")
  (Learned (Support 10044) (Precision 0.576))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Wins) (Lacks $Move Helped))
  (Actions (Remark (Doubt -0.8)))
  (Examples
    (Match "7k/4N3/2q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Nxc6") (Depth 0)))
    (Miss "7k/4N3/2q5/8/8/8/8/4K3 w - - 0 1" (Given (Move "Nd5") (Depth 0)))))

(Production PnIfTakesEnoughLeavesNoFlight
  (Comment "A move that takes as much as is needed and leaves the king no square is less likely to be right.")
  (Learned (Support 17372) (Precision 0.113))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move TakesEnough) (Shows $Move LeavesNoFlight))
  (Actions (Remark (Doubt 0.6)))
  (Examples
    (Match "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rxd8#") (Depth 0)))
    (Miss "2kr4/8/1Q6/8/8/8/8/1K1R4 w - - 0 1" (Given (Move "Rc1+") (Depth 0)))))

(Production PnIfHitsQueenCloses
  (Comment "A move that attacks the queen and lands near the enemy king is less likely to be right.")
  (Learned (Support 18734) (Precision 0.058))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move HitsQueen) (Shows $Move Closes))
  (Actions (Remark (Doubt 0.6)))
  (Examples
    (Match "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Given (Move "Ng7+") (Depth 0)))
    (Miss "4k3/8/4q3/5N2/8/8/8/6K1 w - - 0 1" (Given (Move "Nd4") (Depth 0)))))

(Production PnIfHitsQueenPressesWeakSquare
  (Comment "A move that attacks the queen and joins against a square that only the king guards is less likely to be right.")
  (Learned (Support 3357) (Precision 0.034))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move HitsQueen) (Shows $Move PressesWeakSquare))
  (Actions (Remark (Doubt 1.2)))
  (Examples
    (Match "3q2k1/8/8/3p1bN1/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "3q2k1/8/8/3p1bN1/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qxf5") (Depth 0)))))

(Production PnIfHitsQueenQueenIsNear
  (Comment "A move that attacks the queen and has the queen bearing on the king's squares is less likely to be right.")
  (Learned (Support 45769) (Precision 0.022))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move HitsQueen) (Shows $Move QueenIsNear))
  (Actions (Remark (Doubt 0.4)))
  (Examples
    (Match "6k1/8/8/2Q3q1/5R2/8/6K1/8 w - - 0 1" (Given (Move "Rg4") (Depth 0)))
    (Miss "6k1/8/8/2Q3q1/5R2/8/6K1/8 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfSeveralTakersOpensOnKing
  (Comment "A move that can be taken in several ways and uncovers a line to the king's squares is likelier to be right.")
  (Learned (Support 6651) (Precision 0.069))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move SeveralTakers) (Shows $Move OpensOnKing))
  (Actions (Remark (Doubt -1.2)))
  (Examples
    (Match "6k1/4b1pN/5r2/7Q/8/8/8/6K1 w - - 0 1" (Given (Move "Nxf6+") (Depth 0)))
    (Miss "6k1/4b1pN/5r2/7Q/8/8/8/6K1 w - - 0 1" (Given (Move "Qh6") (Depth 0)))))

(Production PnIfNotClosesPressesWeakSquare
  (Comment "A move that lands far from the enemy king and joins against a square that only the king guards is likelier to be right.")
  (Learned (Support 12725) (Precision 0.079))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Lacks $Move Closes) (Shows $Move PressesWeakSquare))
  (Actions (Remark (Doubt -0.4)))
  (Examples
    (Match "6k1/8/8/3p1bN1/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Qxd5+") (Depth 0)))
    (Miss "6k1/8/8/3p1bN1/8/5Q2/8/6K1 w - - 0 1" (Given (Move "Kf1") (Depth 0)))))

(Production PnIfCloses
  (Comment "A move that lands near the enemy king is likelier to be right.")
  (Learned (Support 142122) (Precision 0.105))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Closes))
  (Actions (Remark (Doubt -0.8)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qf6+") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfClosesDiscoversCheck
  (Comment "A move that lands near the enemy king and discovers check is likelier to be right.")
  (Learned (Support 1009) (Precision 0.205))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move Closes) (Shows $Move DiscoversCheck))
  (Actions (Remark (Doubt -0.9)))
  (Examples
    (Match "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Nxb3+") (Depth 0)))
    (Miss "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Ne2+") (Depth 0)))))

(Production PnIfPressesWeakSquare
  (Comment "A move that joins against a square that only the king guards is likelier to be right.")
  (Learned (Support 33128) (Precision 0.095))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move PressesWeakSquare))
  (Actions (Remark (Doubt -1.3)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qf6+") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Kd1") (Depth 0)))))

(Production PnIfLeavesNoFlight
  (Comment "A move that leaves the king no square is likelier to be right.")
  (Learned (Support 74048) (Precision 0.058))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move LeavesNoFlight))
  (Actions (Remark (Doubt -0.5)))
  (Examples
    (Match "6kr/6pp/8/8/8/5Q2/8/4KB2 w - - 0 1" (Given (Move "Bc4#") (Depth 0)))
    (Miss "6kr/6pp/8/8/8/5Q2/8/4KB2 w - - 0 1" (Given (Move "Qd1") (Depth 0)))))

(Production PnIfDiscoversCheck
  (Comment "A move that discovers check is less likely to be right.")
  (Learned (Support 2312) (Precision 0.157))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move DiscoversCheck))
  (Actions (Remark (Doubt 2.6)))
  (Examples
    (Match "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Nxb3+") (Depth 0)))
    (Miss "8/8/5k2/8/8/1B6/8/1Kn4r b - - 0 1" (Given (Move "Rd1") (Depth 0)))))

(Production PnIfCheckInHand
  (Comment "A move that keeps a safe check by another man in hand is less likely to be right.")
  (Learned (Support 213137) (Precision 0.016))
  (Answers GoWeigh ((Move $Move)))
  (Declare (Shows $Move CheckInHand))
  (Actions (Remark (Doubt 1.1)))
  (Examples
    (Match "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Ke1") (Depth 0)))
    (Miss "7k/8/7P/8/7Q/8/4K3/8 w - - 0 1" (Given (Move "Qe1") (Depth 0)))))
