#include "tui/typeahead.h"

#include "tui/keyboard.h"
#include "tui/keys.h"
#include "tui/panes.h"

/* A key that comes later than this was typed by someone who has seen that they must wait. */
enum { BURST_MICROSECONDS = 500000 };

static bool mustWait(Explorer *explorer, gunichar key) {
    const Action action = Keys_action(key);
    if (action == DO_SUSPEND || action == DO_REPAINT)
        return false;
    if (explorer->accepting)
        return true;
    if (explorer->question && key < PRESS_UP)
        return false;
    const bool stepping = action == DO_PREVIOUS || action == DO_NEXT;
    if (action >= DO_FIRST_ON_PAGE || (stepping && PANES[explorer->here.pane]->stepsOnPage))
        return Panes_awaited(explorer, Explorer_pane(explorer)->focus);
    return action >= DO_FIRST_ON_DATA && !explorer->session;
}

/* True if the next key to arrive may be meant as text. */
static bool awaitsText(const Typeahead *typeahead, const Explorer *explorer) {
    for (const GList *link = typeahead->keys.head; link; link = link->next)
        if (Action_prompts(Keys_action(GPOINTER_TO_UINT(link->data))))
            return true;
    return explorer->question;
}

static bool givesUp(const Typeahead *typeahead, const Explorer *explorer, Action action) {
    if (action == DO_BACK || !typeahead->heldSince)
        return typeahead->heldSince;
    const bool leaves =
        action == DO_PANE || action == DO_FIND || action == DO_HELP || action == DO_QUIT;
    return leaves && !awaitsText(typeahead, explorer) &&
           g_get_monotonic_time() - typeahead->heldSince > BURST_MICROSECONDS;
}

void Typeahead_read(Typeahead *typeahead, const Explorer *explorer) {
    for (gunichar key; (key = Keyboard_next()) != PRESS_NONE;) {
        const Action action = Keys_action(key);
        if (givesUp(typeahead, explorer, action)) {
            g_queue_clear(&typeahead->keys);
            typeahead->heldSince = 0;
            typeahead->urgent = true;
        }
        if (typeahead->heldSince && (action == DO_SUSPEND || action == DO_REPAINT))
            g_queue_push_head(&typeahead->keys, GUINT_TO_POINTER(key));
        else
            g_queue_push_tail(&typeahead->keys, GUINT_TO_POINTER(key));
    }
}

gunichar Typeahead_next(Typeahead *typeahead, Explorer *explorer) {
    const gunichar key = GPOINTER_TO_UINT(g_queue_peek_head(&typeahead->keys));
    bool held = key ? !typeahead->urgent && mustWait(explorer, key) : explorer->accepting;
    const int32_t interrupt =
        held ? g_queue_index(&typeahead->keys, GUINT_TO_POINTER(PRESS_CTRL_C)) : -1;
    for (int32_t i = 0; i < interrupt; i++)
        g_queue_pop_head(&typeahead->keys);
    held &= interrupt < 0;
    typeahead->urgent = false;
    if (!held)
        typeahead->heldSince = 0;
    else if (!typeahead->heldSince)
        typeahead->heldSince = g_get_monotonic_time();
    return held ? PRESS_NONE : GPOINTER_TO_UINT(g_queue_pop_head(&typeahead->keys));
}
