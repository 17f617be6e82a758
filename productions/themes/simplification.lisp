(Production PnSimplificationTheme
  (Name "Simplification")
  (Comment "The last pieces are traded, and the gain comes in the pawn ending that is left.")
  (Needs PnBasic)
  (Answers GoReview)
  (Doubt 4.7)
  (Declare
    (Satisfy (and (= (Size (Act (Pieces))) 1) (= (Size (Pas (Pieces))) 1)))
    (Later $Move
      (Later $Reply
        (Satisfy (Recaptures $Reply $Move))
        (Later $
          (Satisfy (and (IsEmpty (Pieces)) (> (GainSoFar) -0.5) (plus? (PliesAhead))))))))
  (Actions
    (Remark (Theme simplification) (Say "{$Move} trades the last pieces for a pawn ending.")))
  (Examples
    (Match "6k1/5r2/8/P7/8/8/8/5RK1 w - - 0 1" (Line "Rxf7 Kxf7 a6 Ke7 a7 Kd7 a8=Q") "simplification")
    (Miss "6k1/5r2/8/P7/8/8/8/3N1RK1 w - - 0 1" (Line "Rxf7 Kxf7 a6 Ke7 a7 Kd7 a8=Q"))))
