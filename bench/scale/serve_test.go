package scale_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// servedVariants send a whole screen, a crop, a shrunk screen and a shrunk crop.
var servedVariants = []string{"full", "active", "full@250", "active@250"}

// BenchmarkServe times requests to focusbench serve, one after another, with a model that answers at once.
func BenchmarkServe(b *testing.B) {
	needPrograms(b)
	served := table{
		title:   "Serving",
		columns: []string{"Screens", "Variant", "As JSON, ms", "As a form, ms", "Under 50 ms"},
		words:   2,
	}
	defer func() { fmt.Print(served.markdown()) }()
	for _, from := range []source{core1080p, drawn1080p, onPhoto1080p} {
		for _, variant := range servedVariants {
			b.Run("screens="+from.label()+"/variant="+variant, func(b *testing.B) {
				url := startServe(b, variant)
				screens := from.load(b)
				asJSON := timeRequests(b, url, screens, jsonBody)
				asForm := timeRequests(b, url, screens, formBody)
				b.ReportMetric(asJSON, "json-ms")
				b.ReportMetric(asForm, "form-ms")
				served.add(from.name, "`"+variant+"`", sprintf("%.0f", asJSON), sprintf("%.0f", asForm),
					yesOrNo(max(asJSON, asForm) < 50))
			})
		}
	}
}

// startServe returns the address of a server that runs until the benchmark ends.
func startServe(b *testing.B, variant string) string {
	c := focusbench("serve", "--modes", variant).with(plainModel.serve(b).args()...)
	cmd := exec.CommandContext(b.Context(), c[0], c[1:]...)
	stdout, err := cmd.StdoutPipe()
	check(b, err)
	start(b, cmd)
	url, err := bufio.NewReader(stdout).ReadString('\n')
	check(b, err)
	return strings.TrimSpace(url)
}

// A bodyWriter returns a request about a screenshot's first scenario.
type bodyWriter func(*testing.B, screenshot) (contentType string, body []byte)

func jsonBody(b *testing.B, s screenshot) (string, []byte) {
	fields := map[string]any{"command": s.scenarios[0].Command, "image": s.file, "windows": s.windows}
	return "application/json", jsonLine(b, fields)
}

func formBody(b *testing.B, s screenshot) (string, []byte) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	check(b, form.WriteField("command", s.scenarios[0].Command))
	check(b, form.WriteField("image", string(s.file)))
	check(b, form.WriteField("windows", string(jsonLine(b, s.windows))))
	check(b, form.Close())
	return form.FormDataContentType(), body.Bytes()
}

// timeRequests returns the median milliseconds from a request's first byte to its answer's last.
// It leaves out requests that fell back, since they made no crop.
func timeRequests(b *testing.B, url string, screens []screenshot, write bodyWriter) float64 {
	var times []float64
	for i := range shrunk(100) {
		contentType, body := write(b, screens[i%len(screens)])
		sent := time.Now()
		response, err := http.Post(url, contentType, bytes.NewReader(body))
		check(b, err)
		text, err := io.ReadAll(response.Body)
		took := time.Since(sent)
		check(b, err)
		check(b, response.Body.Close())
		var answer struct{ Answer, Fallback string }
		check(b, json.Unmarshal(text, &answer))
		if answer.Answer != "point" {
			b.Fatalf("%s: %s", response.Status, text)
		}
		if answer.Fallback == "" {
			times = append(times, took.Seconds()*1e3)
		}
	}
	if len(times) == 0 {
		b.Fatal("every request fell back")
	}
	slices.Sort(times)
	return times[len(times)/2]
}
