noinst_PROGRAMS = generate
generate_SOURCES = \
	data/generator/citations.c data/generator/citations.h \
	data/generator/draw.c data/generator/draw.h \
	data/generator/field.c data/generator/field.h \
	data/generator/names.c data/generator/names.h \
	data/generator/papers.c data/generator/papers.h \
	data/generator/people.c data/generator/people.h \
	data/generator/recipe.c data/generator/recipe.h \
	data/generator/subjects.c data/generator/subjects.h \
	data/generator/tables.c data/generator/tables.h \
	data/generator/titles.c data/generator/titles.h \
	data/generator/main.c

EXTRA_DIST += data/generator/README.md

dist_pkgdata_SCRIPTS = data/export-madstat.R

sampledir = $(pkgdatadir)/sample
dist_sample_DATA = \
	data/sample/README.md \
	data/sample/authors.csv \
	data/sample/authorship.csv \
	data/sample/citations.csv \
	data/sample/papers.csv

.PHONY: sample
sample: generate$(EXEEXT)
	./generate$(EXEEXT) $(srcdir)/data/sample

studiesdir = $(pkgdatadir)/studies
dist_studies_DATA = data/studies/madstat.ini data/studies/sample.ini

# The program looks here first, so that it runs from the build folder without being installed.
all-local:
	@test -e coterie-data || ln -s $(srcdir)/data coterie-data
CLEANFILES = coterie-data
