#include "names.h"

#include "draw.h"

static const double NAMESAKE_SHARE = 0.006;
static const double WIDE_SHARE = 0.012;
static const double INITIAL_SHARE = 0.25;
static const double HYPHEN_SHARE = 0.04;

static const char *const GIVEN_STARTS[] = {
    "Ab",  "Ald", "Am",  "Ans", "Bel", "Bren", "Cal", "Cor", "Dav", "Dor",  "Ed",  "Elv",
    "Él",  "Fen", "Fil", "Gal", "Hal", "Hes",  "Id",  "Ils", "Jor", "Jun",  "Kes", "Kir",
    "Lis", "Lum", "Mav", "Mir", "Nel", "Nor",  "Od",  "Orl", "Pel", "Quil", "Ren", "Ros",
    "Sab", "Søl", "Tam", "Tev", "Ul",  "Ves",  "Wil", "Xan", "Yar", "Zev"};
static const char *const GIVEN_ENDS[] = {"a",   "ane", "ara", "ek",   "en", "eth", "ia",  "ian",
                                         "ika", "im",  "in",  "io",   "is", "o",   "olt", "ora",
                                         "une", "ys",  "ïs",  "ette", "ou", "ar"};
static const char *const FAMILY_STARTS[] = {
    "Ambr",  "Arv",   "Åsk",  "Balv", "Bexl", "Brind", "Carv",  "Chand", "Čern", "Dask",  "Delv",
    "Drov",  "Elsk",  "Emb",  "Falk", "Fenw", "Frosk", "Garv",  "Glim",  "Grüv", "Halm",  "Hesp",
    "Ilv",   "Ishm",  "Jask", "Jelv", "Kalv", "Kemb",  "Kresk", "Lant",  "Lorv", "Łusk",  "Marv",
    "Melk",  "Mosk",  "Nadr", "Nemb", "Nyst", "Okl",   "Olv",   "Ørm",   "Pask", "Pemb",  "Plov",
    "Quarn", "Quend", "Rask", "Rilv", "Rond", "Selv",  "Skarn", "Sov",   "Talv", "Thess", "Trem",
    "Ulm",   "Umb",   "Vand", "Vesk", "Wend", "Wisk",  "Xand",  "Yarv",  "Yelm", "Zand",  "Zolv"};
static const char *const FAMILY_MIDDLES[] = {"",   "",   "",   "",   "",   "ab", "ad",
                                             "al", "am", "ar", "el", "en", "er", "id",
                                             "il", "im", "ol", "om", "or", "ul", "un"};
static const char *const FAMILY_ENDS[] = {
    "ack",    "aine", "aki", "ander", "ano", "ard",  "ash",   "ath", "áry", "eby",
    "eck",    "ell",  "emi", "endo",  "esk", "eth",  "etti",  "ez",  "ick", "ine",
    "ington", "ira",  "ish", "ock",   "oni", "ope",  "orne",  "oth", "ova", "ow",
    "öld",    "uld",  "umi", "und",   "uru", "wick", "worth", "ley", "iño", "é"};

/* Words for weather and plants, paired into family names that nobody bears. */
static const char *const WIDE_FAMILY_STARTS[] = {"霧", "霞", "苔", "凪", "朧", "雹"};
static const char *const WIDE_FAMILY_ENDS[] = {"灯", "凧", "歯", "繭", "帆", "蕾"};
static const char *const WIDE_GIVEN[] = {"澄", "遥", "環", "雫", "紡",
                                         "暦", "螢", "櫂", "穂", "燈"};

static void appendWide(GString *text, Random *random) {
    g_string_append(text, Draw_from(random, WIDE_FAMILY_STARTS));
    g_string_append(text, Draw_from(random, WIDE_FAMILY_ENDS));
    g_string_append_c(text, ' ');
    g_string_append(text, Draw_from(random, WIDE_GIVEN));
    g_string_append(text, Draw_from(random, WIDE_GIVEN));
}

static void appendFamily(GString *text, Random *random) {
    g_string_append(text, Draw_from(random, FAMILY_STARTS));
    g_string_append(text, Draw_from(random, FAMILY_MIDDLES));
    g_string_append(text, Draw_from(random, FAMILY_ENDS));
}

void Names_append(GString *text, uint64_t seed, int32_t id) {
    Random random = Draw_itemStream(seed, STREAM_NAMES, id);
    if (id > 1 && Draw_chance(&random, NAMESAKE_SHARE)) {
        Names_append(text, seed, Draw_between(&random, 1, id - 1));
        return;
    }
    if (Draw_chance(&random, WIDE_SHARE)) {
        appendWide(text, &random);
        return;
    }
    g_string_append(text, Draw_from(&random, GIVEN_STARTS));
    g_string_append(text, Draw_from(&random, GIVEN_ENDS));
    if (Draw_chance(&random, INITIAL_SHARE))
        g_string_append_printf(text, " %c.", Draw_between(&random, 'A', 'W'));
    g_string_append_c(text, ' ');
    appendFamily(text, &random);
    if (Draw_chance(&random, HYPHEN_SHARE)) {
        g_string_append_c(text, '-');
        appendFamily(text, &random);
    }
}
