/* Which files the user's paths stand for, and what each one is. */
#pragma once

#include "import/layout.h"
#include "import/vendor.h"

typedef struct {
    char *path;
    int64_t bytes;
    uint64_t device;
    uint64_t inode;
    /* One of these is set once the file has been identified. */
    const Layout *layout;
    const Vendor *vendor;

    int64_t rows; /* once it has been read */
} Input;

/* An array of Input, in the order of their paths and with no file twice. */
GArray *Inputs_find(const char *const *paths, const char *encoding, GError **error);

/* Identifies a file by its header or its name, unless its folder has done so. */
bool Input_identify(Input *input, Sheet *sheet, GError **error);

Family Input_family(const Input *input);
const char *Input_kind(const Input *input);
