/* Topics, and the centred interests of authors and groups. */
#include "analysis/topics.h"

#include "analysis/lookup.h"
#include "base/memory.h"
#include "base/order.h"
#include "view/parts.h"

enum { LEANINGS = 2, MOST_PLOTTED = 8, LEADING_AUTHORS = 200 };

typedef struct {
    const char *kind;
    const char *id;
    const char *label;
    Ref ref;
    double interests[NNLS_MAX_SIZE];
} Interested;

void Parts_interestField(Page *page, Scope *scope, const int32_t *authors, int32_t count) {
    GError *reason = NULL;
    const Topics *topics = Topics_get(scope, &reason);
    double interests[NNLS_MAX_SIZE];
    if (topics && !Topics_interests(topics, Scope_corpus(scope), authors, count, interests))
        Error_set(&reason, ERROR_UNSUPPORTED, "no paper uses a word of the topics");
    if (reason || !topics) {
        Page_reason(page, "Topics", &reason);
        return;
    }
    g_autofree int32_t *order = Order_falling(interests, topics->k);
    for (int32_t i = 0; i < LEANINGS && (i == 0 || interests[order[i]] >= 0.005); i++)
        Page_field(page, i ? "" : "Topics", Ref_to(REF_TOPIC, order[i]), "%+.0f points on %s",
                   100 * interests[order[i]], Parts_firstTerms(page, topics->words[order[i]]));
    Table *table = Page_table(page, "interests",
                              COLUMNS(COLUMN("topic", NULL, LABEL), COLUMN("words", NULL, TEXT),
                                      COLUMN("interest", NULL, REAL)));
    for (int32_t topic = 0; topic < topics->k; topic++) {
        Table_row(table, NO_REF);
        Table_number(table, topic + 1);
        Table_text(table, topics->words[topic]);
        Table_number(table, interests[topic]);
    }
}

/* Appends the groups of a family. Of the tree, `firstLayer` takes only the root's children. */
static bool listGroups(Page *page, Scope *scope, GroupFamily family, bool firstLayer, GArray *list,
                       GError **error) {
    const Tree *tree = family == OF_NODES ? Tree_get(scope, error) : NULL;
    const Map *map = family == OF_NODES ? NULL : Map_get(scope, error);
    const int32_t count = tree                 ? tree->count
                          : !map               ? 0
                          : family == OF_AREAS ? map->areaCount
                                               : map->k;
    for (int32_t i = 0; i < count; i++) {
        if (tree && firstLayer && tree->nodes[i]->depth != (tree->count > 1))
            continue;
        Interested entry = tree
                               ? (Interested){"community",
                                              tree->nodes[i]->name,
                                              Parts_nodeLabel(scope, tree->nodes[i]),
                                              Ref_to(REF_MEMBERS, i),
                                              {0}}
                               : (Interested){family == OF_AREAS ? "cluster" : "vertex",
                                              Page_keep(page, "%d", i + 1),
                                              Parts_mapLabel(page, scope, map, family, i),
                                              Ref_to(family == OF_AREAS ? REF_AREA : REF_VERTEX, i),
                                              {0}};
        const Group *group = Parts_group(scope, entry.ref, NULL);
        Topics_interests(Topics_get(scope, NULL), Scope_corpus(scope), group->members, group->size,
                         entry.interests);
        g_array_append_val(list, entry);
    }
    return count > 0;
}

/* A column of bars for each group, and a row for each topic. */
static void addFigure(Page *page, const Topics *topics, const GArray *groups) {
    Figure *figure = Page_figure(page, NULL, topics->k + 3);
    const int32_t count = MIN((int32_t)groups->len, MOST_PLOTTED);
    double widest = 1e-9;
    ARRAY_EACH (Interested, group, groups)
        for (int32_t topic = 0; topic < topics->k; topic++)
            widest = fmax(widest, fabs(group->interests[topic]));
    figure->title = Page_keep(
        page, "Centred topic interests; the longest bar is %.0f percentage points", 100 * widest);
    for (int32_t topic = 0; topic < topics->k; topic++)
        Figure_label(figure, -0.45 * count - 0.5, -topic,
                     Parts_firstTerms(page, topics->words[topic]), LABEL_AFTER, INK_PLAIN);
    for (int32_t i = 0; i < count; i++) {
        const Interested *group = &g_array_index(groups, Interested, i);
        Figure_label(figure, i, 1, count > 4 ? group->id : group->label, LABEL_ON, INK_STRONG);
        Figure_line(figure, (Line){i, 0.5, i, 0.5 - topics->k, STROKE_HAIR, INK_PLAIN});
        for (int32_t topic = 0; topic < topics->k && !isnan(group->interests[0]); topic++) {
            const double end = i + 0.48 * group->interests[topic] / widest;
            Figure_shape(figure,
                         (Shape){end > i ? SHAPE_BOX : SHAPE_BAND, fmin(i, end), fmax(i, end),
                                 -topic - 0.35, -topic + 0.35, 0, 1, Ink_ofGroup(end < i)});
        }
    }
    Figure_include(figure, -0.45 * count - 0.5, 1.5);
    Figure_include(figure, count - 0.5, 0.5 - topics->k);
    Figure_explain(figure, LEGEND_SHAPE, SHAPE_BOX, Ink_ofGroup(0), "more than the field");
    Figure_explain(figure, LEGEND_SHAPE, SHAPE_BAND, Ink_ofGroup(1), "less");
}

