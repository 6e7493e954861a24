libcoterie_a_SOURCES += \
	src/corpus/build.h \
	src/corpus/build_authors.c \
	src/corpus/build_papers.c \
	src/corpus/builder.c src/corpus/builder.h \
	src/corpus/corpus.c src/corpus/corpus.h \
	src/corpus/counts.c src/corpus/counts.h \
	src/corpus/fingerprint.c src/corpus/fingerprint.h \
	src/corpus/id_space.c src/corpus/id_space.h \
	src/corpus/ids.c src/corpus/ids.h \
	src/corpus/names.c src/corpus/names.h \
	src/corpus/networks.c src/corpus/networks.h \
	src/corpus/records.c src/corpus/records.h \
	src/corpus/search.c src/corpus/search.h \
	src/corpus/sets.h \
	src/corpus/words.c src/corpus/words.h \
	src/corpus/years.c src/corpus/years.h
