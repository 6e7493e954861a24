#include "people.h"

#include "base/memory.h"
#include "draw.h"

#include <math.h>

enum { LABS_PER_SCHOOL = 6, SCHOOLS_PER_REGION = 8 };

static const double MAX_BLEND = 0.2;
static const double MAX_MOVE_OVERLAP = 0.25;
static const double PASSING_SHARE = 0.45;

int32_t People_seats(const Recipe *recipe) {
    return SUB_AREAS * recipe->seatsPerSubArea;
}

int32_t People_subArea(const Recipe *recipe, int32_t seat) {
    return seat / recipe->seatsPerSubArea;
}

bool People_isPresent(const Seat *seats, int32_t seat, int32_t year) {
    const Seat *home = &seats[seats[seat].person];
    const bool away = home->away >= 0 && year >= home->leaves && year < home->returns;
    return year >= home->first && year <= home->last && away == (seat == home->away);
}

static Range block(Range within, int32_t seat, int32_t size) {
    const int32_t begin = seat - (seat - within.begin) % size;
    return (Range){begin, MIN(begin + size, within.end)};
}

Range People_around(const Recipe *recipe, int32_t seat, Reach reach) {
    const Range field = {0, People_seats(recipe)};
    const int32_t sizes[REACHES] = {
        [REACH_LAB] = recipe->labSize,
        [REACH_SCHOOL] = recipe->labSize * LABS_PER_SCHOOL,
        [REACH_REGION] = recipe->labSize * LABS_PER_SCHOOL * SCHOOLS_PER_REGION,
        [REACH_SUB_AREA] = recipe->seatsPerSubArea,
        [REACH_COMMUNITY] = recipe->seatsPerSubArea * SUB_AREAS_PER_COMMUNITY,
        [REACH_FIELD] = field.end,
    };
    const Range within = reach < REACH_SUB_AREA ? block(field, seat, sizes[REACH_SUB_AREA]) : field;
    return block(within, seat, sizes[reach]);
}

static Seat newSeat(const Recipe *recipe, Random *random, int32_t number) {
    Seat seat = {.person = number, .away = -1};

    /* A side interest fills the space between the sub-areas. */
    const double *own = Subjects_subAreas[People_subArea(recipe, number)].mix;
    const double *side = Draw_from(random, Subjects_subAreas).mix;
    const double blend = MAX_BLEND * Random_unit(random);
    for (int32_t area = 0; area < AREAS; area++)
        seat.mix[area] = (1 - blend) * own[area] + blend * side[area];

    /* IEEE 754 fixes the rounding of a square root, unlike that of a power. */
    seat.talent = Draw_skewed(random, recipe->talentSpread);
    const double span = recipe->careerYears * sqrt(seat.talent) * (0.5 + Random_unit(random));
    const int32_t length = (int32_t)MIN(span, 50);

    /* People arrive in step with the papers; some careers began before the records do. */
    int32_t middle;
    do
        middle = Random_below(random, recipe->years);
    while (
        !Draw_chance(random, Recipe_trend(recipe, recipe->papers, middle) / recipe->papers.last));
    const int32_t first = middle - Random_below(random, length + 1);
    seat.first = (int16_t)MAX(first, 0);
    seat.last = (int16_t)MIN(first + length, recipe->years - 1);
    return seat;
}

/* The share of their interests that two mixes have in common. */
static double overlap(const double *one, const double *other) {
    double sum = 0;
    for (int32_t area = 0; area < AREAS; area++)
        sum += MIN(one[area], other[area]);
    return sum;
}

/* The second seat is taken from someone with other interests, who then never appears. */
static void plantMove(const Recipe *recipe, Random *random, Seat *seats, int32_t person) {
    const int32_t away = Random_below(random, People_seats(recipe));
    if (overlap(seats[person].mix, seats[away].mix) > MAX_MOVE_OVERLAP ||
        seats[away].person != away || seats[away].away >= 0)
        return;

    /* Citations lag, so a move shows only if years of work come before and after it. */
    Seat *home = &seats[person];
    const int32_t length = home->last - home->first + 1;
    const bool passing = Draw_chance(random, PASSING_SHARE);
    const int32_t percent = passing ? Draw_between(random, 30, 38) : Draw_between(random, 35, 60);
    home->away = away;
    home->leaves = (int16_t)(home->first + length * percent / 100);
    home->returns = (int16_t)(passing ? home->leaves + length * 3 / 10 : home->last + 1);
    seats[away].person = person;
    seats[away].talent = home->talent;
}

Seat *People_new(const Recipe *recipe) {
    Random random = Random_seeded(recipe->seed, STREAM_PEOPLE);
    const int32_t count = People_seats(recipe);
    Seat *seats = Memory_new0(Seat, count);
    for (int32_t i = 0; i < count; i++)
        seats[i] = newSeat(recipe, &random, i);
    for (int32_t i = 0; i < count; i++) {
        const Seat *seat = &seats[i];
        const bool established = seat->person == i && seat->talent >= recipe->moverTalent &&
                                 seat->last - seat->first >= recipe->years * 2 / 3;
        if (established && Draw_chance(&random, recipe->moverShare))
            plantMove(recipe, &random, seats, i);
    }
    return seats;
}
