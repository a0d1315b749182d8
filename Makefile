# Each target installs what it needs into .venv on first use.
PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH)

# A pinned OpenBLAS kernel can halve NumPy's speed, so timed runs go without one.
TIMED := env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE

.PHONY: demo test test-installed export lab docs check-docs bench reproduce

demo: $(VENV)/.has-package
	"$(BIN)/python" -m blsnb

test: $(VENV)/.has-dev
	"$(BIN)/python" -m tools.check

# Runs the notebooks against an installed wheel, away from blsnb/, which nbdev would import first.
# OLDEST=1 pins each dependency to its floor.
FLOORS = $(shell sed -n 's/^\(dask_\)\{0,1\}requirements = //p' settings.ini | sed "s/>=/==/g; s/[^ ]*/'&'/g")
APART = $(abspath $(VENV))-installed
test-installed:
	rm -rf build
	$(PYTHON) -m venv --clear "$(APART)"
	"$(APART)/bin/python" -m pip install --quiet ".[dask,dev]" $(if $(OLDEST),$(FLOORS))
	mkdir "$(APART)/tests" && cp -R benchmarks nbs results tools CITATION.cff settings.ini "$(APART)/tests"
	cd "$(APART)/tests" && PATH="$(APART)/bin:$$PATH" python -m tools.check --notebooks

export: $(VENV)/.has-dev
	"$(BIN)/nbdev_clean"
	"$(BIN)/nbdev_export"

lab: $(VENV)/.has-dev $(VENV)/.has-lab
	"$(BIN)/jupyter" lab nbs

docs: $(VENV)/.has-dev
	"$(BIN)/python" -m tools.site

# Needs Chromium on the PATH, or its path in CHROMIUM.
check-docs: docs $(VENV)/.has-lab $(VENV)/.has-browser
	"$(BIN)/python" -m tools.check_pages
	"$(BIN)/python" -m tools.check_widgets

# NAME picks benchmarks or experiments; without it, all run.
bench: $(VENV)/.has-dev $(VENV)/.has-bench
	$(TIMED) "$(BIN)/python" -m benchmarks $(NAME)

reproduce: $(VENV)/.has-dev
	$(TIMED) "$(BIN)/python" -m tools.reproduce $(NAME)

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-package: settings.ini setup.py | $(VENV)/pyvenv.cfg
	"$(BIN)/python" -m pip install --quiet --editable .
	touch $@

$(VENV)/.has-%: settings.ini setup.py | $(VENV)/pyvenv.cfg
	"$(BIN)/python" -m pip install --quiet --editable ".[dask,$*]"
	touch $@
