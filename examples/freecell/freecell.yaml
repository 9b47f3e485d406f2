# FreeCell, through Freecell Solver. `make freecell` installs the solver, builds solve.c and runs this.

x-solver: &solver
  game: program
  command: [./solve, "{cells}", "{cap}"]
  version: Freecell Solver 5.0.0
  deals: 1-32000                 # those of the first Windows game
  length: false                  # its solutions are not the shortest
  cap: 500000                    # positions in the full search
  measures: [states]

experiments:
  classic:
    <<: *solver
    settings: {cells: 4}

  two-cells:
    <<: *solver
    settings: {cells: 2}
    exact: false
    sample: {sizes: 1000}