static Table *addInterests(Page *page, const Topics *topics, const GArray *groups) {
    Table *table = Page_table(page, NULL,
                              COLUMNS(COLUMN("kind", NULL, TEXT), COLUMN("id", "No.", TEXT),
                                      COLUMN("label", "Label", TEXT)));
    for (int32_t topic = 1; topic <= topics->k; topic++)
        Table_addColumns(table, COLUMNS(COLUMN(Table_keep(table, "t%d", topic), NULL, REAL),
                                        COLUMN(NULL, Table_keep(table, "%d", topic), LABEL)));
    ARRAY_EACH (Interested, group, groups) {
        Table_row(table, group->ref);
        Table_text(table, group->kind);
        Table_text(table, group->id);
        Table_text(table, group->label);
        for (int32_t topic = 0; topic < topics->k; topic++) {
            Table_number(table, group->interests[topic]);
            Table_number(table, round(100 * group->interests[topic]));
        }
    }
    return table;
}

static void addAuthors(const Corpus *corpus, const Topics *topics, GArray *list) {
    for (int32_t author = 0; author < corpus->authorCount; author++) {
        Interested entry = {"author",
                            corpus->authorId[author],
                            corpus->authorName[author],
                            Ref_to(REF_AUTHOR, author),
                            {0}};
        if (Topics_interests(topics, corpus, &author, 1, entry.interests))
            g_array_append_val(list, entry);
    }
}

Page *View_interests(Scope *scope, const Request *request, GError **error) {
    View_prepare(scope, NEEDS_TOPICS | NEEDS_MAP | NEEDS_TREE);
    const Topics *topics = Topics_get(scope, error);
    if (!topics)
        return NULL;
    g_autoptr(Page) page = Page_new();
    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(Interested));
    if (request->parts == PART_FIGURE) {
        if (!listGroups(page, scope, (GroupFamily)request->variant, true, groups, error))
            return NULL;
        addFigure(page, topics, groups);
        return g_steal_pointer(&page);
    }
    for (GroupFamily family = OF_VERTICES; family <= OF_NODES; family++)
        listGroups(page, scope, family, false, groups, NULL);
    if (request->all)
        addAuthors(Scope_corpus(scope), topics, groups);
    Page_heading(page, "Centred interests by topic, in percentage points");
    page->main = addInterests(page, topics, groups);
    return g_steal_pointer(&page);
}

Page *View_topics(Scope *scope, const Request *request, GError **error) {
    View_prepare(scope, NEEDS_TOPICS | NEEDS_MAP | NEEDS_TREE);
    const Topics *topics = Topics_get(scope, error);
    if (!topics)
        return NULL;
    Page *page = Page_new();
    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(Interested));
    if (!listGroups(page, scope, OF_VERTICES, true, groups, NULL))
        listGroups(page, scope, OF_NODES, true, groups, NULL);
    Page_heading(page, "%d topics of %s, from %s", topics->k,
                 Text_counted(topics->vocabulary, "word"),
                 topics->fromAbstracts ? "the abstracts" : "each author's titles");
    Table *table = Page_mainTable(page, COLUMNS(COLUMN("topic", "No.", LABEL),
                                                COLUMN("share", "Share", PERCENT),
                                                COLUMN("words", "Words", TEXT)));
    if ((request->parts & PART_FIGURE) && groups->len > 0)
        addFigure(page, topics, groups);
    if (listGroups(page, scope, OF_AREAS, true, groups, NULL) && !(request->parts & PART_DATA)) {
        Page_heading(page, "Centred interests of the areas, in percentage points");
        addInterests(page, topics, groups);
    }
    ARRAY_EACH (Interested, group, groups)
        Table_addColumn(
            table, (Column)COLUMN(Table_keep(table, "%s_%s", group->kind, group->id), NULL, REAL));
    for (int32_t topic = 0; topic < topics->k; topic++) {
        Table_row(table, Ref_to(REF_TOPIC, topic));
        Table_number(table, topic + 1);
        Table_number(table, topics->mean[topic]);
        Table_text(table, topics->words[topic]);
        ARRAY_EACH (Interested, group, groups)
            Table_number(table, group->interests[topic]);
    }
    return page;
}

Page *View_topic(Scope *scope, const Request *request, GError **error) {
    const Corpus *corpus = Scope_corpus(scope);
    const Topics *topics = Lookup_citations(scope, error) ? Topics_get(scope, error) : NULL;
    const int32_t topic = request->subject.id;
    if (!topics || topic >= topics->k)
        return topics ? Error_null(error, ERROR_FAILED, "this is no topic of the present study")
                      : NULL;
    g_autofree double *written = Memory_new0(double, corpus->authorCount);
    for (int32_t paper = 0; paper < corpus->paperCount; paper++) {
        const double weight = topics->weights[(int64_t)paper * topics->k + topic];
        if (weight > 0)
            GRAPH_EACH (author, corpus->authorsOf, paper)
                written[author] += weight;
    }
    g_autofree int32_t *order = Order_falling(written, corpus->authorCount);
    Page *page = Page_new();
    Page_heading(page, "Topic %d: %s", topic + 1, topics->words[topic]);
    Page_note(page, "The authors who wrote most on it:");
    page->main = Parts_authors(page, scope, NULL, order, MIN(corpus->authorCount, LEADING_AUTHORS),
                               false, NULL);
    return page;
}
