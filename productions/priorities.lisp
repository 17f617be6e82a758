(Priorities 1)
