# Every target installs what it needs under .build/. See docs/development.md.

PYTHON ?= python3
OLDEST_PYTHON ?= python3.10
NEWEST_PYTHON ?= python3.13
JOBS ?= 2
LAB_JOBS ?= 3
FUZZ_SECONDS ?= 900

UV_VERSION := 0.14.0
VENV := .build/venv
UV := $(VENV)/uv/bin/uv
DEV := $(VENV)/dev/bin
LINK := .build/ansible_collections/anneal/heat
TESTS := ansible_collections.anneal.heat.tests
SHIPPED := galaxy.yml $(shell find meta playbooks plugins roles -name __pycache__ -prune -o -print 2>/dev/null)

export ANSIBLE_COLLECTIONS_PATH := $(CURDIR)/.build
export ANSIBLE_HOME := $(CURDIR)/.build/ansible
export PYTHONPATH := $(CURDIR)/.build
export PATH := $(CURDIR)/.build/bin:$(CURDIR)/$(DEV):$(PATH)
export ANNEAL_LAB_PYTHON ?= $(CURDIR)/$(VENV)/lab/bin/python
export HYPOTHESIS_STORAGE_DIRECTORY := $(CURDIR)/.build/cache/hypothesis
export UV_CACHE_DIR ?= $(CURDIR)/.build/cache/uv
# Compiling modules as they are first imported is far quicker than compiling all of OpenStack on install.
unexport PYTHONDONTWRITEBYTECODE

# A prefix that runs its command on a temporary lab, or on the lab that is already up in ANNEAL_LAB_STATE.
ifdef ANNEAL_LAB_STATE
ON_LAB := env OS_CLOUD=lab OS_CLIENT_CONFIG_FILE="$(ANNEAL_LAB_STATE)/clouds.yaml"
else
ON_LAB := $(VENV)/lab/bin/python -m $(TESTS).lab run --
LAB := $(VENV)/lab/ready
endif

IN_COPY := $(DEV)/python tests/tools/checkout.py
# Galaxy wants the address of a repository. For the tests, any address will do.
AS_PUBLISHED := $(IN_COPY) --repository https://example.org/anneal.heat
ANSIBLE_TEST := $(IN_COPY) python tests/tools/run_ansible_test.py --home "$(CURDIR)/.build/ansible-test"

.PHONY: help demo quick test lint types ansible-lint docs-lint galaxy sanity units judged engines-quick integration
.PHONY: judge engines compat compat-oldest compat-newest fuzz bench docs schemas format dist clean
.DELETE_ON_ERROR:
MAKEFLAGS += --no-print-directory

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' Makefile

demo: ## Validate and convert the examples, deploy them on a temporary OpenStack, and catch drift
	@$(MAKE) --jobs=2 --silent .build/bin/anneal $(LAB)
	PATH="$(CURDIR)/$(VENV)/installed/bin:$$PATH:$(CURDIR)/$(VENV)/lab/bin" $(ON_LAB) examples/demo.sh

## Tests

quick: lint types ## Lint, types and the unit tests, in under two minutes
	$(DEV)/pytest tests/unit -n $(JOBS) $(ARGS)

# The integration tests take longest, so they start first and the other parts run beside them.
test: ## Run every part from lint to integration
	@$(MAKE) --jobs=$(JOBS) --silent $(VENV)/lab/ready $(VENV)/dev/ready .build/bin/anneal
	@$(MAKE) --jobs=$(JOBS) --keep-going --output-sync=target \
		integration lint types units judged engines-quick sanity ansible-lint docs-lint galaxy

lint: $(VENV)/dev/ready ## ruff check and ruff format
	$(DEV)/ruff check
	$(DEV)/ruff format --diff

types: $(VENV)/dev/ready ## mypy --strict on plugins/
	$(DEV)/mypy

ansible-lint: $(VENV)/dev/ready ## ansible-lint with the production profile
	$(AS_PUBLISHED) ansible-lint

docs-lint: $(VENV)/dev/ready ## antsibull-docs on the plugins and roles, and the changelog's lint
	$(IN_COPY) antsibull-docs lint-collection-docs --plugin-docs --validate-collection-refs self --skip-rstcheck .
	$(DEV)/antsibull-changelog lint-changelog-yaml changelogs/changelog.yaml

