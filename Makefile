FOCUSBENCH := bin/focusbench
# Flags for focusbench and for go test, as in: make run ARGS="--split dev"
ARGS ?=
TESTFLAGS ?=
EXPERIMENT ?= docs/examples/nightly.yaml
PUBLIC ?= $(FOCUSBENCH_PUBLIC)
HISTORY ?= runs/history
PEER := .tools/inspect
ESLINT := .tools/eslint
MEASURED := .tools/speed
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DISTFLAGS ?= -trimpath

.PHONY: findings dist conformance nightly run build install test test-platforms live prove lint bench speed local-model

run: needs-ocr ## Replay the embedded dataset and print the comparison
	$(FOCUSBENCH) run $(ARGS)

build: ## Build bin/focusbench
	@CGO_ENABLED=0 go build -o $(FOCUSBENCH) ./cmd/focusbench

install: needs-ocr ## Put focusbench in Go's bin folder
	CGO_ENABLED=0 go install ./cmd/focusbench

# What the docs link to goes with them.
LINKED = bench/findings $(shell grep -oh '[(]\.\./[^)]*' docs/*.md | cut -c5- | grep -v '^bench/findings' | sort -u)

dist: ## Build an archive of both commands for each of PLATFORMS, with checksums
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		folder=focusbench-$(VERSION)-$${platform%/*}-$${platform#*/}; \
		CGO_ENABLED=0 GOOS=$${platform%/*} GOARCH=$${platform#*/} go build $(DISTFLAGS) -o dist/$$folder/ \
			-ldflags '-s -w -X github.com/focusbench/focusbench/runner/runs.release=$(VERSION)' ./cmd/focusbench ./cmd/focusbench-fleet; \
		tar -cf - README.md CHANGELOG.md LICENSE docs $(LINKED) | tar -C dist/$$folder -xf -; \
		tar -C dist -czf dist/$$folder.tar.gz $$folder; \
		rm -r dist/$$folder; \
	done
	cd dist && $$(command -v sha256sum || echo shasum -a 256) *.tar.gz >SHA256SUMS

test: needs-ocr,desktop,sandbox,scenes,webp,python,window-tests ## Run every test
	go test $(TESTFLAGS) ./...

# Each script runs the suite on a display of its own.
SUITE = go test -tags platforms -count=1 -failfast -timeout 10m ./cmd/internal/platforms $(TESTFLAGS) -exec
ON = $(CURDIR)/cmd/internal/platforms/on

test-platforms: needs-desktop,scenes,window-tests,platform-tests ## Test every back end: X11, GNOME on Wayland, and Windows under Wine
	$(SUITE) '"$(ON)-x11.sh"'
	$(SUITE) '"$(ON)-gnome.sh" listing'
	$(SUITE) '"$(ON)-gnome.sh" plain'
	$(SUITE) '"$(ON)-gnome.sh" scaled'
	GOOS=windows GOARCH=amd64 $(SUITE) '"$(ON)-wine.sh"'

live: needs-ocr,desktop,scenes,browser ## Prove every live task, then put them to the offline model
	go test ./runner/live -run TestProof -v -timeout 0 -scenes core -rounds 3 $(TESTFLAGS)
	$(FOCUSBENCH) run --live $(ARGS)

prove: needs-desktop,sandbox,scenes,browser ## Prove every built-in whole task
	$(FOCUSBENCH) prove $(ARGS)

lint: $(ESLINT)/installed ## Run the linters
	go vet -tags platforms ./...
	golangci-lint run --build-tags platforms
	set -e; for system in windows darwin; do \
		GOOS=$$system go vet ./runner/desktop/...; \
		GOOS=$$system golangci-lint run ./runner/desktop/...; \
		GOOS=$$system golangci-lint run --fast-only --build-tags platforms ./cmd/internal/platforms; \
	done
	actionlint
	NODE_PATH=$(ESLINT)/node_modules $(ESLINT)/node_modules/.bin/eslint $$(git ls-files "*.js")
	ruff check .
	mypy --strict --ignore-missing-imports docs/examples bench/scale/peer

$(ESLINT)/installed:
	npm install --silent --prefix $(ESLINT) eslint@9 @eslint/js@9 globals@16 && touch $@

bench: needs-ocr ## Run the benchmarks
	go test -run '^$$' -bench . ./bench $(ARGS)

speed: $(PEER)/installed ## Measure the harness itself, and print the tables of docs/speed.md
	CGO_ENABLED=0 go build -o $(MEASURED)/ ./cmd/focusbench ./cmd/focusbench-fleet ./bench/scale/internal/api
	CGO_ENABLED=0 go test ./bench/scale -run '^$$' -bench . -benchtime 1x -timeout 0 \
		-bin $(abspath $(MEASURED)) -python $(abspath $(PEER))/bin/python \
		$(if $(PUBLIC),-screenshots "$$(cd "$(PUBLIC)" && pwd)/screenshots") $(ARGS)

$(PEER)/installed: bench/scale/peer/requirements.txt
	python3 -m venv $(PEER) && $(PEER)/bin/pip install -q -r $< && touch $@

findings: build ## Rebuild the tables and plots of docs/findings.md from the stored trials
	mkdir -p runs/findings && tar -C runs/findings -xzf bench/findings/trials.tar.gz
	set -e; for run in core hard-targets hard hard-prompts; do \
		$(FOCUSBENCH) report runs/findings/$$run; \
		$(FOCUSBENCH) report runs/findings/$$run --format html; \
	done
	cp runs/findings/core/report/plots/accuracy-tokens.png docs/images/findings-core.png
	cp runs/findings/hard-targets/report/plots/accuracy-tokens.png docs/images/findings-hard.png

local-model: build ## Serve an open vision model on loopback and measure it
	FOCUSBENCH=$(FOCUSBENCH) docs/examples/local-model.sh $(ARGS)

conformance: needs-ocr ## Reproduce published results from the public files in PUBLIC
	@test -d "$(PUBLIC)" || { echo "Name the folder of public files: make conformance PUBLIC=DIR" >&2; exit 2; }
	FOCUSBENCH_PUBLIC="$$(cd "$(PUBLIC)" && pwd)" go test $(TESTFLAGS) -count=1 -v -run Conformance ./runner/models ./cmd/focusbench

# The report is written whatever the verdict, which is the recipe's exit code.
nightly: needs-ocr ## Gate EXPERIMENT against its baseline, and add the run to HISTORY
	@$(FOCUSBENCH) nightly $(EXPERIMENT) --history $(HISTORY) $(ARGS); verdict=$$?; \
	[ $$verdict = 2 ] || $(FOCUSBENCH) report $(HISTORY) --format html --out $(HISTORY)/report >&2; \
	exit $$verdict

# needs-FEATURES installs what focusbench doctor finds missing for them.
needs-%: build
	@missing=$$($(FOCUSBENCH) doctor --packages $*) || exit; \
	[ -n "$$missing" ] || exit 0; \
	if ! command -v apt-get >/dev/null; then \
		echo "Install these, or your system's packages for them, and try again:" $$missing >&2; exit 2; \
	fi; \
	echo "Installing with apt-get:" $$missing >&2; \
	[ "$$(id -u)" = 0 ] || sudo=sudo; \
	$$sudo apt-get update -qq >&2 && \
	$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $$missing >&2
