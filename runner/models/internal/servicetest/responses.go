package servicetest

import (
	"errors"
	"fmt"
	"slices"
)

const previewTool = "computer_use_preview"

type responseRequest struct {
	Model, Instructions, Truncation string
	Input                           []responseItem
	Store                           *bool
	Include                         []string
	Temperature, Metadata           any
	MaxOutputTokens                 int `json:"max_output_tokens"`
	Reasoning                       struct{ Effort, Summary string }
	Text                            struct {
		Verbosity string
		Format    *struct {
			Type string
			namedSchema
		}
	}
	Tools      []responseTool
	ToolChoice any `json:"tool_choice"`
}

type responseTool struct {
	Type string
	function
	Environment string
	Width       int `json:"display_width"`
	Height      int `json:"display_height"`
}

type responseItem struct {
	Type, ID, Role, Status   string
	Content                  content[responsePart]
	Summary, Action, Actions any
	EncryptedContent         string `json:"encrypted_content"`
	CallID                   string `json:"call_id"`
	PendingSafetyChecks      any    `json:"pending_safety_checks"`
	Acknowledged             any    `json:"acknowledged_safety_checks"`
	Name, Arguments          string
	Output                   output
}

// An output is a computer call's screenshot, or the parts of a function's result.
type output []responsePart

func (o *output) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	return decode(data, (*[]responsePart)(o))
}

type responsePart struct {
	Type, Text, Detail string
	ImageURL           string `json:"image_url"`
}

func readResponse(r *Request, data []byte) error {
	var body responseRequest
	if err := decode(data, &body); err != nil {
		return err
	}
	r.Model = body.Model
	if body.Model == "" || len(body.Input) == 0 {
		return errors.New("a request needs a model and input")
	}
	errs := []error{r.checkAzure()}
	if body.Text.Format != nil {
		errs = append(errs, body.Text.Format.check())
	}
	for _, tool := range body.Tools {
		errs = append(errs, r.addResponseTool(tool))
	}
	if r.computer == previewTool && body.Truncation != "auto" {
		return errors.New("the preview tool needs the truncation auto")
	}
	r.note("system", body.Instructions)
	var calls openCalls
	for _, item := range body.Input {
		errs = append(errs, r.addResponseItem(item, &calls))
	}
	return errors.Join(append(errs, calls.checkAnswered())...)
}

func (r *Request) addResponseTool(tool responseTool) error {
	switch {
	case tool.Type == "function":
		r.functions = append(r.functions, tool.Name)
		return tool.check()
	case tool.Type == "computer" && tool == responseTool{Type: tool.Type},
		tool.Type == previewTool && min(tool.Width, tool.Height) > 0 && tool.Environment != "":
		r.computer = tool.Type
		return nil
	}
	return fmt.Errorf("a tool of type %q is unknown, or has the wrong fields", tool.Type)
}

func (r *Request) addResponseItem(item responseItem, calls *openCalls) error {
	switch {
	case item.Type == "reasoning" && item.EncryptedContent != "":
		return nil
	case item.Type == "computer_call" && item.CallID != "":
		calls.open(item.CallID)
		r.note("assistant", "call computer")
		return nil
	case item.Type == "computer_call_output" && len(item.Output) == 1 && item.Output[0].Type == "computer_screenshot":
		return errors.Join(calls.answer(item.CallID), r.addDataURL(resultRole, item.Output[0].ImageURL))
	case item.Type == "function_call" && item.CallID != "":
		calls.open(item.CallID, item.Type)
		r.note("assistant", "call "+item.Name)
		return nil
	case item.Type == "function_call_output":
		errs := []error{calls.answer(item.CallID, "function_call")}
		for _, part := range item.Output {
			errs = append(errs, r.addResponsePart(resultRole, part))
		}
		return errors.Join(errs...)
	case item.Type != "" && item.Type != "message":
		return fmt.Errorf("an item of type %q is unknown or incomplete", item.Type)
	}
	errs := []error{checkRole(item.Role)}
	r.note(item.Role, item.Content.text)
	for _, part := range item.Content.parts {
		errs = append(errs, r.addResponsePart(item.Role, part))
	}
	return errors.Join(errs...)
}

func (r *Request) addResponsePart(role string, part responsePart) error {
	switch {
	case part.Type == "input_text" && role != "assistant", part.Type == "output_text" && role == "assistant":
		return r.addText(role, part.Text)
	case part.Type != "input_image":
		return fmt.Errorf("the role %s has no part of type %q", role, part.Type)
	case !slices.Contains([]string{"auto", "low", "high", "original"}, part.Detail):
		return fmt.Errorf("a picture has the detail %q", part.Detail)
	case r.computer != "" && len(r.Pictures) > 0 && role != resultRole:
		return errors.New("the computer tool cannot be used with more than one image input")
	}
	return r.addDataURL(role, part.ImageURL)
}

func writeResponse(r Request, a Answer) object {
	output := []object{{"type": "reasoning", "id": "rs_1", "summary": []object{}, "encrypted_content": "sealed"}}
	if a.Text != "" {
		parts := []object{{"type": "output_text", "text": a.Text}}
		output = append(output, object{"type": "message", "role": "assistant", "content": parts})
	}
	for i, call := range a.Calls {
		item := callItem(r.toolFor(call), call)
		item["call_id"] = callID(r, i)
		output = append(output, item)
	}
	usage := object{"input_tokens": InputTokens, "output_tokens": OutputTokens}
	return object{"model": r.Model, "status": "completed", "output": output, "usage": usage}
}

func callItem(computer string, call Call) object {
	if computer == "" {
		return object{"type": "function_call", "name": call.Name, "arguments": call.Arguments}
	}
	action := call.arguments()
	action["type"] = call.Name
	if computer == previewTool {
		return object{"type": "computer_call", "action": action, "pending_safety_checks": []object{}}
	}
	return object{"type": "computer_call", "actions": []object{action}}
}
