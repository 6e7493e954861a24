#include "recipe.h"

Recipe Recipe_sample(uint64_t seed) {
    return (Recipe){
        .seed = seed,
        .firstYear = 1991,
        .years = 32,
        .journals = 8,
        .seatsPerSubArea = 110,
        .labSize = 22,
        .talentSpread = 0.55,
        .careerYears = 34,
        .moverTalent = 1.55,
        .moverShare = 1,
        .papers = {130, 175},
        .coauthors = {1.7, 2.4},
        .loyalty = 0.22,
        .coauthorReach = {0, 0, 0, 0.87, 0.128, 0.002},
        .references = {17, 19},
        .referenceSpread = 0.35,
        .appealSpread = 0.4,
        .ignoredShare = 0.08,
        .ageing = 0.66,
        .sources = {0.07, 0.02, 0.36, 0.55},
        .citationReach = {0, 0, 0, 1, 0, 0},
    };
}

Recipe Recipe_scaled(uint64_t seed, double scale) {
    return (Recipe){
        .seed = seed,
        .firstYear = 1975,
        .years = 41,
        .journals = 36,
        .seatsPerSubArea = (int32_t)(23500 * scale),
        .labSize = 80,
        .talentSpread = 1.68,
        .careerYears = 4,
        .moverTalent = 20,
        .moverShare = 0.3,
        .papers = {400 * scale, 3665 * scale},
        .coauthors = {0.45, 1.6},
        .loyalty = 0.5,
        .coauthorReach = {0.35, 0.3, 0.15, 0.1, 0.06, 0.04},
        .references = {3.6, 8.27},
        .referenceSpread = 0.8,
        .appealSpread = 1.35,
        .stars = true,
        .ignoredShare = 0.2,
        .ageing = 0.86,
        .sources = {0.16, 0.27, 0.1, 0.47},
        .citationReach = {0.1, 0.3, 0.4, 0.2, 0, 0},
    };
}

double Recipe_trend(const Recipe *recipe, Trend trend, int32_t year) {
    return trend.first + (trend.last - trend.first) * year / (recipe->years - 1);
}
