(Pack "Examples"
  (Version "1.0")
  (Needs "0.1")
  (Comment "A cross-pin, an outpost and a windmill."))
