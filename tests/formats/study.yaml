experiments:
  small: {game: diffy, max: 2, bins: "auto:2", sample: {sizes: 100, replicates: 2}}
  wide: {game: diffy, max: 1e5, bins: revised, sample: {sizes: 20, rng: libc}}
  rings: {game: diffy, max: 1, matrix: {ring: [3, 5]}, measures: {period: "auto:2"}, bins: [0+]}
  enough: {game: diffy, exact: false, bins: [0-4, 5+], sample: {until: {tolerance: 0.1}}}
  deals: {game: b4, deals: 225-232, bins: [0-12, 13+], sample: {sizes: 10}}
  capped: {game: b4, deals: 1-2, max_states: 20}
  counted: {game: b4, size: 2, boards: all, motion: step, list_limit: 0, bins: [0-3, 4+]}
  mine: {game: b4, boards: [YR/B., .../.RY/B..], measures: [solutions, luck, first_trap, circling]}
  rooms: {game: b4, size: 3, boards: all, chips: 4, freedom: both, mix: {Y: 4, R: 4, B: 1, C: 1},
          exact: false, bins: "auto:2", sample: {sizes: 3}}
statistics: {tolerance: 0.1}
