import_tests = tests/unit/import_tables tests/unit/import_exports tests/unit/import_real
check_PROGRAMS += $(import_tests)
TESTS += $(import_tests)
import_fixture = tests/unit/import_fixture.c tests/unit/import_fixture.h
tests_unit_import_tables_SOURCES = tests/unit/import_tables.c $(import_fixture)
tests_unit_import_exports_SOURCES = tests/unit/import_exports.c $(import_fixture)
tests_unit_import_real_SOURCES = tests/unit/import_real.c $(import_fixture)
