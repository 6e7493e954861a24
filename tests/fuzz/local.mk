harnesses = tests/fuzz/fuzz.c tests/fuzz/fuzz.h tests/fuzz/import.c tests/fuzz/query.c \
	tests/fuzz/study.c $(import_fixture)
check_PROGRAMS += tests/fuzz/mutations
TESTS += tests/fuzz/mutations
tests_fuzz_mutations_SOURCES = tests/fuzz/mutations.c $(harnesses)
tests_fuzz_mutations_CPPFLAGS = $(AM_CPPFLAGS) -DFUZZ_SEEDS='"$(abs_srcdir)/tests/fuzz/seeds"'
EXTRA_DIST += tests/fuzz/seeds

# `make fuzz` runs libFuzzer, which needs clang, from each file in tests/fuzz/seeds: on the study
# file, the search query and each importer. papers.csv exercises the table reader most. Findings
# are left in fuzzing/. To choose: make -j2 fuzz FUZZ_FILES='query study.ini' FUZZ_SECONDS=60
FUZZ_FILES = $(notdir $(wildcard $(srcdir)/tests/fuzz/seeds/*))
FUZZ_SECONDS = 600
fuzzing/fuzzer: $(libcoterie_a_SOURCES) $(harnesses)
	$(MKDIR_P) fuzzing
	clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I. $(AM_CPPFLAGS) \
		$(CPPFLAGS) $(filter %.c,$^) $(LDFLAGS) $(LIBS) -o $@
fuzz-%: fuzzing/fuzzer
	$(MKDIR_P) fuzzing/$* && cp $(srcdir)/tests/fuzz/seeds/$* fuzzing/$*/seed
	G_SLICE=always-malloc COTERIE_FUZZ_FILE=$* $< -max_total_time=$(FUZZ_SECONDS) -timeout=10 \
		-artifact_prefix=fuzzing/$*- fuzzing/$*

.PHONY: fuzz clean-fuzz
fuzz: $(FUZZ_FILES:%=fuzz-%)
clean-local: clean-fuzz
clean-fuzz:
	rm -rf fuzzing
