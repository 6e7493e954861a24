/* What a region shows, kept until its request or the study changes. */
#pragma once

#include "render/flow.h"
#include "tui/draft.h"

/* Starts zeroed. */
typedef struct {
    Rect area;
    int32_t author; /* of the latest request */
    Ref cursor;
    const Page *page;
    const GError *error; /* ERROR_PENDING while the page or what it rests on is being made */
    Flow *flow;
    int32_t flowWidth;
    Draft *shown;
    Draft *next; /* one that is not finished yet, or NULL */
} Content;

/* Brings the page up to date if that takes only a moment, and keeps what it lacks in demand. */
void Content_refresh(Content *content, Engine *engine, View view, const Request *request);

/* True while parts of the page are still to come. */
bool Content_isIncomplete(const Content *content);

/* Drops the page. False while one that is under way cannot be dropped yet. */
bool Content_release(Content *content);
