LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/.aux/tap-driver.sh
TEST_EXTENSIONS = .py
PY_LOG_DRIVER = $(LOG_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B $(srcdir)/tests/tap.py
AM_TESTS_ENVIRONMENT = export COTERIE_BUILD="$$PWD" G_SLICE=always-malloc PYTHONUTF8=1;

# Every tests/system/test_*.py; see configure.ac.
TESTS += $(SYSTEM_TESTS)
EXTRA_DIST += tests/tap.py $(wildcard $(srcdir)/tests/system/*.*)

unit_tests = tests/unit/base tests/unit/communities tests/unit/content tests/unit/eigen \
	tests/unit/engine tests/unit/graph tests/unit/kmeans tests/unit/output tests/unit/sgnq \
	tests/unit/simplex tests/unit/text
check_PROGRAMS += $(unit_tests)
TESTS += $(unit_tests)
graph_fixture = tests/unit/graph_fixture.c tests/unit/graph_fixture.h
tests_unit_communities_SOURCES = tests/unit/communities.c $(graph_fixture)
tests_unit_content_SOURCES = tests/unit/content.c $(import_fixture)
tests_unit_eigen_SOURCES = tests/unit/eigen.c $(graph_fixture)
tests_unit_engine_SOURCES = tests/unit/engine.c $(import_fixture)
tests_unit_graph_SOURCES = tests/unit/graph.c $(graph_fixture)
tests_unit_kmeans_SOURCES = tests/unit/kmeans.c $(graph_fixture)
tests_unit_output_SOURCES = tests/unit/output.c $(import_fixture)
tests_unit_sgnq_SOURCES = tests/unit/sgnq.c $(graph_fixture)
