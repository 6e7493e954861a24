/* Finding authors by name. */
#include "analysis/lookup.h"
#include "view/parts.h"

enum { SUGGESTIONS = 8, MOST_CHOICES = 40 };

Page *View_search(Scope *scope, const Request *request, GError **error) {
    const char *query = request->query ? request->query : "";
    const Citations *citations = Lookup_citations(scope, error);
    const NameIndex *index = citations && *query ? Lookup_names(scope, error) : NULL;
    if (!citations || (*query && !index))
        return NULL;
    g_auto(Matches) matches = index ? NameIndex_search(index, query) : (Matches){0};
    Page *page = Page_new();
    const int32_t count = index ? matches.count : Scope_corpus(scope)->authorCount;
    page->main = Parts_authors(page, scope, NULL, index ? matches.authors : citations->mostCited,
                               count, request->all, NULL);
    if (count == 0)
        Page_aside(page, "No name is like that.");
    return page;
}

/* Whatever is like the whole query or, failing that, like its longest word. */
static Matches suggest(const NameIndex *index, const char *who) {
    Matches matches = NameIndex_search(index, who);
    g_autofree char *folded = Text_fold(who);
    g_auto(GStrv) words = g_strsplit(folded, " ", 0);
    const char *longest = NULL;
    for (char **word = words; *word; word++)
        longest = !longest || strlen(*word) >= strlen(longest) ? *word : longest;
    if (matches.count > 0 || !longest || g_str_has_prefix(who, "id:"))
        return matches;
    Matches_release(&matches);
    matches = NameIndex_search(index, longest);
    matches.certain = 0;
    return matches;
}

int32_t View_resolve(Scope *scope, const char *who, Page **choices, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const bool byId = g_str_has_prefix(who, "id:");
    const int32_t identified = byId ? Corpus_findAuthor(corpus, who + strlen("id:")) : -1;
    if (byId && identified < 0)
        Error_set(error, ERROR_FAILED, "no author has the id '%s'", who + strlen("id:"));
    const NameIndex *index = byId ? NULL : Lookup_names(scope, error);
    if (!index)
        return identified;
    g_auto(Matches) matches = NameIndex_literal(index, who);
    if (matches.count == 0) {
        Matches_release(&matches);
        matches = suggest(index, who);
    }
    if (matches.certain == 1)
        return matches.authors[0];
    const int32_t shown =
        matches.certain ? MIN(matches.certain, MOST_CHOICES) : MIN(matches.count, SUGGESTIONS);
    if (shown > 0) {
        *choices = Page_new();
        Parts_authors(*choices, scope, NULL, matches.authors, shown, true, NULL);
    }
    if (matches.certain)
        Error_set(error, ERROR_FAILED, "%s match '%s'; ask for one of %s by id",
                  Text_counted(matches.certain, "author"), who,
                  shown < matches.certain ? "them, such as these most cited," : "these");
    else
        Error_set(error, ERROR_FAILED, "no author is called '%s'%s", who,
                  shown ? "; the nearest are these" : "");
    return -1;
}
