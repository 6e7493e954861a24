libcoterie_a_SOURCES += \
	src/view/areas.c \
	src/view/authors.c \
	src/view/circle.c \
	src/view/compare.c \
	src/view/crossing.c \
	src/view/diagnostics.c \
	src/view/diversity.c \
	src/view/diversity_figure.c \
	src/view/ego.c \
	src/view/figure.c src/view/figure.h \
	src/view/group.c \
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
	src/view/place.c \
	src/view/prepare.c \
	src/view/profile.c \
	src/view/ref.h \
	src/view/refine.c \
	src/view/request.c \
	src/view/sankey.c \
	src/view/sankey_figure.c \
	src/view/search.c \
	src/view/study.c \
	src/view/table.c src/view/table.h \
	src/view/topics.c \
	src/view/trajectory.c \
	src/view/tree.c \
	src/view/view.h
