/* Loads any bytes as one file of a data folder, and aborts unless the outcome is a sound corpus or
 * a message that names a file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `name` is that of a file in seeds/, and so chooses the importer. True if the bytes loaded. */
bool Fuzz_import(const char *name, const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
