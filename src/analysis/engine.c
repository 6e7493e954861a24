#include "analysis/engine.h"

#include "base/memory.h"
#include "base/parallel.h"

enum { KEPT_PER_AUTHOR = 8, MOST_DEMANDS = 64 };

typedef struct {
    const Analysis *analysis;
    int64_t argument;
} Job;

typedef struct {
    Job job;
    bool finished;
    void *value;
    GError *error;
    Inputs inputs;
    GPtrArray *sources; /* the results that it was made from, and may point into */
    Study *study;       /* likewise; it may be an older one than the engine's */
    _Atomic int32_t references;
} Result;

typedef struct {
    Job jobs[MOST_DEMANDS];
    int32_t count;
} Jobs;

struct Engine {
    Dataset *dataset;
    Progress progress;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    Study *study;
    int64_t epoch; /* rises when a change of study outdates results */
    GPtrArray *results;

    bool hasWorker;
    pthread_t worker;
    void (*wake)(void *);
    void *wakeContext;
    Jobs demands;
    Job running;
    bool collecting;
    bool paused;
    bool stopping;
};

struct Scope {
    Engine *engine;
    Study *study;
    int64_t epoch;
    bool blocking;
    Jobs missing;
    bool refused; /* a result, for a pause or a cancellation */
    Inputs inputs;
    GPtrArray *held;
};

static void releaseResult(void *data) {
    Result *result = data;
    if (--result->references > 0)
        return;
    if (result->value)
        result->job.analysis->free(result->value);
    g_clear_error(&result->error);
    g_clear_pointer(&result->sources, g_ptr_array_unref);
    Study_unref(result->study);
    g_free(result);
}

Engine *Engine_new(Dataset *dataset, Study *study) {
    Engine *engine = Memory_new0(Engine, 1);
    engine->dataset = dataset;
    engine->study = study;
    engine->results = g_ptr_array_new_with_free_func(releaseResult);
    pthread_mutex_init(&engine->lock, NULL);
    pthread_cond_init(&engine->changed, NULL);
    return engine;
}

static void unlockChanged(Engine *engine) {
    pthread_cond_broadcast(&engine->changed);
    pthread_mutex_unlock(&engine->lock);
}

void Engine_free(Engine *engine) {
    if (engine->hasWorker) {
        pthread_mutex_lock(&engine->lock);
        engine->stopping = true;
        engine->progress.cancelled = true;
        unlockChanged(engine);
        pthread_join(engine->worker, NULL);
    }
    g_ptr_array_unref(engine->results);
    Study_unref(engine->study);
    Dataset_free(engine->dataset);
    pthread_mutex_destroy(&engine->lock);
    pthread_cond_destroy(&engine->changed);
    g_free(engine);
}

const Dataset *Engine_dataset(const Engine *engine) {
    return engine->dataset;
}

const Study *Engine_study(const Engine *engine) {
    return engine->study;
}

Progress *Engine_progress(Engine *engine) {
    return &engine->progress;
}

static void stopRunningJob(Engine *engine) {
    if (engine->running.analysis)
        engine->progress.cancelled = true;
}

void Engine_setStudy(Engine *engine, Study *study) {
    const Inputs changes = Study_changes(engine->study, study);
    pthread_mutex_lock(&engine->lock);
    Study_unref(engine->study);
    engine->study = study;
    if (changes) {
        engine->epoch++;
        engine->demands.count = 0;
        stopRunningJob(engine);
        for (guint i = engine->results->len; i-- > 0;) {
            const Result *result = engine->results->pdata[i];
            if (!result->finished || (result->inputs & changes))
                g_ptr_array_remove_index(engine->results, i);
        }
    }
    unlockChanged(engine);
}

static bool sameJob(Job left, Job right) {
    return left.analysis == right.analysis && left.argument == right.argument;
}

static Result *findResult(const Engine *engine, Job job) {
    for (guint i = 0; i < engine->results->len; i++)
        if (sameJob(((Result *)engine->results->pdata[i])->job, job))
            return engine->results->pdata[i];
    return NULL;
}

static bool holdsJob(const Jobs *list, Job job) {
    for (int32_t i = 0; i < list->count; i++)
        if (sameJob(list->jobs[i], job))
            return true;
    return false;
}