galaxy: $(VENV)/dev/ready $(VENV)/importer/ready ## Galaxy's own importer, on the collection's tarball
	PATH="$(CURDIR)/$(VENV)/importer/bin:$$PATH" GALAXY_IMPORTER_CONFIG=tests/tools/galaxy-importer.cfg \
		$(AS_PUBLISHED) sh -c 'ansible-galaxy collection build && python -m galaxy_importer.main *.tar.gz'

sanity: $(VENV)/dev/ready ## ansible-test sanity
	$(ANSIBLE_TEST) sanity $(ARGS)

units: $(VENV)/dev/ready ## ansible-test units
	$(ANSIBLE_TEST) units $(ARGS)

judged: $(VENV)/lab/ready .build/bin/anneal ## The tests in which the real Heat engine judges our conversions
	$(VENV)/lab/bin/pytest tests/judged $(ARGS)

engines-quick: $(VENV)/dev/ready ## Rule examples and a few random templates, on the old engines that can be had here
	$(DEV)/pytest tests/engines $(ARGS)

INTEGRATION = $(DEV)/pytest tests/integration
# Most of their time is spent waiting for the lab.
SIDE_BY_SIDE = $(INTEGRATION) -m "not alone" -n $(LAB_JOBS) --dist loadfile

integration: $(VENV)/dev/ready .build/bin/anneal $(LAB) ## The tests that run playbooks, need a cloud, or install the project
	$(ON_LAB) $(if $(ARGS),$(INTEGRATION) $(ARGS),sh -c '$(SIDE_BY_SIDE) && $(INTEGRATION) -m alone')

## Longer checks

CHECK = $(VENV)/lab/bin/python "$(JUDGE)/check.py"
CORPUS = $(JUDGE)/../corpus
ASSUME_ALL := --assume paths_exist --assume plain_resources --assume joins_text --assume valid_inputs
ASSUME_MORE := $(ASSUME_ALL) --assume safe_values --assume small_values --assume plain_urls
WHOLE_TREES = $(DEV)/python -m $(TESTS).engines.whole_trees

judge: $(VENV)/lab/ready $(VENV)/dev/ready .build/bin/anneal ## Run the outside judge in the folder JUDGE on the corpus beside it
	$(if $(JUDGE),,$(error Name the folder that holds check.py: make judge JUDGE=DIR))
	$(CHECK) cases --at-least 0.95
	ANNEAL="$(VENV)/lab/bin/python tests/tools/anneal_as_tripleo.py" $(CHECK) history
	$(CHECK) corpus "$(CORPUS)/heat-templates" --version 2013-05-23
	$(CHECK) corpus "$(CORPUS)/tht-2014" --version 2021-04-16
	$(CHECK) corpus "$(CORPUS)/tht-2021" --version 2021-04-16 $(ASSUME_ALL) --at-least 1
	$(CHECK) corpus "$(CORPUS)/tht-2021" --version 2016-10-14 $(ASSUME_ALL) --at-least 0.5
	$(WHOLE_TREES) 2016-10-14 "$(CORPUS)/tht-2021" $(ASSUME_MORE)
	$(WHOLE_TREES) 2016-10-14,2016-04-08,2015-10-15 "$(CORPUS)/tht-2021" $(ASSUME_MORE) --bind-defaults

ALL_RELEASES = $(shell awk 'NR > 1 { printf "%s%s", comma, $$1; comma = "," }' tests/engines/releases.txt)
ENGINE_CASES = tests/judge/cases.yaml tests/engines/cases.yaml $(TREES)
RANDOM_RUNS = $(DEV)/python -m $(TESTS).engines.random_runs
TEMPLATES ?= 5000

engines: engines-quick .build/bin/anneal ## Let the engine of every release judge; HEAT_GIT names a clone of Heat
	$(DEV)/python tests/engines/check.py $(ALL_RELEASES) $(ENGINE_CASES)
	for source in kilo mitaka queens; do \
		$(DEV)/python tests/engines/check.py gazpacho $(ENGINE_CASES) --source $$source || exit; \
	done
	for source in icehouse kilo mitaka queens; do $(RANDOM_RUNS) gazpacho --source $$source || exit; done
	$(RANDOM_RUNS) juno,liberty,ocata,pike
	$(RANDOM_RUNS) icehouse,kilo,mitaka,newton,queens,train --count $(TEMPLATES)

compat: compat-oldest compat-newest ## The unit tests and the demo on the oldest and the newest ansible-core

