/* A field as CSV files. */
#pragma once

#include "field.h"

/* Writes authors.csv, papers.csv, authorship.csv and citations.csv, creating the folder. */
bool Tables_writeField(const Field *field, const char *folder, GError **error);

/* Writes what was planted, a row for each author. */
bool Tables_writeTruth(const Field *field, const char *path, GError **error);