/* What does not fit is asked for again once some of the rest has come. */
static void addJob(Jobs *list, Job job) {
    if (!holdsJob(list, job) && list->count < MOST_DEMANDS)
        list->jobs[list->count++] = job;
}

static Scope *newScope(Engine *engine, Study *study, int64_t epoch, bool blocking) {
    Scope *scope = Memory_new(Scope, 1);
    *scope = (Scope){.engine = engine,
                     .study = Study_ref(study),
                     .epoch = epoch,
                     .blocking = blocking,
                     .held = g_ptr_array_new_with_free_func(releaseResult)};
    return scope;
}

Scope *Scope_new(Engine *engine) {
    return newScope(engine, engine->study, engine->epoch, !engine->hasWorker);
}

void Scope_free(Scope *scope) {
    g_ptr_array_unref(scope->held);
    Study_unref(scope->study);
    g_free(scope);
}

static void dropOldestOfKind(Engine *engine, const Analysis *analysis) {
    int32_t seen = 0;
    for (guint i = engine->results->len; i-- > 0;) {
        const Result *result = engine->results->pdata[i];
        if (result->job.analysis == analysis && ++seen > KEPT_PER_AUTHOR)
            g_ptr_array_remove_index(engine->results, i);
    }
}

/* Called and left with the lock held. Other threads that want the job wait for it meanwhile. */
static Result *compute(const Scope *scope, Job job) {
    Engine *engine = scope->engine;
    Result *result = Memory_new(Result, 1);
    *result = (Result){.job = job, .study = Study_ref(scope->study), .references = 2};
    g_ptr_array_add(engine->results, result);
    pthread_mutex_unlock(&engine->lock);

    const char *outerStage = engine->progress.stage;
    Progress_begin(&engine->progress, job.analysis->stage, 0);
    g_autoptr(Scope) inner = newScope(engine, scope->study, scope->epoch, true);
    result->value = job.analysis->compute(inner, job.argument, &result->error);
    result->inputs = inner->inputs;
    result->sources = g_ptr_array_ref(inner->held);
    Progress_begin(&engine->progress, outerStage, 0);

    pthread_mutex_lock(&engine->lock);
    result->finished = true;
    if (engine->progress.cancelled) { /* the value may be half made */
        g_clear_pointer(&result->value, job.analysis->free);
        g_clear_error(&result->error);
        Progress_check(&engine->progress, &result->error);
        g_ptr_array_remove(engine->results, result);
    }
    if (job.analysis->perAuthor)
        dropOldestOfKind(engine, job.analysis);
    pthread_cond_broadcast(&engine->changed);
    return result;
}

/* A reference to the finished result, or NULL. Called with the lock held. */
static Result *obtain(Scope *scope, Job job, GError **error) {
    Engine *engine = scope->engine;
    Result *result = findResult(engine, job);
    while (scope->blocking && result && !result->finished) {
        Parallel_wait(&engine->changed, &engine->lock);
        result = findResult(engine, job);
    }
    const bool current = scope->epoch == engine->epoch;
    if (current && result && result->finished) {
        result->references++;
        return result;
    }
    if (current && scope->blocking && !engine->progress.cancelled)
        return compute(scope, job);
    scope->refused |= scope->blocking || engine->paused;
    if (scope->blocking || engine->paused)
        return Error_null(error, ERROR_CANCELLED, "cancelled");
    addJob(&engine->demands, job);
    addJob(&scope->missing, job);
    pthread_cond_broadcast(&engine->changed);
    return Error_null(error, ERROR_PENDING, "%s...",
                      job.analysis->stage ? job.analysis->stage : "working");
}

const void *Scope_get(Scope *scope, const Analysis *analysis, int64_t argument, GError **error) {
    const Job job = {analysis, argument};
    Result *result = NULL;
    for (guint i = 0; i < scope->held->len && !result; i++)
        if (sameJob(((Result *)scope->held->pdata[i])->job, job))
            result = scope->held->pdata[i];
    if (!result) {
        pthread_mutex_lock(&scope->engine->lock);
        result = obtain(scope, job, error);
        pthread_mutex_unlock(&scope->engine->lock);
        if (!result)
            return NULL;
        g_ptr_array_add(scope->held, result);
    }
    scope->inputs |= result->inputs;
    if (!result->value && error)
        *error = g_error_copy(result->error);
    return result->value;
}

