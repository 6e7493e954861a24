/* UTF-8 text: its width on a terminal, and the folded form by which names and words match. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Columns that a character takes: 0, 1 or 2. */
int32_t Text_charWidth(gunichar character);

/* True for what a terminal would act on: controls, line breaks and changes of direction. */
bool Text_isControl(gunichar character);

/* Any bytes as valid UTF-8 with a space for each control character but the newline. */
char *Text_printable(const char *bytes);

/* Appends the words of `text` in lower case and without accents, one space between two. An
 * apostrophe joins its sides, and other punctuation parts them: "O'Hagan, J.-P." gives
 * "ohagan j p". */
void Text_appendFolded(GString *folded, const char *text, size_t length);
/* The same without the spaces. */
void Text_appendSquashed(GString *squashed, const char *text, size_t length);
char *Text_fold(const char *text);

/* Insertions, deletions, replacements and swaps of neighbours that turn one string of bytes into
 * the other, or limit + 1 if more are needed. Only the first 63 bytes count. */
int32_t Text_distance(const char *left, const char *right, int32_t limit);

/* Writes a whole number and a NUL, in at most 21 bytes. Returns the length. */
int32_t Text_writeInteger(char *buffer, int64_t value);

/* A count with its thousands marked, such as 47,311. It lives until the end of the enclosing block.
 */
#define Text_count(value) Text_writeCount((char[28]){0}, (value))
const char *Text_writeCount(char *buffer, int64_t value);

/* A count and its noun, such as "1 paper" or "2 papers". It lives as long as Text_count's. */
#define Text_counted(value, noun) Text_writeCounted((char[80]){0}, 80, (value), (noun))
const char *Text_writeCounted(char *buffer, size_t size, int64_t value, const char *noun);
