# make lint: formatting and static checks. C_FILES="a.c b.h" narrows the C checks.

C_FILES = $(shell find $(wildcard src include tests bench examples) -name '*.[ch]')
SHELL_FILES = $(shell find packaging scripts src tests -name '*.sh' -o -name '*.bash') $(wildcard .ci/run)

.PHONY: lint lint-c lint-scripts format

lint: lint-c lint-scripts

lint-c:
	$(PYTHON) scripts/include_circles.py src
	clang-format --dry-run --Werror $(C_FILES)
	printf '%s\n' $(filter %.c,$(C_FILES)) | \
	    xargs -P "$$(nproc)" -I{} clang-tidy --quiet {} -- $(LANGUAGE)

lint-scripts:
	shellcheck $(SHELL_FILES)
	$(PYTHON) -m flake8
	$(PYTHON) -m mypy --strict --cache-dir=$(BUILD)/mypy bench scripts

format:
	clang-format -i $(C_FILES)