typedef struct {
    const Scope *scope;
    const Demand *demands;
} Prefetch;

static void prefetchOne(void *context, int64_t index, int64_t end G_GNUC_UNUSED,
                        int32_t worker G_GNUC_UNUSED) {
    const Prefetch *prefetch = context;
    const Scope *outer = prefetch->scope;
    g_autoptr(Scope) scope = newScope(outer->engine, outer->study, outer->epoch, true);
    prefetch->demands[index](scope);
}

void Scope_prefetch(Scope *scope, const Demand *demands, int32_t count) {
    Prefetch prefetch = {scope, demands};
    if (scope->blocking)
        Parallel_for(count, 1, prefetchOne, &prefetch, NULL);
}

static void *work(void *context) {
    Engine *engine = context;
    pthread_mutex_lock(&engine->lock);
    while (!engine->stopping) {
        if (engine->demands.count == 0 || engine->collecting) {
            pthread_cond_wait(&engine->changed, &engine->lock);
            continue;
        }
        const Job job = engine->running = engine->demands.jobs[0];
        memmove(engine->demands.jobs, engine->demands.jobs + 1,
                sizeof(Job) * --engine->demands.count);
        g_autoptr(Scope) scope = newScope(engine, engine->study, engine->epoch, true);
        Result *result = obtain(scope, job, NULL);
        if (result)
            releaseResult(result);
        engine->running.analysis = NULL;
        engine->progress.cancelled = false;
        engine->wake(engine->wakeContext);
    }
    pthread_mutex_unlock(&engine->lock);
    return NULL;
}

void Engine_startWorker(Engine *engine, void (*wake)(void *), void *context) {
    engine->wake = wake;
    engine->wakeContext = context;
    engine->hasWorker = Parallel_spawn(&engine->worker, work, engine);
}

void Engine_beginDemands(Engine *engine) {
    pthread_mutex_lock(&engine->lock);
    engine->demands.count = 0;
    engine->collecting = true;
    pthread_mutex_unlock(&engine->lock);
}

void Engine_demandRunning(Engine *engine) {
    pthread_mutex_lock(&engine->lock);
    if (engine->running.analysis && !engine->progress.cancelled)
        addJob(&engine->demands, engine->running);
    pthread_mutex_unlock(&engine->lock);
}

bool Engine_endDemands(Engine *engine) {
    pthread_mutex_lock(&engine->lock);
    engine->collecting = false;
    const bool missing = engine->demands.count > 0;
    if (missing && !holdsJob(&engine->demands, engine->running))
        stopRunningJob(engine);
    unlockChanged(engine);
    return missing;
}

void Engine_pause(Engine *engine, bool paused) {
    pthread_mutex_lock(&engine->lock);
    engine->paused = paused;
    if (paused) {
        engine->demands.count = 0;
        stopRunningJob(engine);
    }
    pthread_mutex_unlock(&engine->lock);
}

bool Scope_isIncomplete(const Scope *scope) {
    return scope->refused || scope->missing.count > 0;
}

bool Scope_isOutdated(const Scope *scope) {
    Engine *engine = scope->engine;
    pthread_mutex_lock(&engine->lock);
    bool outdated = engine->paused ? scope->missing.count > 0 : scope->refused;
    for (int32_t i = 0; i < scope->missing.count; i++) {
        const Result *result = findResult(engine, scope->missing.jobs[i]);
        outdated |= result && result->finished;
    }
    pthread_mutex_unlock(&engine->lock);
    return outdated;
}

void Scope_demandAgain(const Scope *scope) {
    Engine *engine = scope->engine;
    pthread_mutex_lock(&engine->lock);
    for (int32_t i = 0; i < scope->missing.count && !engine->paused; i++)
        addJob(&engine->demands, scope->missing.jobs[i]);
    unlockChanged(engine);
}

const Dataset *Scope_dataset(const Scope *scope) {
    return scope->engine->dataset;
}

const Corpus *Scope_corpus(const Scope *scope) {
    return scope->engine->dataset->corpus;
}

Progress *Scope_progress(const Scope *scope) {
    return &scope->engine->progress;
}

const Study *Scope_study(Scope *scope, Inputs inputs) {
    scope->inputs |= inputs;
    return scope->study;
}
