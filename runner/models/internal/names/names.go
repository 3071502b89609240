// Package names gives one spelling to a model that gateways, clouds and hubs each spell in their own way.
package names

import (
	"path"
	"regexp"
	"strings"
)

var (
	separators = regexp.MustCompile(`[^a-z0-9]+`)
	// cloudPrefix is Bedrock's, as in "us.anthropic.", and cloudSuffix its "-v1:0" or Vertex AI's "@20250514".
	cloudPrefix = regexp.MustCompile(`^([a-z-]+\.)?(anthropic|openai|google|qwen)\.`)
	cloudSuffix = regexp.MustCompile(`(-v\d+)?@(\d{8}|\d{3}|latest|default)$|-v\d+:\d+$`)
	bareVersion = regexp.MustCompile(`^(claude-.*)-v\d$`)
	// versionFirst is Claude's name as OpenRouter and Claude 3 have it.
	versionFirst = regexp.MustCompile(`claude-(\d+(?:-\d\b)?)-(haiku|sonnet|opus|fable|mythos)`)
)

// Words returns name in lower case, with one hyphen between its words and numbers: "qwen2-5-vl" for "Qwen2_5.VL".
func Words(name string) string {
	words := strings.Trim(separators.ReplaceAllString(strings.ToLower(name), "-"), "-")
	return versionFirst.ReplaceAllString(words, "claude-$2-$1")
}

// Plain returns the [Words] of name without its folder, owner, gateway or cloud: "claude-sonnet-4-5"
// for "anthropic/claude-4.5-sonnet". It keeps a snapshot's date that follows a hyphen.
func Plain(name string) string {
	name = path.Base(strings.ToLower(strings.ReplaceAll(name, `\`, "/")))
	name = cloudPrefix.ReplaceAllString(name, "")
	name = cloudSuffix.ReplaceAllString(name, "")
	return Words(bareVersion.ReplaceAllString(name, "$1"))
}
