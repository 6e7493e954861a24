libcoterie_a_SOURCES += \
	src/import/cell.c src/import/cell.h \
	src/import/crosswalk.c src/import/crosswalk.h \
	src/import/dimensions.c \
	src/import/exports.c src/import/exports.h \
	src/import/facts.c src/import/facts.h \
	src/import/header.c src/import/header.h \
	src/import/import.c src/import/import.h \
	src/import/inputs.c src/import/inputs.h \
	src/import/layout.h \
	src/import/lens.c \
	src/import/matcher.c src/import/matcher.h \
	src/import/openalex.c \
	src/import/partition.c \
	src/import/person.c src/import/person.h \
	src/import/pieces.c src/import/pieces.h \
	src/import/scopus.c \
	src/import/sheet.c src/import/sheet.h \
	src/import/source.c src/import/source.h \
	src/import/tables.c \
	src/import/vendor.c src/import/vendor.h \
	src/import/web_of_science.c \
	src/import/works.c src/import/works.h
