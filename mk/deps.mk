# make deps GOAL... installs what those goals need. Alone, it covers building, testing and
# installing.

GOALS := $(MAKECMDGOALS)
needs = $(if $(filter $(1),$(GOALS)),$(2))
DEPS = build \
       $(if $(filter-out deps,$(GOALS)),,test install) \
       $(call needs,test test-%,test) \
       $(call needs,install,install) \
       $(call needs,deb dist test-package,package) \
       $(call needs,bench,bench) \
       $(call needs,fuzz fuzz-% test-race,clang) \
       $(call needs,test-firefox,firefox) \
       $(call needs,test-arm,arm) \
       $(call needs,test-cluster,cluster) \
       $(call needs,test-freecell lint lint-%,freecell) \
       $(call needs,lint lint-% format,lint)

.PHONY: deps

deps:
	@sh scripts/deps.sh $(DEPS)
