# The front door. Each target installs what it lacks; CMake does the building.

# A compiler that reads Beast needs about 1 GB, so memory limits the jobs as well as cores do.
JOBS ?= $(shell tools/count-jobs)
PREFIX ?= /usr/local
# Passed to `tabuleiro serve`, as in `make run ARGS=--lan`.
ARGS ?=
# ON makes the optimised build's warnings errors, as in CI.
WERROR ?= OFF
# For `make fuzz`: how long each target runs, and which do. No names means all.
FUZZ_SECONDS ?= 60
FUZZ_TARGETS ?=
# For `make soak`: how many times the server is killed, and what chooses the moments.
KILLS ?= 100
SEED ?= $(shell date +%s)
# For `make wheel`: the Python that the wheel is for.
PYTHON ?= python3

# Each marks an installation: what bundles the client, and that with its tests' and linters' tools.
NODE_BUNDLER := web/node_modules/.bundler
NODE_MODULES := web/node_modules/.everything
PEERS := bench/server/peers

.PHONY: run build test test-build test-browsers test-cluster soak bench-server bench-originals \
	sanitize races fuzz lint quick-lint tidy format install package dist test-dist wheel \
	test-wheel clean
.NOTPARALLEL:

run: build
	@exec build/tabuleiro serve $(ARGS)

build: packages-build $(NODE_BUNDLER)
	cmake --preset release --log-level=WARNING -DTABULEIRO_WERROR=$(WERROR)
	cmake --build --preset release --parallel $(JOBS)

test-build: packages-test $(NODE_MODULES)
	cmake --preset test --log-level=WARNING -DTABULEIRO_WERROR=$(WERROR)
	cmake --build --preset test --parallel $(JOBS)

test: test-build
	ctest --preset test --parallel $(JOBS)
	JOBS=$(JOBS) npm --prefix web test

test-browsers: packages-browsers test-build
	JOBS=$(JOBS) npm --prefix web test -- --browsers

test-cluster: packages-cluster test-build
	JOBS=$(JOBS) npm --prefix web test -- --cluster

soak: packages-test $(NODE_MODULES) build
	KILLS=$(KILLS) SEED=$(SEED) npm --prefix web test -- kill

bench-server: packages-cluster test-build
	npm --prefix $(PEERS) ci
	npm --prefix $(PEERS) run build
	build/bench/server_bench compare build/tabuleiro 2000 $(PEERS)/dist
	build/bench/server_bench overload build/tabuleiro 9000
	build/bench/server_bench scale build/tabuleiro 1000000
	npm --prefix web run --silent bench-nodes
	npm --prefix web run --silent bench-visit

bench-originals: test-build
	cmake --build build --target originals_bench --parallel $(JOBS)
	build/bench/originals_bench --jobs $(JOBS)

sanitize: packages-sanitize $(NODE_MODULES)
	cmake --preset sanitize --log-level=WARNING
	cmake --build --preset sanitize --parallel $(JOBS)
	ctest --preset sanitize --parallel $(JOBS)

races: export TSAN_OPTIONS = halt_on_error=1
races: packages-sanitize $(NODE_MODULES)
	cmake --preset races --log-level=WARNING
	cmake --build --preset races --parallel $(JOBS)
	ctest --preset races --parallel $(JOBS)
	TABULEIRO=$(CURDIR)/build/races/tabuleiro JOBS=$(JOBS) npm --prefix web test -- contention

fuzz: packages-sanitize $(NODE_MODULES)
	cmake --preset sanitize --log-level=WARNING
	cmake --build --preset sanitize --parallel $(JOBS) --target fuzzer
	tools/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

lint: quick-lint tidy

quick-lint: packages-lint $(NODE_MODULES)
	npm --prefix web run lint
	npm --prefix web run typecheck
	npm --prefix web run links
	shellcheck .ci/run packaging/debian/* tools/no-services/* \
		$$(grep -l '^#!.*sh$$' tools/* packaging/dist/* packaging/wheel/*)
	flake8 --max-line-length 100 setup.py python examples bench/python tests/python
	mypy --strict --cache-dir build/mypy python/tabuleiro examples bench/python
	tools/cpp-files | xargs clang-format-16 --dry-run --Werror

tidy: packages-lint $(NODE_MODULES)
	cmake --preset sanitize --log-level=WARNING
	JOBS=$(JOBS) tools/tidy

format: packages-lint $(NODE_MODULES)
	npm --prefix web run format
	tools/cpp-files | xargs clang-format-16 -i

install: build
	cmake --install build --prefix "$(PREFIX)" --strip

package: packages-package build
	cd build && cpack

dist: packages-dist build
	rm -rf build/dist/tabuleiro-*-linux-*
	cmake --build --preset release --parallel $(JOBS) --target dist

test-dist: dist
	packaging/dist/check build/dist/*.tar.gz

wheel: packages-wheel
	rm -rf build/dist/*.whl build/wheel/lib.*
	packaging/dist/licences build/wheel/licences libcsv.a libutf8proc.a \
		$(addprefix /usr/include/,boost/json.hpp fmt/format.h pybind11/pybind11.h tl/expected.hpp)
	JOBS=$(JOBS) $(PYTHON) -m pip wheel --no-index --find-links /usr/share/python-wheels \
		--wheel-dir build/dist .

# The rules are not compiled again: the wheel takes the module that the tests ran on.
test-wheel: test-build
	cmake --preset wheel --log-level=WARNING
	TABULEIRO_BUILD=$(CURDIR)/build $(MAKE) wheel PYTHON=/usr/bin/python3
	packaging/wheel/check /usr/bin/python3 build/dist/*.whl

clean:
	rm -rf build web/node_modules

packages-test packages-package packages-dist: packages-build
packages-test: packages-wheel
packages-sanitize packages-browsers packages-cluster: packages-test
packages-lint: packages-sanitize
packages-%:
	@tools/install-packages $*

$(NODE_BUNDLER): web/package-lock.json | packages-build
	@echo "Installing the browser client's npm packages into web/node_modules"
	npm --prefix web ci --omit=dev --no-audit --no-fund
	@touch $@

$(NODE_MODULES): web/package-lock.json | packages-build
	@echo "Installing the npm packages of the client and its tests into web/node_modules"
	npm --prefix web ci --include=dev --no-audit --no-fund
	@touch $@ $(NODE_BUNDLER)
