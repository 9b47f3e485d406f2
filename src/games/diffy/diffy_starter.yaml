  # Play all 10,000 Diffys of four digits, then see how close random samples come to the truth.
  digits:
    game: diffy
    min: 0                    # Each of the four numbers is from min to max.
    max: 9
    bins: [original, revised] # Or write auto:5, for five bins that are as even as possible.
    sample:
      sizes: [100, 1000, 10000]
      replicates: 200         # How many samples to draw of each size.
      seed: 2003              # The same seed always gives the same samples.
      rng: philox             # The random number generator. libc and msvc imitate C's rand().
