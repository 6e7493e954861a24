#include "citations.h"

#include "base/memory.h"
#include "draw.h"

#include <math.h>

enum { ANY_AREA = AREAS };

typedef struct {
    const Recipe *recipe;
    const Papers *papers;
    Random random;
    double *appealTotals[AREAS + 1]; /* running totals over the papers, for readers of each area */
    Citations citations;
    int64_t capacity;
} Library;

/* With stars, talent counts for more, and is multiplied by a draw of Pareto's law with index 2. */
static double fameOf(const Recipe *recipe, const Seat *seat) {
    Random random = Draw_itemStream(recipe->seed, STREAM_FAME, seat->person);
    return recipe->stars ? seat->talent / sqrt(1 - Random_unit(&random)) : sqrt(seat->talent);
}

static void weighPapers(Library *library, const Seat *seats) {
    const Papers *papers = library->papers;
    for (int32_t area = 0; area <= ANY_AREA; area++)
        library->appealTotals[area] = Memory_new0(double, papers->count + 1);
    for (int32_t paper = 0; paper < papers->count; paper++) {
        const Seat *lead = &seats[Papers_lead(papers, paper)->seat];
        double appeal = Draw_skewed(&library->random, library->recipe->appealSpread) *
                        fameOf(library->recipe, lead);
        if (Draw_chance(&library->random, library->recipe->ignoredShare))
            appeal = 0;
        for (int32_t area = 0; area <= ANY_AREA; area++) {
            double *totals = library->appealTotals[area];
            totals[paper + 1] = totals[paper] + appeal * (area == ANY_AREA ? 1 : lead->mix[area]);
        }
    }
}

/* An earlier paper by one of this one's authors, or -1. */
static int32_t ownPaper(Library *library, int32_t paper) {
    const Byline *byline = Papers_anyByline(library->papers, paper, &library->random);
    return Papers_earlier(library->papers, byline, &library->random);
}

static int32_t habitualPaper(Library *library, int32_t paper) {
    const int32_t own = ownPaper(library, paper);
    if (own < 0)
        return -1;
    const int64_t *start = &library->citations.start[own];
    const int32_t count = (int32_t)(start[1] - start[0]);
    return count ? library->citations.cited[start[0] + Random_below(&library->random, count)] : -1;
}

/* The year of a cited paper, or -1 if it comes before the records. */
static int32_t citedYear(Library *library, int32_t year) {
    int32_t age = Draw_run(&library->random, library->recipe->ageing);
    age += Draw_run(&library->random, library->recipe->ageing);
    return MAX(year - age, -1);
}

/* The paper that one reference cites, or -1 if it lies outside the records. */
static int32_t drawReference(Library *library, int32_t paper, int32_t year, int32_t area) {
    const Recipe *recipe = library->recipe;
    const Papers *papers = library->papers;
    Random *random = &library->random;
    const Source source = (Source)Draw_share(random, recipe->sources, SOURCES);
    if (source == SOURCE_OWN)
        return ownPaper(library, paper);
    if (source == SOURCE_HABIT)
        return habitualPaper(library, paper);

    const int32_t then = citedYear(library, year);
    if (then < 0)
        return -1;
    if (source == SOURCE_AREA)
        return Draw_weighted(random, library->appealTotals[area], papers->yearStart[then],
                             papers->yearStart[then + 1]);
    const Reach reach = (Reach)Draw_share(random, recipe->citationReach, REACHES);
    const Range near = Papers_ledFrom(
        papers, then, People_around(recipe, Papers_lead(papers, paper)->seat, reach));
    return Draw_weighted(random, library->appealTotals[ANY_AREA], near.begin, near.end);
}

static void addReference(Library *library, int32_t paper, int32_t cited) {
    Citations *citations = &library->citations;
    if (cited < 0 || cited == paper)
        return;
    int64_t *end = &citations->start[paper + 1];
    for (int64_t i = citations->start[paper]; i < *end; i++)
        if (citations->cited[i] == cited)
            return;
    Memory_reserve(citations->cited, library->capacity, *end + 1);
    citations->cited[(*end)++] = cited;
}

Citations Citations_make(const Recipe *recipe, const Seat *seats, const Papers *papers) {
    Library library = {
        .recipe = recipe,
        .papers = papers,
        .random = Random_seeded(recipe->seed, STREAM_CITATIONS),
        .citations.start = Memory_new0(int64_t, papers->count + 1),
    };
    weighPapers(&library, seats);
    for (int32_t year = 0; year < recipe->years; year++) {
        const double median = Recipe_trend(recipe, recipe->references, year);
        for (int32_t paper = papers->yearStart[year]; paper < papers->yearStart[year + 1];
             paper++) {
            const Seat *lead = &seats[Papers_lead(papers, paper)->seat];
            const int32_t area = Draw_share(&library.random, lead->mix, AREAS);
            const int32_t count =
                (int32_t)(median * Draw_skewed(&library.random, recipe->referenceSpread));
            library.citations.start[paper + 1] = library.citations.start[paper];
            for (int32_t i = 0; i < count; i++)
                addReference(&library, paper, drawReference(&library, paper, year, area));
        }
    }
    for (int32_t area = 0; area <= ANY_AREA; area++)
        g_free(library.appealTotals[area]);
    return library.citations;
}

void Citations_clear(Citations *citations) {
    g_free(citations->start);
    g_free(citations->cited);
}
