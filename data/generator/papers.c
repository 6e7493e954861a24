#include "papers.h"

#include "base/memory.h"
#include "base/order.h"
#include "draw.h"

enum { TEAM_TRIALS = 6, PARTNER_TRIALS = 4, MAX_CONSORTIUM = 28 };

static const double CONSORTIUM_SHARE = 0.003;
static const double LOOK_FURTHER_BACK = 0.7;

typedef struct {
    const Recipe *recipe;
    const Seat *seats;
    Random random;
    int32_t year;
    double *talentTotals; /* running totals over the seats in use this year */
    int32_t *latest;      /* each seat's latest byline, or -1 */
    Papers papers;
    int32_t bylineCount;
    int64_t bylineCapacity;
} Press;

const Byline *Papers_anyByline(const Papers *papers, int32_t paper, Random *random) {
    return Papers_lead(papers, paper) + Random_below(random, Papers_teamSize(papers, paper));
}

int32_t Papers_earlier(const Papers *papers, const Byline *byline, Random *random) {
    if (byline->previous < 0)
        return -1;
    do
        byline = &papers->bylines[byline->previous];
    while (byline->previous >= 0 && Draw_chance(random, LOOK_FURTHER_BACK));
    return byline->paper;
}

static int32_t firstLedFrom(const Papers *papers, int32_t year, int32_t seat) {
    int32_t low = papers->yearStart[year];
    int32_t high = papers->yearStart[year + 1];
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (Papers_lead(papers, middle)->seat < seat)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Range Papers_ledFrom(const Papers *papers, int32_t year, Range seats) {
    return (Range){firstLedFrom(papers, year, seats.begin), firstLedFrom(papers, year, seats.end)};
}

/* Adds a seat's holder to the paper being written, unless they are on it or are not there. */
static bool sign(Press *press, int32_t seat) {
    Papers *papers = &press->papers;
    if (seat < 0 || press->latest[seat] >= papers->bylineStart[papers->count] ||
        !People_isPresent(press->seats, seat, press->year))
        return false;
    Memory_reserve(papers->bylines, press->bylineCapacity, press->bylineCount + 1);
    papers->bylines[press->bylineCount] = (Byline){seat, papers->count, press->latest[seat]};
    press->latest[seat] = press->bylineCount++;
    return true;
}

static bool signOldPartner(Press *press, int32_t leadByline) {
    const Papers *papers = &press->papers;
    for (int32_t i = 0; i < PARTNER_TRIALS; i++) {
        const int32_t earlier =
            Papers_earlier(papers, &papers->bylines[leadByline], &press->random);
        if (earlier >= 0 && sign(press, Papers_anyByline(papers, earlier, &press->random)->seat))
            return true;
    }
    return false;
}

static void addCoauthor(Press *press, int32_t lead) {
    Random *random = &press->random;
    if (Draw_chance(random, press->recipe->loyalty) &&
        signOldPartner(press, press->papers.bylineStart[press->papers.count]))
        return;
    const Reach reach = (Reach)Draw_share(random, press->recipe->coauthorReach, REACHES);
    const Range near = People_around(press->recipe, lead, reach);
    sign(press, Draw_weighted(random, press->talentTotals, near.begin, near.end));
}

static int32_t drawCoauthorCount(Press *press) {
    Random *random = &press->random;
    const double mean = Recipe_trend(press->recipe, press->recipe->coauthors, press->year);
    int32_t count = 0;
    for (int32_t i = 0; i < TEAM_TRIALS; i++)
        count += Draw_chance(random, mean / TEAM_TRIALS);
    if (Draw_chance(random, CONSORTIUM_SHARE)) {
        const int32_t extra = Draw_run(random, 0.85);
        count += MIN(extra, MAX_CONSORTIUM);
    }
    return count;
}

static void writeYear(Press *press) {
    Papers *papers = &press->papers;
    const int32_t seatCount = People_seats(press->recipe);
    for (int32_t seat = 0; seat < seatCount; seat++) {
        const bool present = People_isPresent(press->seats, seat, press->year);
        press->talentTotals[seat + 1] =
            press->talentTotals[seat] + (present ? press->seats[seat].talent : 0);
    }

    const int32_t count = (int32_t)Recipe_trend(press->recipe, press->recipe->papers, press->year);
    g_autofree int32_t *leads = Memory_new(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        leads[i] = Draw_weighted(&press->random, press->talentTotals, 0, seatCount);
    Order_sort(leads, count);

    papers->bylineStart =
        Memory_resize(papers->bylineStart, (size_t)papers->count + count + 1, sizeof(int32_t));
    for (int32_t i = 0; i < count; i++) {
        if (!sign(press, leads[i]))
            continue;
        for (int32_t left = drawCoauthorCount(press); left > 0; left--)
            addCoauthor(press, leads[i]);
        papers->bylineStart[++papers->count] = press->bylineCount;
    }
    papers->yearStart[press->year + 1] = papers->count;
}

Papers Papers_write(const Recipe *recipe, const Seat *seats) {
    g_autofree double *talentTotals = Memory_new0(double, People_seats(recipe) + 1);
    g_autofree int32_t *latest = Memory_filled(People_seats(recipe), -1);
    Press press = {
        .recipe = recipe,
        .seats = seats,
        .random = Random_seeded(recipe->seed, STREAM_PAPERS),
        .talentTotals = talentTotals,
        .latest = latest,
        .papers.yearStart = Memory_new0(int32_t, recipe->years + 1),
        .papers.bylineStart = Memory_new0(int32_t, 1),
    };
    for (; press.year < recipe->years; press.year++)
        writeYear(&press);
    return press.papers;
}

void Papers_clear(Papers *papers) {
    g_free(papers->yearStart);
    g_free(papers->bylineStart);
    g_free(papers->bylines);
}
