#include "import/pieces.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/order.h"
#include "base/parallel.h"
#include "base/text.h"

typedef struct {
    Piece *pieces;
    const int32_t *order;
    const char *encoding;
    Progress *progress;
} Round;

static void clearPiece(void *item) {
    Piece *piece = item;
    Records_free(piece->records);
    Works_free(piece->works);
    g_clear_error(&piece->error);
}

/* One for each thread. An input that is divided has been identified, so its pieces only read it. */
static int32_t countPieces(Input *input, const char *encoding) {
    const int64_t most = MIN(input->bytes / SHEET_LEAST_PIECE, Parallel_threads());
    g_autoptr(Sheet) sheet = most > 1 && !encoding ? Sheet_open(input->path, NULL, NULL) : NULL;
    const bool divisible = sheet && Sheet_isDivisible(sheet) &&
                           Input_identify(input, sheet, NULL) &&
                           (input->vendor || input->layout->schema);
    return divisible ? (int32_t)most : 1;
}

static void readPiece(void *context, int64_t item, int64_t end G_GNUC_UNUSED,
                      int32_t worker G_GNUC_UNUSED) {
    const Round *round = context;
    Piece *piece = &round->pieces[round->order[item]];
    Input *input = piece->input;
    if (!Progress_check(round->progress, &piece->error))
        return;
    g_autoptr(Sheet) sheet = Sheet_open(input->path, round->encoding, &piece->error);
    if (!sheet || (piece->count == 1 && !Input_identify(input, sheet, &piece->error)))
        return;
    Sheet_narrow(sheet, piece->index, piece->count);
    if (input->layout) {
        /* The first piece makes room for all, since the others will be appended to it. */
        const int64_t bytes = input->bytes / (piece->index == 0 ? 1 : piece->count);
        piece->records = Records_new();
        Records_expect(piece->records, Sheet_guessRows(sheet, bytes));
        Sheet_read(sheet, input->layout->schema, input->layout->read, piece->records,
                   round->progress, &piece->error);
    } else {
        piece->works = Works_new(input->vendor);
        Sheet_read(sheet, &input->vendor->schema, Works_readRow, piece->works, round->progress,
                   &piece->error);
    }
    piece->rows = Sheet_rows(sheet);
    piece->rowNames = Sheet_hasRowNames(sheet);
}

/* Those not yet tried, largest first. */
static void readPieces(GArray *pieces, const char *encoding, Progress *progress) {
    g_autofree double *sizes = Memory_new0(double, pieces->len);
    double bytes = 0;
    int32_t count = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        if (piece->records || piece->works || piece->error)
            continue;
        sizes[i] = 1 + (double)piece->input->bytes / piece->count;
        bytes += sizes[i];
        count++;
    }
    if (count == 0)
        return;
    g_autofree int32_t *order = Order_falling(sizes, (int32_t)pieces->len);
    Progress_begin(progress, "reading the data", (int64_t)bytes);
    Parallel_for(count, 1, readPiece,
                 &(Round){&g_array_index(pieces, Piece, 0), order, encoding, progress}, NULL);
}

/* Where the pieces of an input may not add up to it, they make way for one that is the whole. */
static void rejoinDoubtful(GArray *pieces) {
    for (guint at = 0; at < pieces->len; at += (guint)g_array_index(pieces, Piece, at).count) {
        const Piece *first = &g_array_index(pieces, Piece, at);
        bool doubtful = false;
        for (const Piece *piece = first; piece < first + first->count; piece++)
            doubtful |= piece->error || piece->rowNames != first->rowNames;
        if (doubtful && first->count > 1) {
            const Piece whole = {.input = first->input, .count = 1};
            g_array_remove_range(pieces, at, (guint)first->count);
            g_array_insert_val(pieces, at, whole);
        }
    }
}

GArray *Pieces_read(GArray *inputs, const char *encoding, Progress *progress, GError **error) {
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(Piece));
    g_array_set_clear_func(pieces, clearPiece);
    for (guint i = 0; i < inputs->len; i++) {
        Piece piece = {.input = &g_array_index(inputs, Input, i)};
        for (piece.count = countPieces(piece.input, encoding); piece.index < piece.count;
             piece.index++)
            g_array_append_val(pieces, piece);
    }
    readPieces(pieces, encoding, progress);
    rejoinDoubtful(pieces);
    readPieces(pieces, encoding, progress);
    int64_t rows = 0;
    for (guint i = 0; i < pieces->len; i++) {
        Piece *piece = &g_array_index(pieces, Piece, i);
        if (piece->error) {
            g_propagate_error(error, g_steal_pointer(&piece->error));
            return NULL;
        }
        piece->input->rows += piece->rows;
        rows += piece->rows;
        if (rows > SHEET_MAX_ROWS)
            return Error_null(error, ERROR_FAILED, "%s: the files have more than %s rows in all",
                              piece->input->path, Text_count(SHEET_MAX_ROWS));
    }
    return g_steal_pointer(&pieces);
}
