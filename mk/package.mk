# make install, make uninstall   honour PREFIX and DESTDIR
# make deb, make dist            leave a Debian package or a source tarball in build/
# make test-package              tries all of these as a user would

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
MANUAL := $(BUILD)/puzzlestat.1
DIST := puzzlestat-$(VERSION)
DIST_FILES := .ci .clang-format .clang-tidy .flake8 .gitignore .npmrc CHANGELOG.md LICENSE Makefile \
              README.md bench config docs examples include migrations mk packaging \
              reports/example scripts src tests $(wildcard *.json *.js)

HEADERS := $(wildcard include/puzzlestat/*.h)
CONFIGS := $(wildcard config/*.json) $(wildcard config/*.yaml)
DOCS := README.md CHANGELOG.md LICENSE examples/classroom.c \
        $(wildcard docs/*.md docs/*/* reports/example/*)
INSTALLED := bin/puzzlestat lib/libpuzzlestat.a lib/pkgconfig/puzzlestat.pc $(HEADERS) \
             share/man/man1/puzzlestat.1 share/bash-completion/completions/puzzlestat \
             $(addprefix share/puzzlestat/,$(CONFIGS)) $(addprefix share/doc/puzzlestat/,$(DOCS))
OWN_FOLDERS := include/puzzlestat share/puzzlestat share/doc/puzzlestat

.PHONY: install uninstall deb dist test-package

$(MANUAL): packaging/puzzlestat.1.scd packaging/manual.sh $(PROGRAM)
	sh packaging/manual.sh $(PROGRAM) >$@.scd
	scdoc <$@.scd >$@

install: $(PROGRAM) $(LIBRARY) $(MANUAL)
	install -D -m 755 -t "$(ROOT)/bin" $(PROGRAM)
	install -D -m 644 -t "$(ROOT)/lib" $(LIBRARY)
	install -D -m 644 -t "$(ROOT)/include/puzzlestat" $(HEADERS)
	install -D -m 644 -t "$(ROOT)/share/man/man1" $(MANUAL)
	install -D -m 644 -t "$(ROOT)/share/puzzlestat/config" $(CONFIGS)
	for doc in $(DOCS); do install -D -m 644 $$doc "$(ROOT)/share/doc/puzzlestat/$$doc" || exit; done
	install -D -m 644 packaging/puzzlestat.bash "$(ROOT)/share/bash-completion/completions/puzzlestat"
	sed -e 's|@PREFIX@|$(PREFIX)|' -e '/^prefix=/s/ /\\ /g' -e 's|@VERSION@|$(VERSION)|' \
	    -e 's|@LIBS@|$(LIBRARY_LIBS)|' packaging/puzzlestat.pc.in | \
	    install -D -m 644 /dev/stdin "$(ROOT)/lib/pkgconfig/puzzlestat.pc"

uninstall:
	for file in $(INSTALLED); do rm -f "$(ROOT)/$$file" || exit; done
	for folder in $(OWN_FOLDERS); do \
	    [ ! -d "$(ROOT)/$$folder" ] || find "$(ROOT)/$$folder" -type d -empty -delete; done

deb: $(PROGRAM) $(LIBRARY) $(MANUAL)
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb/debian/puzzlestat PREFIX=/usr
	sh packaging/deb.sh $(BUILD)/deb $(VERSION)

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/$(DIST).tar.gz --transform 's,^,$(DIST)/,S' --sort=name \
	    --owner=0 --group=0 --exclude=__pycache__ --exclude='*.db' --exclude='*.db-*' $(DIST_FILES)

test-package:
	$(PYTHON) -m pytest -q -p no:cacheprovider tests/package
