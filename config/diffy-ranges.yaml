# How the lengths of Diffys change as their four numbers grow, from digits to a billion.
# Every count is exact. `puzzlestat diffy limit` gives the shares that these results approach as
# the numbers grow without end.
database: ../results/diffy-ranges.db
reports: ../reports

bin_schemes:
  original: [0-5, 6-10, 11-15, 16-20, +20]
  settling: [0-3, 4, 5, 6, 7, 8, 9+]

experiments:
  up-to-9: &range
    game: diffy
    max: 9
    bins: [settling, original]
  up-to-99:
    <<: *range
    max: 99
  up-to-999:
    <<: *range
    max: 999
  up-to-9999:
    <<: *range
    max: 9999
    sample:
      sizes: [1000, 10000, 100000]
      replicates: 100
      seed: 2003
  up-to-a-million:
    <<: *range
    max: 1e6
  up-to-a-billion:
    <<: *range
    max: 1e9