compat-oldest compat-newest: compat-%: $(VENV)/%/ready $(LAB)
	$(VENV)/$*/bin/ansible --version
	PATH="$(CURDIR)/$(VENV)/$*/bin:$$PATH" $(VENV)/$*/bin/pytest tests/unit $(ARGS)
	$(ON_LAB) $(VENV)/$*/bin/ansible-playbook examples/demo.yml

fuzz: $(VENV)/fuzz/ready ## Fuzz the reader and the splicer for FUZZ_SECONDS
	$(VENV)/fuzz/bin/python -m $(TESTS).fuzz -max_total_time=$(FUZZ_SECONDS) $(ARGS)

LOCAL_TOPICS := conversion cloudformation scaling limits get_attr tosca
LAB_TOPICS := stack lifecycle verify drift validation
TOPICS ?= $(LOCAL_TOPICS) $(LAB_TOPICS)
BENCH = $(DEV)/python -m $(TESTS).benchmarks $(if $(FOLDER),--folder "$(FOLDER)")
local_topics = $(filter-out $(LAB_TOPICS),$(TOPICS))
lab_topics = $(filter $(LAB_TOPICS),$(TOPICS))

bench: $(VENV)/dev/ready $(VENV)/peers/ready .build/bin/anneal $(if $(lab_topics),$(LAB)) ## Time TOPICS beside their peers
	$(if $(local_topics),$(BENCH) $(local_topics))
	$(if $(lab_topics),$(ON_LAB) $(BENCH) $(lab_topics))

## Upkeep

docs: $(VENV)/dev/ready ## Write docs/rules.md from the rules, and CHANGELOG.rst from changelogs/
	$(DEV)/python -m $(TESTS).catalogue
	$(DEV)/antsibull-changelog generate

schemas: $(VENV)/dev/ready ## Write the resource schemas from the engine of each release; HEAT_GIT names a clone of Heat
	$(DEV)/python -m $(TESTS).engines.generate

format: $(VENV)/dev/ready ## Apply ruff's fixes and formatting
	$(DEV)/ruff check --fix-only
	$(DEV)/ruff format

REPOSITORY ?= $(shell git remote get-url origin 2>/dev/null)

dist: $(VENV)/dev/ready ## Build the tarball and the wheel in dist/. REPOSITORY is the project's address, for Galaxy.
	@$(IN_COPY) --repository "$(REPOSITORY)" ansible-galaxy collection build --force --output-path "$(CURDIR)/dist"
	$(UV) build --wheel --out-dir dist

clean: ## Remove all that make created
	rm -rf .build dist

## Environments: one for each dependency group of pyproject.toml

$(LINK):
	mkdir -p $(@D)
	ln -sfn ../../.. $@

WRONG_PYTHON := The lab needs Python 3.11 to 3.13. Name one, as in: make PYTHON=python3.12 $(MAKECMDGOALS)

$(UV):
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit("$(WRONG_PYTHON)")'
	$(PYTHON) -m venv $(VENV)/uv
	$(VENV)/uv/bin/pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)

$(VENV)/%/ready: pyproject.toml | $(UV) $(LINK)
	@echo "Installing $(@D)"
	$(UV) venv --quiet --allow-existing --no-project --python "$(or $(VENV_PYTHON),$(VENV)/uv/bin/python)" $(@D)
	$(UV) pip install --quiet --python $(@D) --group $* $(VENV_OPTIONS)
	touch $@

$(VENV)/lab/ready: tests/lab/requirements.txt
$(VENV)/lab/ready: VENV_OPTIONS = --requirements tests/lab/requirements.txt
$(VENV)/oldest/ready $(VENV)/newest/ready: meta/requirements.txt
$(VENV)/oldest/ready: VENV_PYTHON = $(OLDEST_PYTHON)
$(VENV)/oldest/ready: VENV_OPTIONS = --requirements meta/requirements.txt --resolution lowest-direct
$(VENV)/newest/ready: VENV_PYTHON = $(NEWEST_PYTHON)
$(VENV)/newest/ready: VENV_OPTIONS = --requirements meta/requirements.txt --upgrade

# The command as users get it: installed from the wheel, and byte-compiled.
.build/bin/anneal: $(VENV)/installed/ready $(SHIPPED)
	$(UV) pip install --quiet --python $(VENV)/installed --compile-bytecode --reinstall-package anneal-heat .
	mkdir -p $(@D)
	ln -sf ../venv/installed/bin/anneal $@
	touch $@
