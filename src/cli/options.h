/* The command line, parsed and checked. */
#pragma once

#include "analysis/session.h"
#include "render/export.h"

/* The options that only some commands take. */
enum {
    TAKES_ALL = 1,
    TAKES_MEMBERS = 2,
    TAKES_BY = 4,
    TAKES_AGAINST = 8,
    TAKES_AXES = 16,
    TAKES_PLOT = 32,
    TAKES_MARK = 64,
    TAKES_INTERESTS = 128,
    TAKES_BLOCKS = 256,
    TAKES_ROWS = 512, /* --filter and --sort */
};

typedef struct {
    SessionOptions session;
    char **words; /* the command and its arguments; empty for the explorer */
    char *output;
    Format format;
    bool formatGiven;
    int32_t limit; /* -1 if not given */
    int32_t threads;
    Glyphs glyphs;
    gboolean help;
    gboolean version;

    uint32_t given; /* of the TAKES flags */
    gboolean all;
    gboolean members;
    gboolean interests;
    gboolean blocks;
    char *by;
    char *against;
    char *axes;
    char *plot;
    char **marks;
    char *filter;
    char *sort;
} Options;

bool Options_parse(Options *options, char **arguments, GError **error);
void Options_release(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, Options_release)

/* The name of one of the options in `flags`, which are TAKES flags. */
const char *Options_nameOf(uint32_t flags);

/* Appends a line for each option. */
void Options_describe(GString *out);
