AC_INIT([coterie], [1.0])
AC_CONFIG_SRCDIR([src/base/fatal.c])
AC_CONFIG_AUX_DIR([.aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

: "${CFLAGS=-O3 -g}"
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG
AC_SEARCH_LIBS([erfc], [m])

dnl Every missing library is reported at once, so that one round of installing is enough.
missing=
dnl COTERIE_MISSING(NAME, DEBIAN, FEDORA, CONDA-FORGE), the last empty if there is no such package.
AC_DEFUN([COTERIE_MISSING], [missing="$missing
  $1: $2 (Debian), $3 (Fedora), m4_ifblank([$4], [without root see README.md], [$4 (conda-forge)])"])
dnl COTERIE_MODULE(MODULE, DEBIAN, FEDORA, CONDA-FORGE): a library known to pkg-config.
AC_DEFUN([COTERIE_MODULE], [
  AC_MSG_CHECKING([for $1])
  PKG_CHECK_EXISTS([$1], [
    AC_MSG_RESULT([yes])
    DEPS_CFLAGS="$DEPS_CFLAGS $($PKG_CONFIG --cflags-only-I "$1" | sed 's/\(^\| \)-I/ -isystem /g')"
    LIBS="$($PKG_CONFIG --libs "$1") $LIBS"], [
    AC_MSG_RESULT([no])
    COTERIE_MISSING([$1], [$2], [$3], [$4])])])
dnl COTERIE_LIBRARY(NAME, DEBIAN, FEDORA, CONDA-FORGE, HEADER, FUNCTION): one that is not.
AC_DEFUN([COTERIE_LIBRARY], [
  found=no
  saved_CPPFLAGS=$CPPFLAGS
  CPPFLAGS="$CPPFLAGS $DEPS_CFLAGS"
  AC_CHECK_HEADER([$5], [AC_SEARCH_LIBS([$6], [$1], [found=yes])])
  CPPFLAGS=$saved_CPPFLAGS
  AS_IF([test $found = no], [COTERIE_MISSING([$1], [$2], [$3], [$4])])])

AS_IF([test -z "$PKG_CONFIG"], [COTERIE_MISSING([pkg-config], [pkg-config], [pkgconf], [pkg-config])])
dnl bootstrap reads the Debian packages from these lines.
COTERIE_MODULE([glib-2.0 >= 2.68], [libglib2.0-dev], [glib2-devel], [glib])
COTERIE_MODULE([ncursesw], [libncurses-dev], [ncurses-devel], [ncurses])
COTERIE_MODULE([jansson], [libjansson-dev], [jansson-devel], [jansson])
COTERIE_MODULE([zlib], [zlib1g-dev], [zlib-devel], [zlib])
dnl Fedora's OpenBLAS has no pkg-config file, and keeps its headers in a folder of their own.
PKG_CHECK_EXISTS([openblas], [
COTERIE_MODULE([openblas], [libopenblas-dev], [openblas-devel], [openblas])], [
  DEPS_CFLAGS="$DEPS_CFLAGS -isystem /usr/include/openblas"
  COTERIE_LIBRARY([openblas], [libopenblas-dev], [openblas-devel], [openblas], [cblas.h], [openblas_set_num_threads])])
COTERIE_LIBRARY([lapacke], [liblapacke-dev], [lapack-devel], [liblapacke], [lapacke.h], [LAPACKE_dsyev])
COTERIE_LIBRARY([inih], [libinih-dev], [inih-devel], [], [ini.h], [ini_parse_stream])
COTERIE_LIBRARY([csv], [libcsv-dev], [libcsv-devel], [], [csv.h], [csv_parse])
COTERIE_LIBRARY([stemmer], [libstemmer-dev], [libstemmer-devel], [], [libstemmer.h], [sb_stemmer_new])
AS_IF([test -n "$missing"], [AC_MSG_ERROR([these libraries are missing:$missing])])
AC_SUBST([DEPS_CFLAGS])

AC_ARG_ENABLE([clones],
  [AS_HELP_STRING([--disable-clones], [build hot loops for the baseline processor only])])
AS_IF([test "$enable_clones" != no], [
  AC_MSG_CHECKING([for function clones])
  AC_LINK_IFELSE(
    [AC_LANG_PROGRAM(
      [[__attribute__((target_clones("avx512f", "avx2", "default"))) static int f(void) { return 0; }]],
      [[return f();]])],
    [AC_MSG_RESULT([yes])
     AC_DEFINE([HAVE_CLONES], [1], [Vector instructions can be chosen at run time.])],
    [AC_MSG_RESULT([no])])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

dnl Found by make, so that none is left out. Automake would not let the expression through.
AC_SUBST([SYSTEM_TESTS],
  ['$(patsubst $(srcdir)/%,%,$(sort $(wildcard $(srcdir)/tests/system/test_*.py)))'])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
