/* Opens the data and the study that the user asked for. */
#pragma once

#include "analysis/engine.h"

typedef struct {
    char **data; /* NULL for $COTERIE_DATA, else the bundled sample */
    char *encoding;
    char *study;
    char **assignments;
} SessionOptions;

typedef struct {
    Engine *engine;
    char **data;     /* the paths that were read */
    char *title;     /* such as "MADStat" */
    char *studyPath; /* the user's file that the study came from, or NULL */
    GPtrArray *warnings;
} Session;

/* Finds faults in the assignments before any data is read. */
bool Session_checkOptions(const SessionOptions *options, GError **error);

Session *Session_open(const SessionOptions *options, Progress *progress, GError **error);
void Session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, Session_free)

/* The study.ini of the data folder, whether it exists or not. NULL if the data is in no folder. */
char *Session_folderStudy(const Session *session);

/* Refuses a path that is an input or would become one. With `study`, the file is a study that the
 * user means to use from now on, so it may become the data folder's. */
bool Session_mayWrite(const Session *session, const char *path, bool study, GError **error);
