/* What the explorer knows. */
#pragma once

#include "analysis/session.h"

#include "render/frame.h"
#include "tui/content.h"

/* PANE_PAGE shows whatever was opened from another pane. */
typedef enum {
    PANE_AUTHORS,
    PANE_MAP,
    PANE_PATHS,
    PANE_TREE,
    PANE_DIVERSITY,
    PANE_FLOWS,
    PANE_EGO,
    PANE_FIELD,
    PANE_PAGE,
    PANE_COUNT
} PaneId;

enum { REGIONS = 2, MOST_MARKED = 12, LONGEST_INPUT = 512 };

/* Where the user is in one region. */
typedef struct {
    int32_t line; /* of the cursor */
    int32_t top;
    Ref ref;       /* under the cursor */
    uint32_t name; /* of the cursor's line, which outlasts its reference; see Flow_name */
    bool inView;   /* the cursor has not been scrolled away from */
    bool seeking;  /* the cursor is to move to `ref` once that is on the page */
    Viewport viewport;
    char filter[128];
    char sort[48];
} Position;

typedef struct {
    int32_t focus;
    bool maximised;
    int32_t shownFor; /* the author whom the cursor was last brought to */
    Measure measure;
    int32_t variant;
    Ref subject;
    Position regions[REGIONS];
} PaneState;

/* Plain data, so that going back is restoring a copy. */
typedef struct {
    PaneId pane;
    PaneId origin; /* of PANE_PAGE */
    View view;     /* of PANE_PAGE */
    int32_t selected;
    int32_t axes[2];
    PaneState panes[PANE_COUNT];
} Location;

typedef struct Explorer Explorer;

/* A question on the bottom line. */
typedef struct {
    const char *label;
    /* Acts on the answer. False if it cannot yet: it is tried again when a result arrives. */
    bool (*accept)(Explorer *explorer, const char *answer);
    void (*change)(Explorer *explorer);   /* after each edit; may be NULL */
    void (*cancel)(Explorer *explorer);   /* may be NULL */
    void (*complete)(Explorer *explorer); /* on Tab; may be NULL */
    bool singleKey;
} Question;

struct Explorer {
    Session *session; /* NULL while the data loads */
    Glyphs glyphs;
    Glyphs richest; /* that the terminal can show */
    Location here;
    GArray *history; /* of Location */
    int32_t marked[MOST_MARKED];
    int32_t markedCount;
    GPtrArray *folded; /* names of tree nodes, NULL-terminated */
    Content kept[PANE_COUNT][REGIONS];
    Content *contents; /* of the present pane */

    const Question *question; /* or NULL */
    GString *answer;
    char *remark;   /* shown faintly after the answer */
    char *pending;  /* the file that a question is about */
    bool accepting; /* Enter was pressed, and waits for a result */
    char query[LONGEST_INPUT + 8];

    char *message;    /* shown until the next key */
    bool working;     /* something on the screen is still to come */
    bool computing;   /* by the engine, and so can be cancelled */
    bool recomputing; /* the work in progress follows a change of the study */
    bool unsaved;
    bool quitting;
};

static inline PaneState *Explorer_pane(Explorer *explorer) {
    return &explorer->here.panes[explorer->here.pane];
}

static inline Position *Explorer_position(Explorer *explorer) {
    return &Explorer_pane(explorer)->regions[Explorer_pane(explorer)->focus];
}

static inline const Corpus *Explorer_corpus(const Explorer *explorer) {
    return Engine_dataset(explorer->session->engine)->corpus;
}

void Explorer_say(Explorer *explorer, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Says what went wrong, if anything did, and frees the error. */
void Explorer_complain(Explorer *explorer, GError **error);
