#!/usr/bin/env bash
# Serves an open vision model with `transformers serve` on loopback, runs focusbench against it and stops the server.
# Run it from the repository's root. Arguments go to `focusbench run`; docs/local-model.md lists the settings.
set -euo pipefail

if [[ -z ${MODEL:-} ]]; then
	MODEL=HuggingFaceTB/SmolVLM-500M-Instruct
	IMAGE_EDGE=${IMAGE_EDGE:-512}
fi
IMAGE_EDGE=${IMAGE_EDGE:-}
FOCUSBENCH=${FOCUSBENCH:-bin/focusbench}

tools=$PWD/.tools/local-model
bin=$tools/env/bin
log=$tools/server.log
# The server takes a model's name for a path, so this is the weights' folder under $tools/models as well.
name=$MODEL${IMAGE_EDGE:+-${IMAGE_EDGE}px}

fail() {
	echo "local-model: $*" >&2
	exit 2
}

# PyTorch comes from conda-forge, whose CPU build spares the gigabytes of CUDA that PyPI's brings on Linux.
install_server() {
	[[ -x $bin/transformers ]] && return
	command -v micromamba >/dev/null || fail "micromamba is not on PATH; install it and try again"
	echo "Installing PyTorch and Transformers in $tools" >&2
	micromamba create -q -y -p "$tools/env" -c conda-forge python=3.12 pip pytorch-cpu=2.13 torchvision
	"$bin/pip" install -q --root-user-action ignore 'transformers[serving]==5.27.1'
}

download_model() {
	"$bin/hf" download "$MODEL" --exclude 'onnx/*' --local-dir "$tools/models/$name" >&2
	[[ -n $IMAGE_EDGE ]] || return 0
	"$bin/python" - "$tools/models/$name/preprocessor_config.json" "$IMAGE_EDGE" <<-'PYTHON'
		import json, pathlib, sys
		path = pathlib.Path(sys.argv[1])
		config = json.loads(path.read_text())
		config["size"] = {"longest_edge": int(sys.argv[2])}
		path.write_text(json.dumps(config))
	PYTHON
}

stop_server() {
	kill "$server" 2>/dev/null || true
	wait "$server" || true
}

# Naming the model loads it before the first call, so loading is not counted as latency.
start_server() {
	port=$("$bin/python" -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
	(cd "$tools/models" && exec "$bin/transformers" serve "$name" \
		--host 127.0.0.1 --port "$port" --device cpu --dtype float32) >"$log" 2>&1 &
	server=$!
	trap stop_server EXIT
	until curl --silent --fail --noproxy '*' --output /dev/null "http://127.0.0.1:$port/health"; do
		kill -0 "$server" 2>/dev/null || fail "the server stopped before it was ready; see $log"
		sleep 1
	done
}

[[ -z $IMAGE_EDGE || $IMAGE_EDGE =~ ^[1-9][0-9]*$ ]] || fail "IMAGE_EDGE is $IMAGE_EDGE; give pixels, such as 1024"
[[ -z $IMAGE_EDGE || $MODEL == *SmolVLM* ]] || fail "IMAGE_EDGE is for SmolVLM models; unset it for $MODEL"
install_server
download_model
start_server
"$FOCUSBENCH" run --model "openai:$name" --base-url "http://127.0.0.1:$port/v1" \
	--modes full,focused,window,thumbnail,zoom,active,oracle,shrunk --split test --limit 5 \
	--workers 1 --max-output 200 --temperature 0 --timeout 5m \
	--out "runs/local-model/${name##*/}" "$@"
