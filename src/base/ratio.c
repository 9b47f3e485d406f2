/* Where the product overflows: long multiplication, reduced modulo the divisor at each bit. */
#include "base/ratio.h"

/* Adds `term` to `*sum` modulo `modulus`, and returns whether it wrapped. */
static bool add_modulo(ps_count *sum, ps_count term, ps_count modulus) {
    bool wraps = *sum >= modulus - term;
    *sum = wraps ? *sum - (modulus - term) : *sum + term;
    return wraps;
}

struct quotient ratio_scale(ps_count factor, ps_count part, ps_count whole) {
    ps_count product;
    if (!__builtin_mul_overflow(factor, part, &product))
        return (struct quotient){.floor = product / whole, .rounded = product % whole != 0};
    ps_count quotient = 0;
    ps_count remainder = 0;
    for (int bit = 127; bit >= 0; bit--) {
        quotient = 2 * quotient + add_modulo(&remainder, remainder, whole);
        if (factor >> bit & 1)
            quotient += add_modulo(&remainder, part, whole);
    }
    return (struct quotient){.floor = quotient, .rounded = remainder != 0};
}
