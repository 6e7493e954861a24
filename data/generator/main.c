/* Writes a fictional research field: the bundled sample, or a multiple of MADStat's size. */
#include "base/error.h"
#include "base/fatal.h"
#include "tables.h"

#include <math.h>
#include <stdio.h>

/* Of the first few seeds, the one whose sample has most movers of both kinds. */
enum { DEFAULT_SEED = 2 };

/* The smallest has a few papers in every year, and the largest keeps bylines within 32 bits. */
static const double MIN_SCALE = 0.01;
static const double MAX_SCALE = 1000;

static bool run(int argc, char **argv, GError **error) {
    double scale = NAN;
    gint64 seed = DEFAULT_SEED;
    g_autofree char *truth = NULL;
    const GOptionEntry options[] = {
        {"scale", 0, 0, G_OPTION_ARG_DOUBLE, &scale, "N times MADStat's size, not the sample", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed of the random numbers", "N"},
        {"truth", 0, 0, G_OPTION_ARG_FILENAME, &truth, "Also write what was planted", "FILE"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("FOLDER");
    g_option_context_set_summary(context, "Writes a fictional research field as CSV tables.");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &cause))
        return Error_false(error, ERROR_USAGE, "%s", cause->message);
    if (argc != 2)
        return Error_false(error, ERROR_USAGE, "name one folder to write to; see --help");
    if (scale < MIN_SCALE || scale > MAX_SCALE)
        return Error_false(error, ERROR_USAGE, "the scale must be from %g to %g", MIN_SCALE,
                           MAX_SCALE);

    g_autoptr(Field) field = Field_new(isnan(scale) ? Recipe_sample((uint64_t)seed)
                                                    : Recipe_scaled((uint64_t)seed, scale));
    return Tables_writeField(field, argv[1], error) &&
           (!truth || Tables_writeTruth(field, truth, error));
}

int main(int argc, char **argv) {
    Fatal_catchLibraryErrors();
    g_autoptr(GError) error = NULL;
    if (run(argc, argv, &error))
        return 0;
    fprintf(stderr, "generate: %s\n", error->message);
    return Error_is(error, ERROR_USAGE) ? 2 : 1;
}
