/* What the explorer writes: exports and the study. It asks before it replaces a file. */
#pragma once

#include "tui/state.h"

void Files_askExport(Explorer *explorer);

/* An empty path takes the usual name. False if the view is not complete yet. */
bool Files_export(Explorer *explorer, const char *path);

bool Files_saveStudy(Explorer *explorer, const char *path);
