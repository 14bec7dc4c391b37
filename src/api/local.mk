libprover_a_SOURCES += src/api/documents.c
libprover_a_SOURCES += src/api/report.c src/api/report.h

noinst_LIBRARIES += libapi.a
libapi_a_SOURCES = src/api/call.c src/api/call.h src/api/handles.h
libapi_a_SOURCES += src/api/problem.c src/api/questions.c src/api/result.c
include_HEADERS = src/api/pagoda.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = pagoda.pc

# Both libraries are one object, in which only the names of pagoda.h are global. Libtool could not
# hide the others in the static one, where `solve` or `allocate` would clash with a host's.
libpagoda.o: $(libapi_a_OBJECTS) libprover.a libcheck.a
	$(AM_V_GEN)$(CC) -r -nostdlib -o $@.all $(libapi_a_OBJECTS) libprover.a libcheck.a && \
	$(OBJCOPY) --localize-hidden $@.all $@ && rm $@.all

lib_LIBRARIES = libpagoda.a
libpagoda_a_SOURCES =
libpagoda_a_LIBADD = libpagoda.o

# Raise this whenever a program that was built against the last release would break.
SONAME = libpagoda.so.0
SHARED = libpagoda.so.$(PACKAGE_VERSION)
CLEANFILES += $(SHARED)
all-local: $(SHARED)
$(SHARED): libpagoda.o
	$(AM_V_GEN)$(CC) -shared -pthread $(CFLAGS) $(LDFLAGS) -Wl,-soname,$(SONAME) -o $@ libpagoda.o \
	$(MPFR_LIBS) $(GMP_LIBS) $(UTF8PROC_LIBS) $(GLPK_LIBS) $(JANSSON_LIBS) -lm

install-exec-local: $(SHARED)
	$(MKDIR_P) '$(DESTDIR)$(libdir)'
	$(INSTALL_DATA) $(SHARED) '$(DESTDIR)$(libdir)'
	cd '$(DESTDIR)$(libdir)' && ln -sf $(SHARED) $(SONAME) && ln -sf $(SONAME) libpagoda.so

uninstall-local:
	cd '$(DESTDIR)$(libdir)' && rm -f $(SHARED) $(SONAME) libpagoda.so
