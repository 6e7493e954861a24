/* Histograms and scatter plots of a ranking. */
#include "base/memory.h"
#include "base/order.h"
#include "view/parts.h"

enum { BINS = 20, HISTOGRAM_ROWS = 14, SCATTER_ROWS = 24, EXTREMES = 12 };

typedef struct {
    Page *page;
    Scope *scope;
    const Request *request;
    const Table *ranking;
    double *x; /* by row; NaN leaves the row out */
    double *y;
} Plot;

static void takeColumn(const Table *table, const char *key, bool logarithmic, double *values) {
    const int32_t column = Table_findColumn(table, key);
    for (int32_t row = 0; row < table->rows; row++) {
        const double value = Table_cell(table, row, column).number;
        values[row] = logarithmic ? log10(value) : value;
    }
}

static void pointOutAuthors(const Plot *plot, Figure *figure) {
    int32_t count;
    g_autofree int32_t *authors = Request_pointedOut(plot->request, &count);
    for (int32_t i = 0; i < count; i++)
        for (int32_t row = 0; row < plot->ranking->rows; row++)
            if (plot->ranking->refs[row].id == authors[i] && !isnan(plot->x[row] + plot->y[row]))
                Parts_pointOut(figure, Scope_corpus(plot->scope), plot->request, authors[i],
                               plot->x[row], plot->y[row]);
}

static void nameRow(const Plot *plot, Figure *figure, int32_t row) {
    if (!isnan(plot->x[row] + plot->y[row]))
        Figure_name(figure, plot->x[row], plot->y[row],
                    Scope_corpus(plot->scope)->authorName[plot->ranking->refs[row].id]);
}

static void addHistogram(const Plot *plot, bool ofSizes) {
    const char *name = Measure_name(plot->request->measure);
    const int32_t rows = plot->ranking->rows;
    Figure *figure =
        Page_figure(plot->page,
                    Page_keep(plot->page,
                              ofSizes ? "Number of %ss"
                                      : "SgnQ p-values of %s networks; a small one means diverse",
                              name),
                    HISTOGRAM_ROWS);
    takeColumn(plot->ranking, ofSizes ? "size" : "p_value", ofSizes, plot->x);
    Figure_include(figure, ofSizes ? NAN : 0, 0);
    Figure_include(figure, ofSizes ? NAN : 1, 1);
    for (int32_t row = 0; ofSizes && row < rows; row++)
        Figure_include(figure, plot->x[row], 0);
    Figure_pad(figure, 0, 0);
    const double step = (figure->x.max - figure->x.min) / BINS;
    g_autofree int32_t *binOf = Memory_new(int32_t, rows);
    int32_t counts[BINS] = {0};
    for (int32_t row = 0; row < rows; row++)
        counts[binOf[row] = MIN(BINS - 1, (int32_t)((plot->x[row] - figure->x.min) / step))]++;
    for (int32_t bin = 0; bin < BINS; bin++) {
        const double left = figure->x.min + bin * step;
        Figure_shape(figure,
                     (Shape){SHAPE_BAR, left, left + step, 0, counts[bin], 0, 0, Ink_ofGroup(0)});
        Figure_include(figure, left, 1.12 * counts[bin]);
    }
    for (int32_t row = 0; row < rows; row++)
        plot->y[row] = counts[binOf[row]] + 0.06 * figure->y.max; /* clear of its bar */
    pointOutAuthors(plot, figure);
    g_autofree int32_t *order = (ofSizes ? Order_falling : Order_rising)(plot->x, rows);
    if (rows > 0)
        nameRow(plot, figure, order[0]);
    figure->x.title = ofSizes ? Page_keep(plot->page, "%ss", name) : "p-value";
    figure->x.logarithmic = ofSizes;
    figure->y.title = "authors";
    figure->y.whole = true;
}

/* With the diagonal, and the names of those farthest along it and farthest from it on either side.
 */
static void addScatter(const Plot *plot, const char *title, const char *across, const char *up,
                       const char *diagonal) {
    const int32_t rows = plot->ranking->rows;
    Figure *figure = Page_figure(plot->page, title, SCATTER_ROWS);
    figure->x.title = across;
    figure->y.title = up;
    g_autofree double *along = Memory_new(double, rows);
    g_autofree double *aside = Memory_new(double, rows);
    for (int32_t row = 0; row < rows; row++) {
        along[row] = plot->x[row] + plot->y[row];
        aside[row] = plot->y[row] - plot->x[row];
        if (isnan(along[row]))
            continue;
        Figure_point(figure, (Point){plot->x[row], plot->y[row], MARK_DOT, Ink_ofGroup(0),
                                     plot->ranking->refs[row]});
        Figure_include(figure, plot->x[row], plot->y[row]);
    }
    Figure_pad(figure, 0.04, 0.06);
    const double low = fmax(figure->x.min, figure->y.min);
    const double high = fmax(low, fmin(figure->x.max, figure->y.max));
    Figure_line(figure, (Line){low, low, high, high, STROKE_DOTTED, INK_FAINT});
    Figure_explain(figure, LEGEND_MARK, MARK_DOT, Ink_ofGroup(0), "author");
    Figure_explain(figure, LEGEND_STROKE, STROKE_DOTTED, INK_FAINT, diagonal);
    pointOutAuthors(plot, figure);
    g_autofree int32_t *farthest = Order_falling(along, rows);
    g_autofree int32_t *above = Order_falling(aside, rows);
    g_autofree int32_t *below = Order_rising(aside, rows);
    for (int32_t i = 0; i < MIN(rows, EXTREMES); i++) {
        nameRow(plot, figure, farthest[i]);
        if (aside[above[i]] > 0)
            nameRow(plot, figure, above[i]);
        if (aside[below[i]] < 0)
            nameRow(plot, figure, below[i]);
    }
}

bool Parts_diversityFigure(Page *page, Scope *scope, const Request *request, const Table *ranking,
                           GError **error) {
    g_autofree double *x = Memory_new0(double, ranking->rows);
    g_autofree double *y = Memory_new0(double, ranking->rows);
    const Plot plot = {page, scope, request, ranking, x, y};
    if (request->measure == BY_DRIFT) {
        takeColumn(ranking, "se_distance", false, x);
        takeColumn(ranking, "max_distance", false, y);
        addScatter(&plot, "Drift: lasting moves lie near the diagonal, passing ones above",
                   "start-end distance", "farthest distance", "ended where farthest");
    } else if (request->variant == PLOT_CITER_CITEE) {
        const Diversity *citers = Diversity_get(scope, BY_CITER, error);
        const Diversity *citees = citers ? Diversity_get(scope, BY_CITEE, error) : NULL;
        if (!citees)
            return false;
        for (int32_t row = 0; row < ranking->rows; row++) {
            x[row] = citers->statistic[ranking->refs[row].id];
            y[row] = citees->statistic[ranking->refs[row].id];
        }
        addScatter(&plot, "Diversity of citers against that of citees", "citer SgnQ", "citee SgnQ",
                   "equally diverse");
    } else {
        addHistogram(&plot, request->variant == PLOT_SIZES);
    }
    return true;
}
