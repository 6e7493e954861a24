#include "import/source.h"

#include "base/error.h"
#include "base/memory.h"

#include <errno.h>
#include <sys/stat.h>
#include <zlib.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define ENCODING_HINT                                                                              \
    "name the file's encoding with --encoding, such as --encoding UTF-16 or --encoding "           \
    "Windows-1252"

struct Source {
    gzFile file;
    int64_t size; /* on disk, or 0 if it is no regular file */
    int64_t left; /* bytes that may still be read */
    int64_t reported;
    char *fault;
    bool started;

    char *converted; /* the whole text, where an encoding is named */
    size_t convertedLength;
    size_t convertedAt;

    char *buffer;
    char held[4]; /* a character that the end of the last block may have cut */
    size_t heldLength;
};

#define MAGIC(bytes) bytes, sizeof(bytes) - 1
#define R_DATA                                                                                     \
    "this is R data, not a table; write each data frame out with write.csv (coterie-data(5) has "  \
    "the steps for MADStat)"
#define TAGGED                                                                                     \
    "this is a tagged Web of Science file; export the records again as \"Tab delimited file\""
#define UNPACK "unpack it first (only gzip is read as it is)"

static const struct {
    const char *magic;
    size_t length;
    const char *cause;
} strangers[] = {
    {MAGIC("PK\3\4"), "this is an Excel workbook (.xlsx) or a zip archive; save the sheet as "
                      "\"CSV UTF-8\", or unpack the archive"},
    {MAGIC("\xd0\xcf\x11\xe0"),
     "this is an Excel workbook (.xls); save the sheet as \"CSV UTF-8\""},
    {MAGIC("RDX2\n"), R_DATA},
    {MAGIC("RDX3\n"), R_DATA},
    {MAGIC("RDA2\n"), R_DATA},
    {MAGIC("RDA3\n"), R_DATA},
    {MAGIC("X\n\0\0\0"), R_DATA},
    {MAGIC("\xfd"
           "7zXZ"),
     "this is packed with xz; " UNPACK ", or if it is R data, write it out with write.csv"},
    {MAGIC("BZh91AY"),
     "this is packed with bzip2; " UNPACK ", or if it is R data, write it out with write.csv"},
    {MAGIC("\x28\xb5\x2f\xfd"), "this is packed with zstd; " UNPACK},
    {MAGIC("PAR1\x15"), "this is a Parquet file; write it out as CSV"},
    {MAGIC("%PDF-"), "this is a PDF document, not a table"},
    {MAGIC("FN Clarivate"), TAGGED},
    {MAGIC("FN Thomson"), TAGGED},
    {MAGIC("FN ISI"), TAGGED},
    {MAGIC("TY  - "), "this is a RIS file; export the records again as CSV or tab-delimited text"},
};

static void setFault(Source *source, const char *cause) {
    g_free(source->fault);
    source->fault = g_strdup(cause);
}

static bool startsWith(const char *bytes, size_t length, const char *magic, size_t magicLength) {
    return length >= magicLength && memcmp(bytes, magic, magicLength) == 0;
}

static bool refuseStranger(Source *source, const char *bytes, size_t length) {
    for (size_t i = 0; i < G_N_ELEMENTS(strangers); i++) {
        if (startsWith(bytes, length, strangers[i].magic, strangers[i].length)) {
            setFault(source, strangers[i].cause);
            return true;
        }
    }
    return false;
}

/* Fewer than `room` bytes mean the end, or a fault. */
static size_t readFile(Source *source, char *bytes, size_t room) {
    const int count = gzread(source->file, bytes, (unsigned)MIN((int64_t)room, source->left));
    source->left -= MAX(count, 0);
    int code = Z_OK;
    if (count < (int)room)
        gzerror(source->file, &code);
    if (code == Z_ERRNO)
        setFault(source, g_strerror(errno));
    else if (code != Z_OK)
        setFault(source, "the gzip data are cut short or damaged; copy or download the file again");
    return (size_t)MAX(count, 0);
}

static bool convert(Source *source, const char *encoding, GError **error) {
    g_autofree char *bytes = NULL;
    int64_t capacity = 0;
    int64_t length = 0;
    for (size_t count = SOURCE_BLOCK_BYTES; count == SOURCE_BLOCK_BYTES; length += (int64_t)count) {
        Memory_reserve(bytes, capacity, length + SOURCE_BLOCK_BYTES);
        count = readFile(source, bytes + length, SOURCE_BLOCK_BYTES);
    }
    if (refuseStranger(source, bytes, (size_t)length))
        length = 0;
    g_autoptr(GError) failure = NULL;
    gsize good = 0;
    source->converted =
        g_convert(bytes, length, "UTF-8", encoding, &good, &source->convertedLength, &failure);
    if (failure && failure->code != G_CONVERT_ERROR_ILLEGAL_SEQUENCE)
        return Error_false(error, ERROR_USAGE,
                           "--encoding %s is not known; `iconv -l` lists the names, such as UTF-16 "
                           "and Windows-1252",
                           encoding);
    if (good < (gsize)length && !source->fault)
        source->fault =
            g_strdup_printf("this is not %s text, or it is cut short; " ENCODING_HINT, encoding);
    if (failure) /* the text before the fault gives its line */
        source->converted =
            g_convert(bytes, (gssize)good, "UTF-8", encoding, NULL, &source->convertedLength, NULL);
    if (!source->converted) {
        source->converted = g_strdup("");
        source->convertedLength = 0;
    }
    return true;
}

