package do_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/do"
	"github.com/focusbench/focusbench/runner/focus"
)

func TestAnUnknownCostIsNull(t *testing.T) {
	usage := &focus.Usage{Input: 100, Output: 5}
	paid := focus.Reply{Usage: usage, USD: new(0.25)}
	for name, c := range map[string]struct {
		replies     []focus.Reply
		tokens, usd string
	}{
		"two paid calls":      {[]focus.Reply{paid, paid}, `200,"output_tokens":10`, "0.5"},
		"a free call":         {[]focus.Reply{{}}, `null,"output_tokens":null`, "0"},
		"free, then paid":     {[]focus.Reply{{}, paid}, `100,"output_tokens":5`, "0.25"},
		"no price":            {[]focus.Reply{{Usage: usage}}, `100,"output_tokens":5`, "null"},
		"one without usage":   {[]focus.Reply{paid, {Request: "sent"}}, `null,"output_tokens":null`, "null"},
		"a lost attempt":      {[]focus.Reply{paid, {Lost: 1, LostUSD: 0.5}}, `100,"output_tokens":5`, "0.75"},
		"lost, with no price": {[]focus.Reply{{Lost: 1}}, `null,"output_tokens":null`, "null"},
	} {
		var result do.Result
		for _, reply := range c.replies {
			result.Calls = append(result.Calls, focus.Call{Reply: reply})
		}
		text, err := json.Marshal(result.Summary())
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{`"input_tokens":` + c.tokens + ",", `"usd":` + c.usd + ","} {
			if !strings.Contains(string(text), want) {
				t.Errorf("%s: %s is not in %s", name, want, text)
			}
		}
	}
}

func TestAnEstimateCoversEveryBilledCall(t *testing.T) {
	estimated := focus.Call{Reply: focus.Reply{Request: "sent", EstimatedTokens: 40}}
	var result do.Result
	result.Calls = []focus.Call{estimated, {}, estimated}
	if s := result.Summary(); s.EstimatedTokens == nil || *s.EstimatedTokens != 80 || s.InputTokens != nil {
		t.Errorf("two estimates of 40 give %+v", s)
	}
	result.Calls[1].Request = "sent"
	if got := result.Summary().EstimatedTokens; got != nil {
		t.Errorf("a part of the calls is given as all: %d", *got)
	}
}
