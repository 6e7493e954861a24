libcoterie_a_SOURCES += \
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
	src/graph/topic_score.c src/graph/topic_score.h
