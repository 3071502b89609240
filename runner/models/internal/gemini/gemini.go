// Package gemini asks Google's Gemini models, through the Developer API.
package gemini

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"google.golang.org/genai"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

type provider struct {
	models *genai.Models
	model  string
}

// New returns the provider of a model at baseURL. It sends key, which may be
// empty, and never one from the environment.
func New(model, baseURL, key string) (chat.Provider, error) {
	client, err := genai.NewClient(context.Background(), &genai.ClientConfig{
		APIKey:      cmp.Or(key, "none"), // given no key, the SDK would take the environment's
		Backend:     genai.BackendGeminiAPI,
		HTTPClient:  web.Client,
		HTTPOptions: genai.HTTPOptions{BaseURL: baseURL, APIVersion: apiVersion(model)},
	})
	if err != nil {
		return nil, errors.New("the Gemini SDK refused its settings") // its own message may print the key
	}
	return provider{client.Models, model}, nil
}

// apiVersion leaves the choice to the SDK, except for names that only the beta API serves.
func apiVersion(model string) string {
	if strings.Contains(model, "-preview") || strings.HasSuffix(model, "-latest") {
		return "v1beta"
	}
	return ""
}

func (p provider) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	image := genai.NewPartFromBytes(r.Picture().Data, r.Picture().MediaType())
	config := &genai.GenerateContentConfig{MaxOutputTokens: int32(r.MaxOutput), AutomaticContinuation: new(false)}
	switch r.Detail {
	case "":
	case "ultra-high": // exists only per part
		level := genai.PartMediaResolutionLevelMediaResolutionUltraHigh
		image.MediaResolution = &genai.PartMediaResolution{Level: level}
	default:
		config.MediaResolution = genai.MediaResolution("MEDIA_RESOLUTION_" + strings.ToUpper(r.Detail))
	}
	if r.Thinking != "" {
		config.ThinkingConfig = &genai.ThinkingConfig{ThinkingLevel: genai.ThinkingLevel(strings.ToUpper(r.Thinking))}
	}
	if r.Temperature != nil {
		config.Temperature = new(float32(*r.Temperature))
	}
	content := genai.NewContentFromText(r.Question(), genai.RoleUser)
	if r.Picture().Data != nil {
		ctx, image.InlineData.Data = web.Attach(ctx, r.Picture().Data)
		content.Parts = slices.Insert(content.Parts, 0, image)
	}
	ctx, kept := web.KeepResponse(ctx)
	response, err := p.models.GenerateContent(ctx, p.model, []*genai.Content{content}, config)
	if err != nil {
		refusal, _ := errors.AsType[genai.APIError](err)
		return focus.Reply{}, refine(kept.Fault(err), refusal)
	}
	reply, err := replyOf(response)
	if err != nil {
		return reply, kept.Fault(err)
	}
	return reply, nil
}

var finishes = map[genai.FinishReason]focus.Finish{
	"": "", "STOP": "",
	"MAX_TOKENS": focus.CutOff, "CONTINUATION": focus.CutOff,
	"SAFETY": focus.Blocked, "RECITATION": focus.Blocked, "LANGUAGE": focus.Blocked, "BLOCKLIST": focus.Blocked,
	"PROHIBITED_CONTENT": focus.Blocked, "SPII": focus.Blocked, "MODEL_ARMOR": focus.Blocked,
	"IMAGE_SAFETY": focus.Blocked, "IMAGE_PROHIBITED_CONTENT": focus.Blocked, "IMAGE_RECITATION": focus.Blocked,
}

// replyOf returns an error if the server, and not the model, is why there is no answer.
func replyOf(response *genai.GenerateContentResponse) (focus.Reply, error) {
	reply := focus.Reply{Version: response.ModelVersion, Usage: usageOf(response.UsageMetadata)}
	if len(response.Candidates) == 0 || response.Candidates[0] == nil {
		if response.PromptFeedback == nil || response.PromptFeedback.BlockReason == "" {
			return reply, errors.New("the server's answer has no candidate")
		}
		reply.Finish = focus.Blocked
		return reply, nil
	}
	candidate := response.Candidates[0]
	finish, known := finishes[candidate.FinishReason]
	if !known {
		return reply, web.Unfinished(candidate.FinishReason)
	}
	reply.Finish = finish
	reply.Text = textOf(candidate.Content)
	return reply, nil
}

func textOf(content *genai.Content) (text string) {
	if content == nil {
		return ""
	}
	for _, part := range content.Parts {
		if part == nil || part.Thought {
			continue
		}
		text += part.Text
		if call := part.FunctionCall; call != nil {
			arguments, _ := json.Marshal(call.Args) // they came as JSON
			text = web.AppendCall(text, call.Name, arguments)
		}
	}
	return text
}

// usageOf reads Gemini's counts, which leave out zeros and keep thinking apart from output.
func usageOf(u *genai.GenerateContentResponseUsageMetadata) *focus.Usage {
	if u == nil || u.PromptTokenCount <= 0 || u.CandidatesTokenCount < 0 {
		return nil
	}
	usage := &focus.Usage{
		Input:    int(u.PromptTokenCount + u.ToolUsePromptTokenCount),
		Cached:   new(int(u.CachedContentTokenCount)),
		Output:   int(u.CandidatesTokenCount + u.ThoughtsTokenCount),
		Thinking: new(int(u.ThoughtsTokenCount)),
	}
	for _, detail := range u.PromptTokensDetails {
		if detail != nil && detail.Modality == genai.MediaModalityImage {
			usage.Image = new(int(detail.TokenCount))
		}
	}
	return usage
}

// refine reads what Gemini says in an error's details rather than in its status.
func refine(fault *chat.Fault, refusal genai.APIError) *chat.Fault {
	for _, detail := range refusal.Details {
		if detail["reason"] == "API_KEY_INVALID" {
			return web.BadKey(fault)
		}
		if delay, ok := detail["retryDelay"].(string); ok && fault.Severity != chat.Fatal {
			fault.Delay, _ = time.ParseDuration(delay)
		}
	}
	return fault
}
