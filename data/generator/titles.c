#include "titles.h"

#include "draw.h"

static const double BORROWED_SHARE = 0.06;
static const double GENERAL_SHARE = 0.3;

/* T is a thing, Q a quality, P a process and M a method. */
static const char *const PATTERNS[] = {"P of Q T",
                                       "on the P of T",
                                       "M for Q T",
                                       "M for the P of T",
                                       "Q T and their P",
                                       "P and P in Q T",
                                       "a note on Q T",
                                       "T, T and the limits of P",
                                       "Q P of T",
                                       "the role of T in Q P",
                                       "from T to T: M",
                                       "why are some T Q?",
                                       "Q T revisited",
                                       "P without T",
                                       "towards M for Q P",
                                       "T under Q P",
                                       "comparing Q and Q T",
                                       "the P of T: evidence from Q T"};
static const char *const METHODS[] = {"a general theory", "a simple model",      "new bounds",
                                      "a field guide",    "a unified framework", "exact methods",
                                      "a practical test", "a case study",        "an improved rule",
                                      "a new approach"};

/* A series has a journal for each area and a general one. */
static const char *const SERIES[] = {"Annals of",  "Journal of",  "Letters in",
                                     "Gazette of", "Advances in", "Bulletin of",
                                     "Studies in", "Review of",   "Papers in"};
static const char GENERAL_SUBJECT[] = "Imaginary Science";

static const char *drawWord(Random *random, const SubArea *subArea, char slot) {
    if (Draw_chance(random, BORROWED_SHARE))
        subArea = &Draw_from(random, Subjects_subAreas);
    switch (slot) {
    case 'T':
        return Draw_from(random, subArea->things);
    case 'Q':
        return Draw_from(random, subArea->qualities);
    case 'P':
        return Draw_from(random, subArea->processes);
    default:
        return Draw_from(random, METHODS);
    }
}

void Titles_appendPaper(GString *text, Random *random, const SubArea *subArea) {
    const size_t start = text->len;
    for (const char *slot = Draw_from(random, PATTERNS); *slot; slot++) {
        if (!g_ascii_isupper(*slot)) {
            g_string_append_c(text, *slot);
            continue;
        }
        const char *word;
        do
            word = drawWord(random, subArea, *slot);
        while (strstr(text->str + start, word));
        g_string_append(text, word);
    }
    text->str[start] = g_ascii_toupper(text->str[start]);
}

void Titles_appendJournal(GString *text, Random *random, const double *mix, int32_t journals) {
    const int32_t area =
        Draw_chance(random, GENERAL_SHARE) ? AREAS : Draw_share(random, mix, AREAS);
    /* The lower of two draws, so that journals differ in size. */
    const int32_t one = Random_below(random, journals / (AREAS + 1));
    const int32_t other = Random_below(random, journals / (AREAS + 1));
    g_string_append(text, SERIES[(size_t)(MIN(one, other) + 2 * area) % G_N_ELEMENTS(SERIES)]);
    g_string_append_c(text, ' ');
    g_string_append(text, area == AREAS ? GENERAL_SUBJECT : Subjects_areas[area]);
}
