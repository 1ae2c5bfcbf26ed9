AC_PREREQ([2.69])
AC_INIT([termfounts], [1.0])
AC_CONFIG_SRCDIR([src/app/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

# The particle loops are written for the vectoriser, which gcc runs in full only at -O3.
: ${CFLAGS="-g -O3"}
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1], [],
    [AC_MSG_ERROR([ncursesw 6.1 or later is needed (Debian: libncurses-dev)])])
# Only the include path: its feature macros would clash with those in config.h.
NCURSES_CFLAGS=`$PKG_CONFIG --cflags-only-I ncursesw`

# OPTIONAL_LIBRARY(NAME, option, pkg-config module, what is lost without it)
AC_DEFUN([OPTIONAL_LIBRARY], [
    AC_ARG_WITH([$2], [AS_HELP_STRING([--without-$2], [leave out $4])])
    have=0
    AS_IF([test "x$with_$2" != xno], [PKG_CHECK_MODULES([$1], [$3], [have=1], [:])])
    AS_IF([test $have = 0], [
        AS_IF([test "x$with_$2" = xyes], [AC_MSG_ERROR([$3 was asked for, but is missing])])
        left_out="$left_out
  $4 (needs lib$2)"])
    AC_DEFINE_UNQUOTED([HAVE_$1], [$have], [1 if lib$2 is used, else 0.])
    AM_CONDITIONAL([HAVE_$1], [test $have = 1])
])
OPTIONAL_LIBRARY([PNG], [png], [libpng], [PNG export])
OPTIONAL_LIBRARY([CGIF], [cgif], [cgif], [GIF export])
OPTIONAL_LIBRARY([CHECK], [check], [check >= 0.15], [the tests])
OPTIONAL_LIBRARY([VTERM], [vterm], [vterm], [the terminal tests])

AC_ARG_ENABLE([clones],
    [AS_HELP_STRING([--disable-clones], [compile the hot loops for plain x86-64 only])])
AC_CACHE_CHECK([whether functions can be cloned for newer processors], [tf_cv_clones],
    [AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#ifdef __clang__
#error clang 14 cannot call a clone from another file
#endif
__attribute__((target_clones("arch=x86-64-v3", "default"))) int zero(void) { return 0; }
]], [[return zero();]])], [tf_cv_clones=yes], [tf_cv_clones=no])])
AS_IF([test $tf_cv_clones = yes && test "x$enable_clones" != xno],
    [AC_DEFINE([HAVE_TARGET_CLONES], [1], [Define if the target_clones attribute works.])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
AS_IF([test -n "$left_out"], [AC_MSG_NOTICE([left out:$left_out])])
