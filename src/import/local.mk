libcoterie_a_SOURCES += \
	src/corpus/builder.c src/corpus/builder.h \
	src/corpus/corpus.c src/corpus/corpus.h \
	src/corpus/ids.c src/corpus/ids.h \
	src/corpus/records.c src/corpus/records.h \
	src/corpus/sets.h \
	src/import/cell.c src/import/cell.h \
	src/import/header.c src/import/header.h \
	src/import/import.c src/import/import.h \
	src/import/layout.h \
	src/import/source.c src/import/source.h \
	src/import/table.c src/import/table.h \
	src/import/tables.c
