# a list, and no feature
  milk
