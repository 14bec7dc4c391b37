AC_INIT([Pagoda], [0.2.0], [], [pagoda])
AC_CONFIG_SRCDIR([src/kernel/certificate.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AC_PROG_AWK
AC_SUBST([ARFLAGS], [cr])
AC_SUBST([AR_FLAGS], [cr])
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([OBJCOPY], [objcopy], [objcopy])

m4_ifndef([PKG_PROG_PKG_CONFIG],
  [m4_fatal([pkg-config is missing: install the package pkgconf])])
PKG_PROG_PKG_CONFIG

dnl Everything that is missing is named at once, each with its Debian package.
missing=
AC_DEFUN([PAGODA_MISSING], [missing="$missing
  $1 (Debian package $2)"])
PKG_CHECK_MODULES([GMP], [gmp >= 6.2], [], [PAGODA_MISSING([GMP], [libgmp-dev])])
PKG_CHECK_MODULES([MPFR], [mpfr >= 4], [], [PAGODA_MISSING([MPFR], [libmpfr-dev])])
PKG_CHECK_MODULES([SODIUM], [libsodium], [], [PAGODA_MISSING([libsodium], [libsodium-dev])])
PKG_CHECK_MODULES([JANSSON], [jansson], [], [PAGODA_MISSING([Jansson], [libjansson-dev])])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc], [], [PAGODA_MISSING([utf8proc], [libutf8proc-dev])])

dnl GLPK stays out of LIBS, so that it is never linked into the checker.
AC_CHECK_HEADER([glpk.h], [AC_CHECK_LIB([glpk], [glp_config], [GLPK_LIBS=-lglpk])])
AS_IF([test -z "$GLPK_LIBS"], [PAGODA_MISSING([GLPK], [libglpk-dev])])
AC_SUBST([GLPK_LIBS])

AS_IF([test -n "$missing"], [AC_MSG_ERROR([these libraries are missing:$missing])])

dnl These sanitizers map terabytes, so no cap on memory can be set or tested under them.
AS_CASE([$CFLAGS], [*-fsanitize=*address*|*-fsanitize=*thread*],
  [SANITIZED=yes
   AC_DEFINE([PAGODA_SANITIZED], [1], [Built with a sanitizer that maps shadow memory.])])
AC_SUBST([SANITIZED])

AC_CONFIG_FILES([Makefile pagoda.pc:src/api/pagoda.pc.in])
AC_OUTPUT
