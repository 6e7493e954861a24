AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DPKGDATADIR='"$(pkgdatadir)"' $(DEPS_CFLAGS)
# Without fused multiply-adds, every clone of a hot loop rounds alike.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off -fno-math-errno $(WERROR) \
	-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla
AM_LDFLAGS = -pthread
LDADD = libcoterie.a

noinst_LIBRARIES = libcoterie.a
libcoterie_a_SOURCES =
check_PROGRAMS =
TESTS =
EXTRA_DIST = README.md bootstrap

include src/local.mk
include src/import/local.mk
include data/local.mk
include tests/local.mk
include tests/bench/local.mk
