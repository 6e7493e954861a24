/* The table of commands. */
#pragma once

#include "cli/options.h"
#include "view/view.h"

/* One call of a command: what it asks of which view. */
typedef struct {
    const Options *options;
    const Session *session;
    Scope *scope;
    char **arguments;
    View view;
    Request request;
    GArray *authors;
    char *query;
    Page *choices; /* the authors that an unclear name may mean */
} Call;

typedef struct {
    const char *name;
    const char *usage;
    const char *summary;
    int32_t fewest; /* arguments */
    int32_t most;
    uint32_t takes;
    bool ranking; /* its text form shows only a screenful */
    View view;    /* NULL for report */
    /* Fills in the request from the arguments, and may choose another view. May be NULL. */
    bool (*prepare)(Call *call, GError **error);
    /* Finds a wrong call before any data is read. May be NULL. */
    bool (*check)(const Options *options, GError **error);
} Command;

/* Finds the command of the options, and checks its arguments. */
const Command *Command_find(const Options *options, GError **error);

/* Builds the page that the options ask for. Release the call after the page. */
Page *Command_build(const Command *command, Call *call, GError **error);
void Call_release(Call *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Call, Call_release)

/* Appends a line for each command. */
void Commands_describe(GString *out);
