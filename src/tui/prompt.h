/* The line on which the user types. */
#pragma once

#include "tui/state.h"

void Prompt_open(Explorer *explorer, const Question *question, const char *answer);

/* Shows a faint text after the answer. */
void Prompt_remark(Explorer *explorer, const char *remark);

/* Edits, accepts or cancels. False for a key that is left to the pane, such as an arrow. */
bool Prompt_press(Explorer *explorer, gunichar key);

/* Tries again to accept an answer that had to wait. */
void Prompt_retry(Explorer *explorer);

static inline bool Answer_isYes(const char *answer) {
    return g_ascii_tolower(*answer) == 'y';
}
