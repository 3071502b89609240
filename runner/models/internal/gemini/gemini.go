// Package gemini asks Google's Gemini models, through the Developer API or Vertex AI.
package gemini

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"google.golang.org/genai"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/computer"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

const (
	// noKey stands in for a key. Given none, the SDK would take the environment's.
	noKey = "none"
	// ultraHigh is the one resolution that exists only per picture.
	ultraHigh   = "ultra-high"
	betaVersion = "v1beta"
)

type provider struct {
	models *genai.Models
	model  string
	// beta is the version of the API that serves computer use.
	beta string
}

// NewClient returns the SDK's client for a model on the Developer API at server.
func NewClient(model string, server web.Server) (*genai.Client, error) {
	return newClient(&genai.ClientConfig{
		APIKey:      cmp.Or(server.Key, noKey),
		Backend:     genai.BackendGeminiAPI,
		HTTPClient:  server.Client(),
		HTTPOptions: genai.HTTPOptions{BaseURL: server.URL, APIVersion: apiVersion(model)},
	})
}

func newClient(config *genai.ClientConfig) (*genai.Client, error) {
	client, err := genai.NewClient(context.Background(), config)
	if err != nil {
		return nil, errors.New("the Gemini SDK refused its settings") // its own message may print the key
	}
	return client, nil
}

// New returns the provider of a model on the Developer API at server.
func New(model string, server web.Server) (chat.Provider, error) {
	client, err := NewClient(model, server)
	if err != nil {
		return nil, err
	}
	return provider{models: client.Models, model: model, beta: betaVersion}, nil
}

// apiVersion leaves the choice to the SDK, except for names that only the beta API serves.
func apiVersion(model string) string {
	if strings.Contains(model, "-preview") || strings.HasSuffix(model, "-latest") {
		return betaVersion
	}
	return ""
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	ctx, call := web.Begin(ctx, r)
	e := &exchange{provider: p, call: call, config: configOf(r), contents: contentsOf(r, call)}
	if r.Computer != "" {
		e.config.HTTPOptions.APIVersion = p.beta
		return computer.Ask(ctx, conversation{e, r}, r)
	}
	return e.send(ctx)
}

// An exchange is a request, and the answer that it last got.
type exchange struct {
	provider
	call     *web.Call
	config   *genai.GenerateContentConfig
	contents []*genai.Content
	answer   *genai.GenerateContentResponse
}

func (e *exchange) send(ctx context.Context) (reply focus.Reply, err error) {
	e.answer, err = e.models.GenerateContent(ctx, e.model, e.contents, e.config)
	if err != nil {
		return reply, refine(e.call.Fault(err), err)
	}
	reply, err = replyOf(e.answer)
	if err != nil {
		return reply, e.call.Fault(err)
	}
	return reply, nil
}

func configOf(r chat.Request) *genai.GenerateContentConfig {
	// Schemas go in the extra body, because the SDK sorts the keys of everything else.
	extra := map[string]any{}
	config := &genai.GenerateContentConfig{
		MaxOutputTokens:       int32(r.MaxOutput),
		AutomaticContinuation: new(false),
		HTTPOptions:           &genai.HTTPOptions{ExtraBody: extra},
	}
	if r.System != "" {
		config.SystemInstruction = genai.NewContentFromText(r.System, genai.RoleUser)
	}
	if r.Detail != "" && r.Detail != ultraHigh {
		config.MediaResolution = genai.MediaResolution("MEDIA_RESOLUTION_" + strings.ToUpper(r.Detail))
	}
	if r.Thinking != "" {
		config.ThinkingConfig = &genai.ThinkingConfig{ThinkingLevel: genai.ThinkingLevel(strings.ToUpper(r.Thinking))}
	}
	if r.Temperature != nil {
		config.Temperature = new(float32(*r.Temperature))
	}
	if r.Schema != nil {
		config.ResponseMIMEType = "application/json"
		extra["generationConfig"] = map[string]any{"responseJsonSchema": r.Schema}
	}
	if tools := toolsOf(r); tools != nil {
		extra["tools"] = tools
	}
	if slices.ContainsFunc(r.Tools, func(tool prompts.Tool) bool { return tool.Strict }) {
		validated := &genai.FunctionCallingConfig{Mode: genai.FunctionCallingConfigModeValidated}
		config.ToolConfig = &genai.ToolConfig{FunctionCallingConfig: validated}
	}
	return config
}

func toolsOf(r chat.Request) []*genai.Tool {
	var functions []*genai.FunctionDeclaration
	for _, tool := range r.Tools {
		functions = append(functions, &genai.FunctionDeclaration{
			Name:                 tool.Name,
			Description:          tool.Description,
			ParametersJsonSchema: tool.Parameters,
		})
	}
	var tools []*genai.Tool
	if functions != nil {
		tools = append(tools, &genai.Tool{FunctionDeclarations: functions})
	}
	if r.Computer != "" {
		tools = append(tools, computerTool(r.Computer))
	}
	return tools
}

func contentOf(turn prompts.Turn, detail string, call *web.Call) *genai.Content {
	content := &genai.Content{Role: genai.RoleUser}
	if turn.Role == prompts.Assistant {
		content.Role = genai.RoleModel
	}
	for _, part := range turn.Parts {
		if part.Text != "" {
			content.Parts = append(content.Parts, genai.NewPartFromText(part.Text))
			continue
		}
		image := genai.NewPartFromBytes(call.Attach(part.Image), part.Image.MediaType())
		image.MediaResolution = partResolution(detail)
		content.Parts = append(content.Parts, image)
	}
	return content
}

func partResolution(detail string) *genai.PartMediaResolution {
	if detail != ultraHigh {
		return nil
	}
	return &genai.PartMediaResolution{Level: genai.PartMediaResolutionLevelMediaResolutionUltraHigh}
}
