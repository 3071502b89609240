package servicetest

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

// thoughtSignature is in base64, as the service's are.
const thoughtSignature = "c2lnbmVk"

type geminiRequest struct {
	SystemInstruction geminiContent
	Contents          []geminiContent
	GenerationConfig  struct {
		MaxOutputTokens, TopK, Seed       int
		Temperature, TopP                 float64
		MediaResolution, ResponseMimeType string
		ResponseJSONSchema                object
		ThinkingConfig                    struct {
			ThinkingLevel  string
			ThinkingBudget int
		}
	}
	Tools []struct {
		FunctionDeclarations []struct {
			Name, Description    string
			ParametersJSONSchema object
		}
		ComputerUse *struct{ Environment string }
	}
	ToolConfig     struct{ FunctionCallingConfig struct{ Mode string } }
	SafetySettings any
}

type geminiContent struct {
	Role  string
	Parts []geminiPart
}

type geminiPart struct {
	Text, ThoughtSignature string
	InlineData             *struct{ MimeType, Data string }
	MediaResolution        struct{ Level string }
	FunctionCall           *struct {
		ID, Name string
		Args     object
	}
	FunctionResponse *struct {
		ID, Name string
		Response object
		Parts    []geminiPart
	}
}

const geminiBrowser = "ENVIRONMENT_BROWSER"

var geminiRoles = map[string]string{"user": "user", "model": "assistant"}

func readGemini(r *Request, data []byte) error {
	var body geminiRequest
	if err := decode(data, &body); err != nil {
		return err
	}
	r.Model = strings.TrimSuffix(path.Base(r.URL.Path), ":generateContent")
	for _, tool := range body.Tools {
		if tool.ComputerUse != nil {
			r.computer = tool.ComputerUse.Environment
		}
	}
	config := body.GenerationConfig
	switch {
	case len(body.Contents) == 0:
		return errors.New("a request needs contents")
	case config.ResponseJSONSchema != nil && config.ResponseMimeType != "application/json":
		return errors.New("a schema needs the responseMimeType application/json")
	case !slices.Contains([]string{"", "ENVIRONMENT_DESKTOP", geminiBrowser}, r.computer):
		return fmt.Errorf("the environment %q is unknown", r.computer)
	case r.computer != "" && !strings.Contains(r.URL.Path, "/v1beta"):
		return errors.New("only the beta API has computerUse")
	case strings.Contains(r.URL.Path, "/publishers/") && r.Header.Get("X-Goog-Api-Key") != "":
		return errors.New("this path takes an access token, not an API key")
	}
	var calls openCalls
	errs := []error{r.addGeminiParts("system", body.SystemInstruction.Parts, &calls)}
	for _, turn := range body.Contents {
		role, known := geminiRoles[turn.Role]
		if !known {
			return fmt.Errorf("a content has the role %q", turn.Role)
		}
		errs = append(errs, r.addGeminiParts(role, turn.Parts, &calls))
	}
	return errors.Join(append(errs, calls.checkAnswered())...)
}

func (r *Request) addGeminiParts(role string, parts []geminiPart, calls *openCalls) error {
	var errs []error
	for _, part := range parts {
		errs = append(errs, r.addGeminiPart(role, part, calls))
	}
	return errors.Join(errs...)
}

func (r *Request) addGeminiPart(role string, part geminiPart, calls *openCalls) error {
	call := part.FunctionCall
	result := part.FunctionResponse
	switch {
	case part.InlineData != nil:
		return r.addPicture(role, part.InlineData.MimeType, part.InlineData.Data)
	case call != nil && part.ThoughtSignature == "":
		return errors.New("a function call has lost its thought signature")
	case call != nil:
		calls.open(call.ID, call.Name)
		r.note(role, "call "+call.Name)
		return nil
	case result == nil:
		return r.addText(role, part.Text)
	case result.Response == nil, r.computer == geminiBrowser && result.Response["url"] == nil:
		return errors.New("a function's response is required, and a browser's needs a url")
	}
	return errors.Join(calls.answer(result.ID, result.Name), r.addGeminiParts(resultRole, result.Parts, calls))
}

func writeGemini(r Request, a Answer) object {
	parts := []object{}
	if a.Text != "" {
		parts = append(parts, object{"text": a.Text})
	}
	for i, call := range a.Calls {
		function := object{"id": callID(r, i), "name": call.Name, "args": call.arguments()}
		parts = append(parts, object{"functionCall": function, "thoughtSignature": thoughtSignature})
	}
	return object{
		"modelVersion":  r.Model,
		"candidates":    []object{{"finishReason": "STOP", "content": object{"role": "model", "parts": parts}}},
		"usageMetadata": object{"promptTokenCount": InputTokens, "candidatesTokenCount": OutputTokens},
	}
}
