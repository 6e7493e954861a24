#include "corpus/words.h"

#include "base/fatal.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"

#include <libstemmer.h>

enum { PIECES = 16, LONGEST_WORD = 40 };

/* English function words, and words that papers on any subject use of themselves. */
static const char STOP_WORDS[] =
    "about above across after again against all along also although always among an analyses "
    "analysis and "
    "another any application applications applied approach approaches are around article as at "
    "author "
    "authors based be because been before being below between beyond book both but by can cannot "
    "case "
    "certain comment comments concerning copyright correction corrigendum could did discussion do "
    "does done "
    "due during each editor editorial either elsevier erratum et etc even few findings for from "
    "further "
    "given had has have having he her here his how however ieee if ii iii in including into "
    "introduction "
    "is it its itself iv just letter ltd made make many may method methods might more most much "
    "must my "
    "new no non nor not note notes novel now obtained of off often on once one only onto or other "
    "others "
    "our out over paper per pp present presented presents problem problems propose proposed "
    "provide "
    "provides rather rejoinder remark remarks reply research reserved result results revisited "
    "rights "
    "same several shall she should show shown shows since so some springer studies study such than "
    "that "
    "the their them then there therefore these they this those three through thus to too toward "
    "towards "
    "two under until up upon us use used uses using various versus very via vol vs was we well "
    "were what "
    "when where whether which while who whose why will with within without would yet you your";

/* A run of papers, read with a vocabulary of its own. */
typedef struct {
    StringSet *forms;
    int32_t *tokens;
    int64_t count;
    int64_t capacity;
} Piece;

typedef struct {
    const Corpus *corpus;
    bool abstracts;
    int64_t grain;
    int64_t *lengths; /* by paper */
    Piece pieces[PIECES];
} Reading;

static void addToken(Piece *piece, int32_t token) {
    Memory_reserve(piece->tokens, piece->capacity, piece->count + 1);
    piece->tokens[piece->count++] = token;
}

/* Exports leave markup such as <sub> or <jats:p> in their texts. */
static const char *skipTag(const char *text) {
    const char *end = g_ascii_isalpha(text[1]) || text[1] == '/' ? strpbrk(text + 1, "<>") : NULL;
    return end && *end == '>' ? end : text;
}

static void readText(Piece *piece, const char *text, GString *folded) {
    while (text && *text) {
        const size_t length = strcspn(text, ".,:;?!()<");
        Text_appendFolded(g_string_truncate(folded, 0), text, length);
        text = text[length] == '<' ? skipTag(text + length) : text + length;
        text += *text != '\0';

        for (const char *word = folded->str, *end; *word; word = end + (*end != '\0')) {
            end = strchrnul(word, ' ');
            addToken(piece, StringSet_add(piece->forms, word, (size_t)(end - word)));
        }
        addToken(piece, WORD_GAP);
    }
}

static void readPapers(void *context, int64_t begin, int64_t end, int32_t worker G_GNUC_UNUSED) {
    Reading *reading = context;
    const Corpus *corpus = reading->corpus;
    Piece piece = {StringSet_new(), NULL, 0, 0};

    g_autoptr(GString) folded = g_string_new(NULL);
    for (int32_t paper = (int32_t)begin; paper < end; paper++) {
        const int64_t before = piece.count;
        readText(&piece, Corpus_text(corpus->title, paper), folded);
        if (reading->abstracts) {
            readText(&piece, Corpus_text(corpus->keywords, paper), folded);
            readText(&piece, Corpus_text(corpus->abstract, paper), folded);
        }
        reading->lengths[paper] = piece.count - before;
    }
    reading->pieces[begin / reading->grain] = piece;
}

