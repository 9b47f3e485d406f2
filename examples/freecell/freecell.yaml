# How many FreeCell deals can be solved? Freecell Solver plays them, through the adapter solve.c.
# `make freecell` installs the solver, builds the adapter and runs this study.

# Both experiments share these keys.
x-solver: &solver
  game: program
  command: [./solve, "{cells}", "{cap}"]
  version: Freecell Solver 5.0.0
  deals: 1-32000                 # These are the deals of the first Windows game.
  length: false                  # The solver's solutions are not the shortest, so ignore lengths.
  cap: 500000                    # The full search gives up after this many positions.
  measures: [states]             # The adapter prints how many positions it searched.

experiments:
  # Play every deal with the usual four free cells.
  classic:
    <<: *solver
    settings: {cells: 4}

  # Two free cells take far longer to search, so play a random sample.
  two-cells:
    <<: *solver
    settings: {cells: 2}
    exact: false
    sample: {sizes: 1000}
