experiments:
  r:
    game: b4
    sample: {sizes: 9}
    matrix: {size: 2-4, deals: [1-9, 66], motion: [slide,step], seed: [1e1, "2"]}
    exclude: [{size: [2, 4], motion: step}]
