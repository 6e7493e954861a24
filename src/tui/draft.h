/* A page that is built on a thread of its own, so that no key waits for a long list. */
#pragma once

#include "view/view.h"

typedef struct Draft Draft;

/* Copies the request. Where no thread can be started, the page is built at once. */
Draft *Draft_start(Engine *engine, View view, const Request *request);

/* True once it is finished, waiting at most so long. If not, finishing wakes the screen. */
bool Draft_await(Draft *draft, int32_t milliseconds);

/* Whether it is the page that this request would give. */
bool Draft_answers(const Draft *draft, View view, const Request *request);
/* From now on it answers no request. */
void Draft_outdate(Draft *draft);

/* The rest is for a finished draft, which has either a page or an error. */
const Page *Draft_page(const Draft *draft);
const GError *Draft_error(const Draft *draft);
const Scope *Draft_scope(const Draft *draft);
void Draft_free(Draft *draft);