/* Joins the pieces, with the tokens renumbered as the forms of the whole. */
static void joinPieces(Reading *reading, Words *words) {
    Graph *text = words->ofPaper;
    for (int32_t paper = 0; paper < text->size; paper++)
        text->start[paper + 1] += text->start[paper];
    text->target = Memory_resize(text->target, (size_t)Graph_entries(text), sizeof(int32_t));
    int32_t *out = text->target;
    for (Piece *piece = reading->pieces; piece < reading->pieces + PIECES; piece++) {
        const int32_t forms = piece->forms ? StringSet_count(piece->forms) : 0;
        g_autofree int32_t *renamed = Memory_filled(forms + 1, WORD_GAP);
        for (int32_t i = 0; i < forms; i++) {
            const char *form = StringSet_get(piece->forms, i);
            renamed[i + 1] = StringSet_add(words->forms, form, strlen(form));
        }
        for (int64_t i = 0; i < piece->count; i++)
            *out++ = renamed[piece->tokens[i] + 1];
        StringSet_free(piece->forms);
        g_free(piece->tokens);
    }
}

static bool isWord(const char *form) {
    const size_t length = strlen(form);
    return length >= 2 && length <= LONGEST_WORD && form[strspn(form, "0123456789")] &&
           (length > 2 || g_ascii_isdigit(form[0]));
}

/* Replaces forms by stems. The forms before `stopWords` are gaps. */
static void stemForms(Words *words, int32_t stopWords) {
    const int32_t forms = StringSet_count(words->forms);
    Graph *text = words->ofPaper;
    const int64_t tokens = Graph_entries(text);
    g_autofree int32_t *uses = Memory_new0(int32_t, forms + 1);
    for (int64_t at = 0; at < tokens; at++)
        uses[text->target[at] + 1]++;
    struct sb_stemmer *stemmer = sb_stemmer_new("english", "UTF_8");
    g_autoptr(StringSet) stems = StringSet_new();
    g_autofree int32_t *stemOf = Memory_filled(forms + 1, WORD_GAP);
    g_autofree int32_t *mostUses = Memory_new0(int32_t, forms);
    words->spelling = Memory_new0(const char *, forms);
    for (int32_t i = stopWords; i < forms; i++) {
        const char *form = StringSet_get(words->forms, i);
        if (!isWord(form))
            continue;
        const sb_symbol *bytes =
            stemmer ? sb_stemmer_stem(stemmer, (const sb_symbol *)form, (int)strlen(form)) : NULL;
        if (!bytes)
            Fatal_exit(FATAL_NO_MEMORY);
        const int32_t stem = stemOf[i + 1] =
            StringSet_add(stems, (const char *)bytes, (size_t)sb_stemmer_length(stemmer));
        if (uses[i + 1] > mostUses[stem] ||
            (uses[i + 1] == mostUses[stem] && g_strcmp0(form, words->spelling[stem]) < 0)) {
            mostUses[stem] = uses[i + 1];
            words->spelling[stem] = form;
        }
    }
    sb_stemmer_delete(stemmer);
    text->columns = words->count = StringSet_count(stems);
    words->formAt = text->target;
    text->target = Memory_new(int32_t, tokens);
    for (int64_t at = 0; at < tokens; at++)
        text->target[at] = stemOf[words->formAt[at] + 1];
}

Words *Words_read(const Corpus *corpus, bool abstracts, Progress *progress) {
    Words *words = Memory_new0(Words, 1);
    words->forms = StringSet_new();
    words->ofPaper = Graph_new(corpus->paperCount, 0, 0);
    g_auto(GStrv) stopWords = g_strsplit(STOP_WORDS, " ", 0);
    for (char **word = stopWords; *word; word++)
        StringSet_add(words->forms, *word, strlen(*word));
    const int32_t stopCount = StringSet_count(words->forms);
    Reading reading = {.corpus = corpus,
                       .abstracts = abstracts,
                       .grain = corpus->paperCount / PIECES + 1,
                       .lengths = words->ofPaper->start + 1};
    Progress_begin(progress, NULL, corpus->paperCount);
    Parallel_for(corpus->paperCount, reading.grain, readPapers, &reading, progress);
    joinPieces(&reading, words);
    stemForms(words, stopCount);
    return words;
}

void Words_free(Words *words) {
    Graph_free(words->ofPaper);
    StringSet_free(words->forms);
    g_free(words->spelling);
    g_free(words->formAt);
    g_free(words);
}