Source *Source_open(const char *path, const char *encoding, GError **error) {
    gzFile file = gzopen(path, "rbe");
    if (!file)
        return Error_null(error, ERROR_FAILED, "%s: %s", path, g_strerror(errno));
    Source *source = Memory_new0(Source, 1);
    struct stat status;
    source->file = file;
    source->size = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    source->left = INT64_MAX;
    source->buffer = Memory_new(char, SOURCE_BLOCK_BYTES);
    if (encoding && !convert(source, encoding, error))
        g_clear_pointer(&source, Source_free);
    return source;
}

void Source_free(Source *source) {
    if (!source)
        return;
    gzclose(source->file);
    g_free(source->fault);
    g_free(source->converted);
    g_free(source->buffer);
    g_free(source);
}

bool Source_isDivisible(const Source *source) {
    return source->size > 0 && !source->converted && gzdirect(source->file);
}

/* Moves to the start of a piece, which is just after a line break, and returns the offset. */
static int64_t seekPiece(Source *source, int32_t piece, int32_t pieces) {
    gzclearerr(source->file);
    gzseek(source->file, source->size / pieces * piece, SEEK_SET);
    for (int byte = 0; piece > 0 && byte >= 0 && byte != '\n' && byte != '\r';)
        byte = gzgetc(source->file);
    return gztell(source->file);
}

void Source_narrow(Source *source, int32_t piece, int32_t pieces) {
    const int64_t end = piece + 1 < pieces ? seekPiece(source, piece + 1, pieces) : INT64_MAX;
    source->reported = seekPiece(source, piece, pieces);
    source->left = MAX(end - source->reported, 0);
    source->started = piece > 0;
    source->heldLength = 0;
}

static size_t readText(Source *source, char *text, size_t room) {
    if (!source->converted)
        return readFile(source, text, room);
    const size_t count = MIN(room, source->convertedLength - source->convertedAt);
    memcpy(text, source->converted + source->convertedAt, count);
    source->convertedAt += count;
    return count;
}

/* How many bytes are valid UTF-8 without a NUL. GLib checks only the stretches that are not plain
 * ASCII, since it takes a byte at a time. */
static size_t validLength(const char *text, size_t length) {
    enum { STRETCH = 64 };
    size_t at = 0;
    while (at < length) {
        if (length - at >= STRETCH) {
            uint8_t odd = 0;
            for (size_t i = 0; i < STRETCH; i++)
                odd |= (uint8_t)(text[at + i] | (text[at + i] - 1));
            if (odd < 0x80) {
                at += STRETCH;
                continue;
            }
        }
        const char *end;
        g_utf8_validate_len(text + at, MIN(STRETCH, length - at), &end);
        if (end == text + at)
            break;
        at = (size_t)(end - text);
    }
    return at;
}

TextBlock Source_next(Source *source) {
    char *text = source->buffer;
    size_t length = source->heldLength;
    memcpy(text, source->held, length);
    length += readText(source, text + length, SOURCE_BLOCK_BYTES - length);
    const bool last = length < SOURCE_BLOCK_BYTES;
    if (!source->started) {
        source->started = true;
        for (; startsWith(text, length, MAGIC(BYTE_ORDER_MARK)); length -= 3)
            text += 3;
        if (refuseStranger(source, text, length))
            return (TextBlock){text, 0, true, source->fault};
    }
    const size_t valid = validLength(text, length);
    if (!last && length - valid < sizeof source->held) {
        source->heldLength = length - valid;
        memcpy(source->held, text + valid, source->heldLength);
        return (TextBlock){text, valid, false, NULL};
    }
    if (valid < length && !source->fault)
        setFault(source, "this is not UTF-8 text; " ENCODING_HINT);
    return (TextBlock){text, valid, true, source->fault};
}

int64_t Source_takeProgress(Source *source) {
    const int64_t before = source->reported;
    source->reported = MAX(before, gzoffset(source->file));
    return source->reported - before;
}

int64_t Source_countBreaks(const char *text, size_t length) {
    int64_t breaks = 0;
    for (size_t i = 0; i < length; i++)
        breaks += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return breaks;
}
