libcoterie_a_SOURCES += \
	src/analysis/auto.c src/analysis/auto.h \
	src/analysis/diagnostics.c src/analysis/diagnostics.h \
	src/analysis/diversity.c src/analysis/diversity.h \
	src/analysis/ego.c src/analysis/ego.h \
	src/analysis/engine.c src/analysis/engine.h \
	src/analysis/groups.c src/analysis/groups.h \
	src/analysis/keywords.c src/analysis/keywords.h \
	src/analysis/lookup.c src/analysis/lookup.h \
	src/analysis/map.c src/analysis/map.h \
	src/analysis/networks.c src/analysis/networks.h \
	src/analysis/parameters.c src/analysis/parameters.h \
	src/analysis/places.c src/analysis/places.h \
	src/analysis/reference.c src/analysis/reference.h \
	src/analysis/sankey.c src/analysis/sankey.h \
	src/analysis/session.c src/analysis/session.h \
	src/analysis/settings.c src/analysis/settings.h \
	src/analysis/study.c src/analysis/study.h \
	src/analysis/study_file.c src/analysis/study_file.h \
	src/analysis/topics.c src/analysis/topics.h \
	src/analysis/trajectories.c src/analysis/trajectories.h \
	src/analysis/tree.c src/analysis/tree.h \
	src/base/error.c src/base/error.h \
	src/base/fatal.c src/base/fatal.h \
	src/base/memory.c src/base/memory.h \
	src/base/order.c src/base/order.h \
	src/base/output.c src/base/output.h \
	src/base/parallel.c src/base/parallel.h \
	src/base/progress.c src/base/progress.h \
	src/base/random.h \
	src/base/string_set.c src/base/string_set.h \
	src/base/text.c src/base/text.h \
	src/cli/cli.c src/cli/cli.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/messages.c src/cli/messages.h \
	src/cli/options.c src/cli/options.h \
	src/cli/report.c src/cli/report.h \
	src/corpus/counts.c src/corpus/counts.h \
	src/corpus/names.c src/corpus/names.h \
	src/corpus/networks.c src/corpus/networks.h \
	src/corpus/search.c src/corpus/search.h \
	src/corpus/words.c src/corpus/words.h \
	src/graph/centrality.c src/graph/centrality.h \
	src/graph/components.c src/graph/components.h \
	src/graph/cycles.c src/graph/cycles.h \
	src/graph/egos.c src/graph/egos.h \
	src/graph/graph.c src/graph/graph.h \
	src/graph/layout.c src/graph/layout.h \
	src/graph/modularity.c src/graph/modularity.h \
	src/graph/product.c src/graph/product.h \
	src/graph/score.c src/graph/score.h \
	src/graph/sgnq.c src/graph/sgnq.h \
	src/graph/spectrum.c src/graph/spectrum.h \
	src/graph/topic_score.c src/graph/topic_score.h \
	src/numeric/agreement.c src/numeric/agreement.h \
	src/numeric/blas.c src/numeric/blas.h \
	src/numeric/eigen.c src/numeric/eigen.h \
	src/numeric/kmeans.c src/numeric/kmeans.h \
	src/numeric/lloyd.c src/numeric/lloyd.h \
	src/numeric/nnls.c src/numeric/nnls.h \
	src/numeric/simplex.c src/numeric/simplex.h \
	src/render/canvas.c src/render/canvas.h \
	src/render/columns.c src/render/columns.h \
	src/render/csv.c \
	src/render/export.c src/render/export.h \
	src/render/flow.c src/render/flow.h \
	src/render/frame.c src/render/frame.h \
	src/render/graphml.c \
	src/render/json.c \
	src/render/plot.c src/render/plot.h \
	src/render/raster.c src/render/raster.h \
	src/render/svg.c \
	src/tui/actions.c src/tui/actions.h \
	src/tui/bars.c src/tui/bars.h \
	src/tui/explorer.c src/tui/explorer.h \
	src/tui/files.c src/tui/files.h \
	src/tui/keys.c src/tui/keys.h \
	src/tui/list.c src/tui/list.h \
	src/tui/narrowing.c src/tui/narrowing.h \
	src/tui/navigation.c src/tui/navigation.h \
	src/tui/orders.c src/tui/orders.h \
	src/tui/pane_authors.c \
	src/tui/pane_diversity.c \
	src/tui/pane_ego.c \
	src/tui/pane_field.c \
	src/tui/pane_flows.c \
	src/tui/pane_map.c \
	src/tui/pane_paths.c \
	src/tui/pane_tree.c \
	src/tui/panes.c src/tui/panes.h \
	src/tui/prompt.c src/tui/prompt.h \
	src/tui/roam.c src/tui/roam.h \
	src/tui/screen.c src/tui/screen.h \
	src/tui/state.h \
	src/view/areas.c \
	src/view/compare.c \
	src/view/diagnostics.c \
	src/view/diversity.c \
	src/view/diversity_figure.c \
	src/view/ego.c \
	src/view/figure.c src/view/figure.h \
	src/view/info.c \
	src/view/journals.c \
	src/view/labels.c \
	src/view/map.c \
	src/view/map_figure.c src/view/map_figure.h \
	src/view/network.c \
	src/view/page.c src/view/page.h \
	src/view/papers.c \
	src/view/parts.h \
	src/view/path.c \
	src/view/people.c \
	src/view/profile.c \
	src/view/ref.h \
	src/view/refine.c \
	src/view/sankey.c \
	src/view/sankey_figure.c \
	src/view/table.c src/view/table.h \
	src/view/topics.c \
	src/view/trajectory.c \
	src/view/tree.c \
	src/view/view.h

bin_PROGRAMS = coterie
coterie_SOURCES = src/main.c
EXTRA_DIST += src/README.md
