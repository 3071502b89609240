package gemini

import (
	"google.golang.org/genai"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/runner/models/prompts"
)

// contentsOf gives a turn of the model's own back unchanged, which keeps its thought signatures, and answers its calls in the next.
func contentsOf(r chat.Request, call *web.Call) []*genai.Content {
	var contents []*genai.Content
	var answer *genai.GenerateContentResponse
	for _, turn := range r.Turns {
		own, isOwn := turn.Native.(*genai.GenerateContentResponse)
		switch {
		case isOwn:
			contents = append(contents, own.Candidates[0].Content)
		case answer != nil:
			contents = append(contents, responsesTo(answer, turn, r, call))
		default:
			contents = append(contents, contentOf(turn, r.Detail, call))
		}
		answer = own
	}
	return contents
}

// responsesTo answers each call of answer. The last gets the words and the picture of turn.
// An episode goes on past a request for consent only if the user has given it.
func responsesTo(answer *genai.GenerateContentResponse, turn prompts.Turn, r chat.Request, call *web.Call) *genai.Content {
	content := &genai.Content{Role: genai.RoleUser}
	for i, called := range callsIn(answer) {
		result := map[string]any{"output": "OK"}
		if turn.Outcome.Failed(i) {
			result = map[string]any{"error": turn.Outcome.Text(i, "Not carried out, because an earlier action failed.")}
		}
		if r.Computer == browser {
			result["url"] = "about:blank" // the service insists on an address
		}
		if needsConsent(called) {
			result["safety_acknowledgement"] = "true"
		}
		response := &genai.FunctionResponse{ID: called.ID, Name: called.Name, Response: result}
		content.Parts = append(content.Parts, &genai.Part{FunctionResponse: response})
	}
	last := content.Parts[len(content.Parts)-1].FunctionResponse
	if text := turn.Text(); text != "" {
		last.Response["note"] = text
	}
	if picture := turn.Picture(); picture.Data != nil {
		image := genai.NewFunctionResponsePartFromBytes(call.Attach(picture), picture.MediaType())
		image.MediaResolution = partResolution(r.Detail)
		last.Parts = []*genai.FunctionResponsePart{image}
	}
	return content
}
