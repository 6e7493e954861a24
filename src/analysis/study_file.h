/* The study as an INI file. */
#pragma once

#include "analysis/study.h"

enum { STUDY_FORMAT = 1 };

/* `data` is the fingerprint of the data at hand; `writtenFor` receives that of the data which the
 * file names, or `data` if it names none. A fault is reported as "PATH:LINE: cause". */
Study *Study_parse(const char *text, size_t length, const char *path, uint64_t data,
                   uint64_t *writtenFor, GError **error);
Study *Study_read(const char *path, uint64_t data, uint64_t *writtenFor, GError **error);

/* With `dormant`, tags that do not hold now are written too, so that saving loses nothing. */
char *Study_format(const Study *study, bool dormant);
