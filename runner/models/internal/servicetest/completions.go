package servicetest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// reasoningModel matches the names under which OpenAI's models refuse max_tokens.
var reasoningModel = regexp.MustCompile(`(^|/)(gpt-[5-9]|o\d)`)

type completionRequest struct {
	Model    string
	Messages []struct {
		Role    string
		Content content[completionPart]
	}
	Temperature, Seed, Stop any
	TopP                    any    `json:"top_p"`
	MaxTokens               int    `json:"max_tokens"`
	MaxCompletionTokens     int    `json:"max_completion_tokens"`
	ReasoningEffort         string `json:"reasoning_effort"`
	ResponseFormat          struct {
		Type       string
		JSONSchema *namedSchema `json:"json_schema"`
	} `json:"response_format"`
	Tools []struct {
		Type     string
		Function function
	}
	ToolChoice any `json:"tool_choice"`
}

type completionPart struct {
	Type, Text string
	ImageURL   struct{ URL, Detail string } `json:"image_url"`
}

type namedSchema struct {
	Name   string
	Strict bool
	Schema declaredSchema
}

func (n namedSchema) check() error {
	switch {
	case n.Name == "" || n.Schema.schema == nil:
		return errors.New("a format or a function needs a name and a schema")
	case n.Strict:
		return n.Schema.checkStrict()
	}
	return nil
}

type function struct {
	Name, Description string
	Strict            bool
	Parameters        declaredSchema
}

func (f function) check() error {
	return namedSchema{Name: f.Name, Strict: f.Strict, Schema: f.Parameters}.check()
}

func (r *Request) isForAzure() bool { return strings.HasPrefix(r.URL.Path, "/openai/") }

// checkAzure passes any request that is not for Azure.
func (r *Request) checkAzure() error {
	switch {
	case !r.isForAzure(), strings.HasPrefix(r.URL.Path, "/openai/v1/"):
		return nil
	case r.URL.Query().Get("api-version") == "":
		return errors.New("this path needs an api-version")
	case r.Header.Get("Api-Key") == "":
		return errors.New("this path needs the header api-key")
	case strings.HasPrefix(r.URL.Path, "/openai/deployments/") != (r.API == Completions):
		return errors.New("chat completions are served under a deployment, and responses are not")
	}
	return nil
}

func readCompletion(r *Request, data []byte) error {
	var body completionRequest
	if err := decode(data, &body); err != nil {
		return err
	}
	r.Model = body.Model
	if body.Model == "" || len(body.Messages) == 0 {
		return errors.New("a request needs a model and messages")
	}
	if body.MaxTokens != 0 && (r.isForAzure() || reasoningModel.MatchString(body.Model)) {
		return errors.New("this model takes max_completion_tokens, not max_tokens")
	}
	errs := []error{r.checkAzure()}
	if format := body.ResponseFormat.JSONSchema; format != nil {
		errs = append(errs, format.check())
	}
	for _, tool := range body.Tools {
		errs = append(errs, tool.Function.check())
	}
	for _, message := range body.Messages {
		errs = append(errs, checkRole(message.Role))
		r.note(message.Role, message.Content.text)
		for _, part := range message.Content.parts {
			errs = append(errs, r.addCompletionPart(message.Role, part))
		}
	}
	return errors.Join(errs...)
}

func checkRole(role string) error {
	if !slices.Contains([]string{"system", "developer", "user", "assistant"}, role) {
		return fmt.Errorf("a message has the role %q", role)
	}
	return nil
}

func (r *Request) addCompletionPart(role string, part completionPart) error {
	switch part.Type {
	case "text":
		return r.addText(role, part.Text)
	case "image_url":
		return r.addDataURL(role, part.ImageURL.URL)
	}
	return fmt.Errorf("a part has the type %q", part.Type)
}

func writeCompletion(r Request, a Answer) object {
	var calls []object
	for i, call := range a.Calls {
		called := object{"name": call.Name, "arguments": call.Arguments}
		calls = append(calls, object{"id": callID(r, i), "type": "function", "function": called})
	}
	message := object{"role": "assistant", "content": a.Text, "tool_calls": calls}
	return object{
		"model":   r.Model,
		"choices": []object{{"finish_reason": "stop", "message": message}},
		"usage":   object{"prompt_tokens": InputTokens, "completion_tokens": OutputTokens},
	}
}
