EXTRA_DIST += certs/recipes certs/long-recipes certs/make-certs

.PHONY: certs long-certs
certs: pagoda pagoda-check
	$(srcdir)/certs/make-certs . $(srcdir)/certs/recipes $(srcdir)/certs $(NAMES)

long-certs: pagoda pagoda-check
	$(srcdir)/certs/make-certs . $(srcdir)/certs/long-recipes long-certs $(NAMES)

dist-hook:
	cp -p $(srcdir)/certs/*.cert $(distdir)/certs/
