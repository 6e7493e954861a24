/* Reads the inputs side by side, and a large one in several pieces. Neither the rows nor the fault
 * that is reported depend on the number of threads. */
#pragma once

#include "import/inputs.h"

typedef struct {
    Input *input;
    int32_t index;
    int32_t count; /* of the input's pieces */

    /* What reading it gave: records of a table, or works of an export. */
    Records *records;
    Works *works;
    int64_t rows;
    bool rowNames;
    GError *error;
} Piece;

/* Identifies the inputs and counts their rows. Returns an array of Piece in the inputs' order. */
GArray *Pieces_read(GArray *inputs, const char *encoding, Progress *progress, GError **error);
