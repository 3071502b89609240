package servicetest

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestWhatAServiceWouldRefuseIsRefused(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	picture := `{"type":"input_image","detail":"auto","image_url":"data:image/png;base64,` +
		base64.StdEncoding.EncodeToString(file.Bytes()) + `"}`
	const (
		hello  = `"messages":[{"role":"user","content":"Hello"}]`
		claude = `"model":"m","max_tokens":9,`
		older  = `"tools":[{"type":"computer_20251124","name":"computer","display_width_px":9,"display_height_px":9}],`
		result = `"messages":[{"role":"assistant","content":[{"type":"tool_use","id":"a","toolset_name":"computer",` +
			`"input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"a"}]}]`
		loose = `"response_format":{"json_schema":{"name":"a","strict":true,"schema":{"properties":{"x":{}}}}},`
	)
	server := Start(t, Script(Answer{Text: "Hello"}))
	for _, c := range []struct{ path, fields, says string }{
		{"/v1/messages", claude + `"temperature":0,` + hello, "temperature"},
		{"/v1/messages", claude + older + hello, "needs the beta"},
		{"/v1/messages", claude + `"tools":[{"type":"computer_toolset_20260801","name":"computer"}],` + hello, "no name"},
		{"/v1/messages", claude + result, "matches none"},
		{"/v1/chat/completions", `"model":"gpt-5.4","max_tokens":9,` + hello, "not max_tokens"},
		{"/v1/chat/completions", `"model":"m",` + loose + hello, "strict mode"},
		{"/openai/v1/chat/completions", `"model":"m","max_tokens":9,` + hello, "not max_tokens"},
		{"/openai/deployments/m/chat/completions", `"model":"m",` + hello, "api-version"},
		{"/v1/responses", `"model":"m",` + hello, "messages"},
		{"/v1/responses", `"model":"m","tools":[{"type":"computer"}],"input":[{"role":"user","content":[` +
			picture + `,` + picture + `]}]`, "more than one image"},
		{"/v1/models/m:generateContent", `"contents":[{"role":"user","parts":[{"inlineData":{"data":"AAAA"}}]}]`,
			"does not decode"},
		{"/v1/models/m:generateContent", `"contents":[{"role":"assistant"}]`, "role"},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), "POST", server.URL+c.path, strings.NewReader("{"+c.fields+"}"))
		request.Header.Set("Anthropic-Version", "2026-10-21")
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != http.StatusBadRequest || !strings.Contains(string(body), c.says) {
			t.Errorf("%s with %s: got %d, %s", c.path, c.fields, response.StatusCode, body)
		}
	}
}
