LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/.aux/tap-driver.sh
TEST_EXTENSIONS = .py
PY_LOG_DRIVER = $(LOG_DRIVER)
PY_LOG_COMPILER = $(PYTHON) -B $(srcdir)/tests/tap.py
AM_TESTS_ENVIRONMENT = export COTERIE_BUILD="$$PWD" G_SLICE=always-malloc PYTHONUTF8=1;

# Every tests/system/test_*.py; see configure.ac.
TESTS += $(SYSTEM_TESTS)
EXTRA_DIST += tests/tap.py $(wildcard $(srcdir)/tests/system/*.py)
