// Package protocol holds the JSON requests that an agent of the user's own is
// sent, and reads its replies. docs/own-agent.md describes both.
package protocol

import (
	"encoding/json"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Version is the version of the requests and replies.
const Version = 1

// A Question is a request without its id. Embed it beside one.
type Question struct {
	Stage   focus.Stage `json:"stage"`
	Command string      `json:"command"`
	*Episode
	// Prompt is the text of the user's last turn.
	Prompt string `json:"prompt"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Picture is the one that the question is about, if there is one.
	Picture
	Windows []Window `json:"windows,omitempty"`
	System  string   `json:"system,omitempty"`
	// Messages is set only if the turns are more than Picture and then Prompt.
	Messages []Message       `json:"messages,omitempty"`
	Schema   json.RawMessage `json:"schema,omitempty"`
	Tools    []prompts.Tool  `json:"tools,omitempty"`
}

// An Episode says where a request of the stage "act" stands.
type Episode struct {
	Episode string `json:"episode"`
	Turn    int    `json:"turn"`
	// Shows is the part of the screen that the picture shows.
	Shows   geom.ScreenBox `json:"shows"`
	Problem string         `json:"problem,omitempty"`
}

// A Picture is a file's bytes, which JSON writes in base64, or its path.
type Picture struct {
	MediaType string `json:"media_type,omitempty"`
	Image     []byte `json:"image,omitempty"`
	Path      string `json:"picture,omitempty"`
}

// A PictureWriter says how a file appears in a request. It may be given the same file twice.
type PictureWriter func(screen.File) (Picture, error)

// Inline is the [PictureWriter] that puts the file's bytes in the request.
func Inline(file screen.File) (Picture, error) {
	return Picture{MediaType: file.MediaType(), Image: file.Data}, nil
}

// A Message is one turn.
type Message struct {
	Role    prompts.Role `json:"role"`
	Content []Part       `json:"content"`
}

// A Part is text or a picture.
type Part struct {
	Text string `json:"text,omitempty"`
	Picture
}

// A Window is an entry in the list to choose from.
type Window struct {
	// Number is the window's number in the prompt, where the topmost is 1.
	Number  int               `json:"number"`
	Title   string            `json:"title"`
	Class   string            `json:"class"`
	Type    screen.WindowType `json:"type"`
	Frame   geom.ScreenBox    `json:"frame"`
	Focused bool              `json:"focused"`
	Modal   bool              `json:"modal"`
	// Parent is the Number of the window that this one belongs to, or nil if the list has none.
	Parent *int `json:"parent"`
}

// QuestionOf returns what r asks, with each of its pictures as write gives it.
func QuestionOf(r chat.Request, write PictureWriter) (Question, error) {
	q := Question{
		Stage:   r.Stage,
		Command: r.Command,
		Prompt:  r.Question(),
		Width:   r.Size.W,
		Height:  r.Size.H,
		Windows: numbered(r.Windows),
		System:  r.System,
		Schema:  r.Schema,
		Tools:   r.Tools,
	}
	if e := r.Episode; e.ID != "" {
		q.Episode = &Episode{Episode: e.ID, Turn: e.Turn, Shows: e.Shows, Problem: e.Problem}
	}
	var err error
	if q.Picture, err = write.unlessEmpty(r.Picture()); err != nil {
		return Question{}, err
	}
	if turnsAlone := (prompts.Prompt{Turns: r.Turns}); !turnsAlone.IsPlain() {
		q.Messages, err = messagesOf(r.Turns, write)
	}
	return q, err
}

func (write PictureWriter) unlessEmpty(file screen.File) (Picture, error) {
	if file.Data == nil {
		return Picture{}, nil
	}
	return write(file)
}

func messagesOf(turns []prompts.Turn, write PictureWriter) ([]Message, error) {
	var messages []Message
	for _, turn := range turns {
		message := Message{Role: turn.Role}
		for _, part := range turn.Parts {
			picture, err := write.unlessEmpty(part.Image)
			if err != nil {
				return nil, err
			}
			message.Content = append(message.Content, Part{Text: part.Text, Picture: picture})
		}
		messages = append(messages, message)
	}
	return messages, nil
}

// numbered lists the windows as [prompts.List] does.
func numbered(windows screen.Windows) []Window {
	numbers := map[uint32]*int{}
	for i, w := range windows {
		numbers[w.ID] = new(len(windows) - i)
	}
	var list []Window
	for _, w := range slices.Backward(windows) {
		list = append(list, Window{
			Number:  len(list) + 1,
			Title:   w.Title,
			Class:   w.Class,
			Type:    w.Type,
			Frame:   w.Frame,
			Focused: w.Focused,
			Modal:   w.Modal,
			Parent:  numbers[w.Parent],
		})
	}
	return list
}
