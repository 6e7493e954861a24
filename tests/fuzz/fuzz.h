/* Harnesses that take any bytes, and abort unless the outcome is a sound result or a clear refusal.
 * Each returns true for a result. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `name` is that of a file in seeds/, and chooses the harness. */
bool Fuzz_run(const char *name, const uint8_t *data, size_t size);

/* Loads the bytes as the file of this name in a data folder. */
bool Fuzz_import(const char *name, const uint8_t *data, size_t size);
bool Fuzz_study(const uint8_t *data, size_t size);
bool Fuzz_query(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
