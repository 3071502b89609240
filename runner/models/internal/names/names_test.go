package names_test

import (
	"testing"

	"github.com/focusbench/focusbench/runner/models/internal/names"
)

func TestPlain(t *testing.T) {
	for name, want := range map[string]string{
		"ByteDance-Seed/UI-TARS-1_5-7B":                "ui-tars-1-5-7b",
		`C:\models\Qwen2_5_VL\`:                        "qwen2-5-vl",
		"qwen2.5vl:7b":                                 "qwen2-5vl-7b",
		"openrouter/anthropic/claude-4.5-sonnet":       "claude-sonnet-4-5",
		"claude-4-opus-20250514":                       "claude-opus-4-20250514",
		"claude-3-5-sonnet-v2@20241022":                "claude-sonnet-3-5",
		"claude-sonnet-4@20250514":                     "claude-sonnet-4",
		"us.anthropic.claude-haiku-4-5-20251001-v1:0":  "claude-haiku-4-5-20251001",
		"global.anthropic.claude-opus-5":               "claude-opus-5",
		"publishers/google/models/gemini-3.8-flash":    "gemini-3-8-flash",
		"azure/gpt-5.4-mini":                           "gpt-5-4-mini",
		"anthropic.claude-opus-4-6-v1":                 "claude-opus-4-6",
		"osunlp/UGround-V1":                            "uground-v1",
		"lmstudio-community/Qwen2.5-VL-7B-Q4_K_M.gguf": "qwen2-5-vl-7b-q4-k-m-gguf",
	} {
		if got := names.Plain(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
