#include "tui/prompt.h"

#include "base/text.h"
#include "tui/keyboard.h"

void Prompt_remark(Explorer *explorer, const char *remark) {
    g_free(explorer->remark);
    explorer->remark = remark ? Text_printable(remark) : NULL;
}

void Prompt_open(Explorer *explorer, const Question *question, const char *answer) {
    explorer->question = question;
    explorer->accepting = false;
    g_string_assign(explorer->answer, answer);
    Prompt_remark(explorer, NULL);
    if (question->change)
        question->change(explorer);
}

/* The question is closed first, since accepting it may open another. */
void Prompt_retry(Explorer *explorer) {
    const Question *question = explorer->question;
    if (!explorer->accepting || !explorer->session)
        return;
    g_autofree char *answer = g_strstrip(g_strdup(explorer->answer->str));
    explorer->question = NULL;
    explorer->accepting = false;
    if (!question->accept(explorer, answer)) {
        explorer->question = question;
        explorer->accepting = true;
    }
}

static void eraseCharacter(GString *answer) {
    const char *last = g_utf8_find_prev_char(answer->str, answer->str + answer->len);
    g_string_truncate(answer, last ? (size_t)(last - answer->str) : 0);
}

static void edit(GString *answer, gunichar key) {
    if (key == PRESS_BACKSPACE) {
        eraseCharacter(answer);
    } else if (key == PRESS_CTRL_U) {
        g_string_truncate(answer, 0);
    } else if (key == PRESS_CTRL_W) {
        do
            eraseCharacter(answer);
        while (answer->len > 0 && answer->str[answer->len - 1] != ' ');
    } else if (!Text_isControl(key) && answer->len < LONGEST_INPUT) {
        g_string_append_unichar(answer, key);
    }
}

bool Prompt_press(Explorer *explorer, gunichar key) {
    const Question *question = explorer->question;
    if (key >= PRESS_UP || key == PRESS_CTRL_Z || key == PRESS_CTRL_L)
        return false;
    if (key == PRESS_ESCAPE || key == PRESS_CTRL_C) {
        explorer->question = NULL;
        explorer->accepting = false;
        if (question->cancel)
            question->cancel(explorer);
        return true;
    }
    if (key == PRESS_TAB && question->complete)
        question->complete(explorer);
    edit(explorer->answer, key);
    explorer->accepting = key == PRESS_ENTER || question->singleKey;
    if (!explorer->accepting && question->change)
        question->change(explorer);
    Prompt_retry(explorer);
    return true;
}
