AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DPKGDATADIR='"$(pkgdatadir)"' $(DEPS_CFLAGS)
# Without fused multiply-adds, every clone of a hot loop rounds alike.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off -fno-math-errno $(WERROR) \
	-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla
AM_LDFLAGS = -pthread
ARFLAGS = cr
LDADD = libcoterie.a

bin_PROGRAMS = coterie
coterie_SOURCES = src/main.c
noinst_LIBRARIES = libcoterie.a
libcoterie_a_SOURCES =
check_PROGRAMS =
TESTS =
EXTRA_DIST = .clang-format .clang-tidy NEWS.md README.md bootstrap src/README.md
dist_man_MANS = man/coterie.1 man/coterie-data.5 man/coterie-methods.7
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/completion/coterie

include src/base/local.mk
include src/numeric/local.mk
include src/graph/local.mk
include src/corpus/local.mk
include src/import/local.mk
include src/analysis/local.mk
include src/view/local.mk
include src/render/local.mk
include src/cli/local.mk
include src/tui/local.mk
include data/local.mk
include tests/local.mk
include tests/import.mk
include tests/bench/local.mk
include tests/fuzz/local.mk

# `make tidy` runs clang-tidy on every C file, again only where something has changed.
tidy_files = $(sort $(filter %.c,$(SOURCES)))
tidy/%.ok: %.c $(filter %.h,$(SOURCES)) $(srcdir)/.clang-tidy
	@clang-tidy --quiet $< -- -I. $(AM_CPPFLAGS) $(CPPFLAGS) $(AM_CFLAGS) -DFUZZ_SEEDS='""'
	@$(MKDIR_P) $(@D) && touch $@
.PHONY: tidy clean-tidy
tidy: $(tidy_files:%.c=tidy/%.ok)
clean-local: clean-tidy
clean-tidy:
	rm -rf tidy

# The prefix is compiled into this file.
src/analysis/session.$(OBJEXT): Makefile
