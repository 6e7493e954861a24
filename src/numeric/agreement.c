#include "numeric/agreement.h"

#include "base/memory.h"

#include <math.h>

typedef struct {
    double pairs; /* of items in the same part */
    double entropy;
} Spread;

static Spread spreadOf(const int32_t *counts, int64_t parts, double total) {
    Spread spread = {0, 0};
    for (int64_t i = 0; i < parts; i++) {
        spread.pairs += (double)counts[i] * (counts[i] - 1) / 2;
        spread.entropy -= counts[i] ? counts[i] / total * log(counts[i] / total) : 0;
    }
    return spread;
}

Agreement Agreement_of(const int32_t *counts, int32_t rows, int32_t columns) {
    g_autofree int32_t *rowSums = Memory_new0(int32_t, rows);
    g_autofree int32_t *columnSums = Memory_new0(int32_t, columns);
    const int64_t cells = (int64_t)rows * columns;
    double total = 0;
    for (int64_t i = 0; i < cells; i++) {
        rowSums[i / columns] += counts[i];
        columnSums[i % columns] += counts[i];
        total += counts[i];
    }
    const Spread left = spreadOf(rowSums, rows, total);
    const Spread right = spreadOf(columnSums, columns, total);
    const Spread both = spreadOf(counts, cells, total);
    const double chance = total > 1 ? left.pairs * right.pairs / (total * (total - 1) / 2) : 0;
    const double room = (left.pairs + right.pairs) / 2 - chance;
    const double entropy = left.entropy + right.entropy;
    return (Agreement){room > 0 ? (both.pairs - chance) / room : 1,
                       entropy > 0 ? fmax(0, 2 - 2 * both.entropy / entropy) : 1};
}
