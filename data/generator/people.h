/* The field's people: their careers, interests and moves.
 *
 * They sit in one row of seats, ordered so that every lab, school, region, sub-area and community
 * is a range of it. A mover holds a second seat, in the sub-area that they move to. */
#pragma once

#include "recipe.h"
#include "subjects.h"

#include <stdbool.h>

typedef struct {
    double mix[AREAS];
    double talent;  /* how much the holder writes in a year, relative to others */
    int32_t person; /* the holder's home seat, which stands for them */
    int32_t away;   /* a mover's second seat, else -1 */
    int16_t first;  /* the career, in years counted from 0 */
    int16_t last;
    int16_t leaves;  /* a mover's first year away */
    int16_t returns; /* their first year back, which for a lasting move is after `last` */
} Seat;

typedef struct {
    int32_t begin;
    int32_t end;
} Range;

int32_t People_seats(const Recipe *recipe);

/* Release with g_free. */
Seat *People_new(const Recipe *recipe);

/* Whether its holder works from this seat in that year. */
bool People_isPresent(const Seat *seats, int32_t seat, int32_t year);

int32_t People_subArea(const Recipe *recipe, int32_t seat);

/* The seats within reach of one. */
Range People_around(const Recipe *recipe, int32_t seat, Reach reach);
