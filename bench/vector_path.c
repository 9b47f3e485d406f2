/* Prints the vector path that puzzlestat takes on this machine, for the benchmark's table. */
#include <stdio.h>

#include "base/simd.h"

int main(void) {
    static const char *const names[] = {
        [SIMD_OFF] = "portable C", [SIMD_AVX2] = "AVX2", [SIMD_AVX512] = "AVX-512"};
    return puts(names[simd_choose()]) == EOF;
}
