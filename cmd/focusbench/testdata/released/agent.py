"""An agent that gives fixed answers, and notes each call in the file calls."""

import json
import sys

WINDOW = {"x": 60, "y": 20, "width": 400, "height": 400}

for line in sys.stdin:
    request = json.loads(line)
    answer = {"x": 294, "y": 55}
    if request["stage"] == "detect":
        answer = {"bounding_box": WINDOW, "confidence": 0.9}
    elif request["command"].startswith("Mute"):
        answer = {"found": False}
    elif request["width"] == 400:
        answer = {"x": 234, "y": 35}
    usage = {"input_tokens": request["width"], "output_tokens": 10}
    with open("calls", "a") as calls:
        print(request["stage"], file=calls)
    print(json.dumps({"id": request["id"], "model": "v1", "usage": usage, **answer}))
    sys.stdout.flush()
