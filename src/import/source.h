/* A file as blocks of valid UTF-8, unzipped and converted, without its byte-order mark. */
#pragma once

#include "base/progress.h"

enum { SOURCE_BLOCK_BYTES = 1 << 18 };

typedef struct Source Source;

typedef struct {
    const char *text;
    size_t length;
    bool last;
    /* On a last block, why the file cannot be read past it; NULL at its proper end. */
    const char *fault;
} TextBlock;

/* `encoding` is NULL for UTF-8. */
Source *Source_open(const char *path, const char *encoding, GError **error);
void Source_free(Source *source);

/* True for a regular file that is neither unzipped nor converted. */
bool Source_isDivisible(const Source *source);

/* Starts a divisible source again, on one of some pieces of whole lines and about equal size. */
void Source_narrow(Source *source, int32_t piece, int32_t pieces);

/* The block lasts until the next call. */
TextBlock Source_next(Source *source);

/* Bytes of the file on disk that have been read since the last call. */
int64_t Source_takeProgress(Source *source);

/* CRLF, CR and LF each count once. */
int64_t Source_countBreaks(const char *text, size_t length);
