package servicetest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const claudeToolset = "computer_toolset_20260801"

var claudeBetas = map[string]string{
	"computer_20251124": "computer-use-2025-11-24",
	"computer_20250124": "computer-use-2025-01-24",
}

// A claudeRequest has no sampling parameters: the version of the API that the SDK asks for refuses them.
type claudeRequest struct {
	Model     string
	MaxTokens int `json:"max_tokens"`
	System    content[claudeBlock]
	Messages  []struct {
		Role    string
		Content content[claudeBlock]
	}
	Tools        []claudeTool
	OutputConfig struct {
		Effort string
		Format *struct {
			Type   string
			Schema declaredSchema
		}
	} `json:"output_config"`
	Thinking, Metadata any
	ToolChoice         any `json:"tool_choice"`
	StopSequences      any `json:"stop_sequences"`
	CacheControl       any `json:"cache_control"`
}

type claudeBlock struct {
	Type, Text, ID, Name string
	Thinking, Signature  string
	Input                object
	Source               struct {
		Type, Data string
		MediaType  string `json:"media_type"`
	}
	ToolUseID    string `json:"tool_use_id"`
	ToolsetName  string `json:"toolset_name"`
	Content      []claudeBlock
	IsError      bool `json:"is_error"`
	CacheControl any  `json:"cache_control"`
}

type claudeTool struct {
	Type, Name, Description string
	Strict                  bool
	InputSchema             object `json:"input_schema"`
	Configs                 map[string]struct{ Enabled bool }
	Width                   int `json:"display_width_px"`
	Height                  int `json:"display_height_px"`
}

func readClaude(r *Request, data []byte) error {
	var body claudeRequest
	if err := decode(data, &body); err != nil {
		return err
	}
	r.Model = body.Model
	if r.Header.Get("Anthropic-Version") == "" || body.Model == "" || body.MaxTokens < 1 || len(body.Messages) == 0 {
		return errors.New("a request needs anthropic-version, model, max_tokens and messages")
	}
	if format := body.OutputConfig.Format; format != nil {
		if format.Type != "json_schema" || format.Schema.schema == nil || format.Schema.AdditionalProperties != false {
			return errors.New("a format needs the type json_schema, and a schema with additionalProperties false")
		}
	}
	var errs []error
	for _, tool := range body.Tools {
		errs = append(errs, r.addClaudeTool(tool))
	}
	var calls openCalls
	errs = append(errs, r.addClaudeContent("system", body.System, &calls))
	for _, message := range body.Messages {
		if message.Role != "user" && message.Role != "assistant" {
			return fmt.Errorf("a message has the role %q", message.Role)
		}
		errs = append(errs, r.addClaudeContent(message.Role, message.Content, &calls))
	}
	return errors.Join(append(errs, calls.checkAnswered())...)
}

func (r *Request) addClaudeTool(tool claudeTool) error {
	beta, isOlder := claudeBetas[tool.Type]
	switch {
	case tool.Type == claudeToolset && (tool.Name != "" || tool.Width+tool.Height != 0):
		return errors.New("the toolset takes no name and no display size")
	case isOlder && !strings.Contains(r.Header.Get("Anthropic-Beta"), beta):
		return fmt.Errorf("the tool %s needs the beta %s", tool.Type, beta)
	case isOlder && (tool.Name != "computer" || min(tool.Width, tool.Height) < 1):
		return fmt.Errorf("the tool %s needs the name computer and a display size", tool.Type)
	case isOlder, tool.Type == claudeToolset:
		r.computer = tool.Type
	case tool.Type != "" || tool.Name == "" || tool.InputSchema["type"] != "object":
		return errors.New("a tool needs a name, and an input_schema for an object")
	default:
		r.functions = append(r.functions, tool.Name)
	}
	return nil
}

func (r *Request) addClaudeContent(role string, c content[claudeBlock], calls *openCalls) error {
	r.note(role, c.text)
	var errs []error
	for _, block := range c.parts {
		errs = append(errs, r.addClaudeBlock(role, block, calls))
	}
	return errors.Join(errs...)
}

func (r *Request) addClaudeBlock(role string, block claudeBlock, calls *openCalls) error {
	switch {
	case block.Type == "text":
		return r.addText(role, block.Text)
	case block.Type == "image":
		return r.addPicture(role, block.Source.MediaType, block.Source.Data)
	case block.Type == "thinking" && block.Signature != "":
		return nil
	case block.Type == "tool_use" && block.ID != "" && block.Input != nil:
		calls.open(block.ID, block.ToolsetName)
		r.note(role, "call "+block.Name)
		return nil
	case block.IsError && slices.ContainsFunc(block.Content, func(b claudeBlock) bool { return b.Type != "text" }):
		return errors.New("a failed result takes only text")
	case block.Type == "tool_result":
		unmatched := calls.answer(block.ToolUseID, block.ToolsetName)
		return errors.Join(unmatched, r.addClaudeContent(resultRole, content[claudeBlock]{parts: block.Content}, calls))
	}
	return fmt.Errorf("a block of type %q is unknown or incomplete", block.Type)
}

func writeClaude(r Request, a Answer) object {
	blocks := []object{{"type": "thinking", "thinking": "", "signature": "signed"}}
	if a.Text != "" {
		blocks = append(blocks, object{"type": "text", "text": a.Text})
	}
	stop := "end_turn"
	for i, call := range a.Calls {
		stop = "tool_use"
		input := call.arguments()
		block := object{"type": "tool_use", "id": callID(r, i), "name": call.Name, "input": input}
		if tool := r.toolFor(call); tool == claudeToolset {
			block["toolset_name"] = "computer"
		} else if tool != "" {
			block["name"] = "computer"
			input["action"] = call.Name
		}
		blocks = append(blocks, block)
	}
	usage := object{"input_tokens": InputTokens, "output_tokens": OutputTokens}
	return object{"role": "assistant", "model": r.Model, "stop_reason": stop, "content": blocks, "usage": usage}
}
