#include "store/results/results.h"
