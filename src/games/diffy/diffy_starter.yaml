  # Play all 10,000 four-digit Diffys, then see how close samples of them come.
  digits:
    game: diffy
    min: 0                    # the range of each of the four entries
    max: 9
    bins: [original, revised] # auto:5 would propose five bins of nearly equal shares
    sample:
      sizes: [100, 1000, 10000]
      replicates: 200         # samples of each size
      seed: 2003              # the same seed gives the same samples
      rng: philox             # or libc or msvc, to draw with rand()
