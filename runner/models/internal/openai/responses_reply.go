package openai

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/openai/openai-go/v3/responses"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

var (
	// incompleteFinishes holds the reasons for which a response is incomplete.
	incompleteFinishes = map[string]focus.Finish{
		"max_output_tokens": focus.CutOff, "max_messages": focus.CutOff, "content_filter": focus.Blocked,
	}
	// inputFailure matches the codes of a failed response that asking again cannot change.
	inputFailure = regexp.MustCompile(`^invalid_|image|policy`)
)

// replyOfResponse returns an error if the server, and not the model, is why there is no answer.
func replyOfResponse(response *responses.Response) (focus.Reply, error) {
	if response == nil {
		return focus.Reply{}, errors.New("the server's answer is not a response")
	}
	reply := focus.Reply{Version: response.Model, Usage: usageOfResponse(response.Usage)}
	var err error
	if reply.Finish, err = finishOf(response); err != nil {
		return reply, err
	}
	var reasoning string
	for _, item := range response.Output {
		switch item.Type {
		case "reasoning":
			reasoning += textOf(item)
		case "message":
			addMessage(&reply, item)
		}
		for _, action := range actionsOf(item) {
			reply.Text = web.AppendCall(reply.Text, action.Name, action.Arguments)
		}
		for _, check := range item.PendingSafetyChecks {
			reply.Text += "\n" + cmp.Or(check.Message, check.Code)
			reply.Finish = focus.Blocked
		}
	}
	if reply.Finish == "" && strings.TrimSpace(reply.Text) == "" && strings.TrimSpace(reasoning) != "" {
		reply.Text = reasoning
		reply.InReasoning = true
	}
	return reply, nil
}

func finishOf(response *responses.Response) (focus.Finish, error) {
	failure := response.Error
	switch {
	case inputFailure.MatchString(string(failure.Code)):
		message := fmt.Sprintf("the server failed with %s: %s", failure.Code, failure.Message)
		return "", &chat.Fault{Severity: chat.Rejected, Lost: true, Message: message}
	case isSet(response.JSON.Error), response.Status == responses.ResponseStatusFailed:
		return "", errors.New("the server failed")
	case response.Status == responses.ResponseStatusIncomplete:
		if finish, known := incompleteFinishes[response.IncompleteDetails.Reason]; known {
			return finish, nil
		}
		return "", web.Unfinished(cmp.Or(response.IncompleteDetails.Reason, string(response.Status)))
	case response.Status != "" && response.Status != responses.ResponseStatusCompleted:
		return "", web.Unfinished(response.Status)
	case !response.JSON.Output.Valid():
		return "", errors.New("the server's answer is not a response")
	}
	return "", nil
}

func addMessage(reply *focus.Reply, message responses.ResponseOutputItemUnion) {
	if reply.Text != "" {
		reply.Text += "\n"
	}
	reply.Text += textOf(message)
	for _, part := range message.Content {
		if part.Type == "refusal" {
			reply.Text += part.Refusal
			reply.Finish = focus.Blocked
		}
	}
}

func textOf(item responses.ResponseOutputItemUnion) string {
	var text strings.Builder
	for _, part := range item.Content {
		text.WriteString(part.Text)
	}
	return text.String()
}

func usageOfResponse(u responses.ResponseUsage) *focus.Usage {
	if u.InputTokens == 0 {
		return nil
	}
	in := u.InputTokensDetails
	out := u.OutputTokensDetails
	return &focus.Usage{
		Input:       int(u.InputTokens),
		Cached:      web.Count(in.CachedTokens, in.JSON.CachedTokens.Valid()),
		CacheWrites: web.Count(in.CacheWriteTokens, in.CacheWriteTokens != 0),
		Output:      wholeOutput(u.OutputTokens, out.ReasoningTokens, u.TotalTokens-u.InputTokens),
		Thinking:    web.Count(out.ReasoningTokens, out.JSON.ReasoningTokens.Valid()),
	}
}
