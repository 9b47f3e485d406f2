# yaml-language-server: $schema=puzzlestat.schema.json
#
# What share of the full boards with both freedoms is unsolvable? B4's author thought: none, from
# 5x5 up. The study draws boards until it knows each share to within a tenth. At 7x7 and 8x8 it
# stops long before that, after about half an hour each on two cores. To go on, raise max_draws.

database: ../results.db
reports: ../reports

experiments:
  lemma:
    game: b4
    boards: all
    freedom: both
    exact: false
    length: false
    matrix: {size: [4, 5, 6, 7, 8]}
    sample:
      seed: 1
      until:
        relative: 10%
        bins: [unsolvable]
        max_draws: 1.5e10
