/* The engine computes each analysis on first demand, keeps the result, and drops it when a
 * parameter that it read has changed. Results are immutable and reference-counted. */
#pragma once

#include "analysis/study.h"
#include "base/error.h"
#include "import/import.h"

typedef struct Engine Engine;

/* A view of the engine under one study. What it hands out stays valid until it is freed. */
typedef struct Scope Scope;

typedef struct {
    const char *stage; /* what the progress bar says */
    /* Reads the study and other results through `scope`, which is how its inputs become known. */
    void *(*compute)(Scope *scope, int64_t argument, GError **error);
    GDestroyNotify free;
    bool perAuthor; /* there are too many to keep: only the latest few stay */
} Analysis;

/* Takes over the dataset and the study. */
Engine *Engine_new(Dataset *dataset, Study *study);
void Engine_free(Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, Engine_free)

const Dataset *Engine_dataset(const Engine *engine);
const Study *Engine_study(const Engine *engine);
void Engine_setStudy(Engine *engine, Study *study);
Progress *Engine_progress(Engine *engine);

/* From now on a missing result is ERROR_PENDING, and is computed on a worker thread that calls
 * `wake` after each. If no thread can be started, results are still computed on the spot. */
void Engine_startWorker(Engine *engine, void (*wake)(void *), void *context);

/* Between these calls the interface asks for all that is on screen. Other work then gives way. */
void Engine_beginDemands(Engine *engine);

/* Keeps the work in progress, where it is not yet known what the screen needs. */
void Engine_demandRunning(Engine *engine);
/* True if anything was missing. */
bool Engine_endDemands(Engine *engine);

/* Stops the work in progress. Until the pause ends, a missing result is ERROR_CANCELLED. */
void Engine_pause(Engine *engine, bool paused);

Scope *Scope_new(Engine *engine);
void Scope_free(Scope *scope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scope, Scope_free)

const void *Scope_get(Scope *scope, const Analysis *analysis, int64_t argument, GError **error);

/* Has each function ask for its results, side by side where threads are free. */
typedef void (*Demand)(Scope *scope);
void Scope_prefetch(Scope *scope, const Demand *demands, int32_t count);

/* True if something that was asked for is not there yet. */
bool Scope_isIncomplete(const Scope *scope);
/* True if asking for that again would now give another answer. */
bool Scope_isOutdated(const Scope *scope);
void Scope_demandAgain(const Scope *scope);

const Dataset *Scope_dataset(const Scope *scope);
const Corpus *Scope_corpus(const Scope *scope);
Progress *Scope_progress(const Scope *scope);

/* The study, noting that the caller's result depends on `inputs`. */
const Study *Scope_study(Scope *scope, Inputs inputs);
