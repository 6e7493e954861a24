import_tests = tests/unit/import_tables tests/unit/import_exports tests/unit/import_real \
	tests/fuzz/import_mutations
check_PROGRAMS += $(import_tests)
TESTS += $(import_tests)
import_fixture = tests/unit/import_fixture.c tests/unit/import_fixture.h
tests_unit_import_tables_SOURCES = tests/unit/import_tables.c $(import_fixture)
tests_unit_import_exports_SOURCES = tests/unit/import_exports.c $(import_fixture)
tests_unit_import_real_SOURCES = tests/unit/import_real.c $(import_fixture)
tests_fuzz_import_mutations_SOURCES = tests/fuzz/import_mutations.c tests/fuzz/import.c \
	tests/fuzz/import.h $(import_fixture)
tests_fuzz_import_mutations_CPPFLAGS = $(AM_CPPFLAGS) -DFUZZ_SEEDS='"$(abs_srcdir)/tests/fuzz/seeds"'
EXTRA_DIST += tests/fuzz/seeds

# `make fuzz-import` runs libFuzzer, which needs clang, on the importer of each file in
# tests/fuzz/seeds; papers.csv exercises the table reader most. Findings are left in fuzz-import/.
# To choose: make fuzz-import FUZZ_FILES=scopus.csv FUZZ_SECONDS=60
FUZZ_FILES = $$(ls $(srcdir)/tests/fuzz/seeds)
FUZZ_SECONDS = 600
fuzz-import/fuzzer: $(libcoterie_a_SOURCES) tests/fuzz/import.c $(import_fixture)
	$(MKDIR_P) fuzz-import
	clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I. $(AM_CPPFLAGS) \
		$(CPPFLAGS) $(filter %.c,$^) $(LDFLAGS) $(LIBS) -o $@
fuzz-import: fuzz-import/fuzzer
	for file in $(FUZZ_FILES); do \
		$(MKDIR_P) $@/$$file && cp $(srcdir)/tests/fuzz/seeds/$$file $@/$$file/seed && \
		G_SLICE=always-malloc COTERIE_FUZZ_FILE=$$file $< -max_total_time=$(FUZZ_SECONDS) \
			-timeout=10 -artifact_prefix=$@/$$file- $@/$$file || exit; \
	done
.PHONY: fuzz-import
