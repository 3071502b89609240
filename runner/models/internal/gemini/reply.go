package gemini

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"google.golang.org/genai"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

var finishes = map[genai.FinishReason]focus.Finish{
	"": "", "STOP": "",
	"MAX_TOKENS": focus.CutOff, "CONTINUATION": focus.CutOff,
	"SAFETY": focus.Blocked, "RECITATION": focus.Blocked, "LANGUAGE": focus.Blocked, "BLOCKLIST": focus.Blocked,
	"PROHIBITED_CONTENT": focus.Blocked, "SPII": focus.Blocked, "MODEL_ARMOR": focus.Blocked,
	"IMAGE_SAFETY": focus.Blocked, "IMAGE_PROHIBITED_CONTENT": focus.Blocked, "IMAGE_RECITATION": focus.Blocked,
	"MALFORMED_FUNCTION_CALL": focus.Malformed, "UNEXPECTED_TOOL_CALL": focus.Malformed, "TOO_MANY_TOOL_CALLS": focus.Malformed,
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
	if slices.ContainsFunc(callsIn(response), needsConsent) {
		reply.Finish = focus.Blocked
	}
	return reply, nil
}

func callsIn(response *genai.GenerateContentResponse) (calls []*genai.FunctionCall) {
	if len(response.Candidates) == 0 || response.Candidates[0] == nil || response.Candidates[0].Content == nil {
		return nil
	}
	for _, part := range response.Candidates[0].Content.Parts {
		if part != nil && !part.Thought && part.FunctionCall != nil {
			calls = append(calls, part.FunctionCall)
		}
	}
	return calls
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

// refine reads what Gemini says in the details of the SDK's error, rather than in its status.
func refine(explained, cause error) error {
	fault, ok := errors.AsType[*chat.Fault](explained)
	refusal, refused := errors.AsType[genai.APIError](cause)
	if !ok || !refused {
		return explained
	}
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
