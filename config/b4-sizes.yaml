# What share of all full B4 boards can be solved, from 3x3 to 7x7? The report gives each share with
# an interval. It also pictures the counter-examples to the author's lemma that were found. Those
# boards have no solution, although they have both a horizontal and a vertical first move.

database: ../results/b4-sizes.db
reports: ../reports

bin_schemes:
  moves: [0-9, 10-12, 13-15, 16-20, 21+]

experiments:
  3x3:                        # All of these boards are solved, so the sample can be checked.
    game: b4
    size: 3
    boards: all
    bins: [moves]
    sample: {sizes: [100000], seed: 3}
  4x4:
    game: b4
    size: 4
    boards: all
    exact: false
    bins: [moves]
    sample: {sizes: [100000], seed: 4}
  5x5:
    game: b4
    size: 5
    boards: all
    exact: false
    bins: [moves]
    sample: {sizes: [100000], seed: 5}
  6x6:
    game: b4
    size: 6
    boards: all
    exact: false
    bins: [moves]
    sample: {sizes: [50000], seed: 6}
  7x7:
    game: b4
    size: 7
    boards: all
    exact: false
    bins: [moves]
    sample: {sizes: [20000], seed: 7}
  # At 6x6, counter-examples are too rare for the sample to find. So solve every distinct deal too.
  6x6-deals:
    game: b4
    size: 6
    deals: 1-262144
    bins: [moves]
