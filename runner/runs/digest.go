package runs

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Stored runs are checked and matched by the digests in this file. So each one
// copies its inputs into a form of its own, which no change to another type can
// alter. A new input must be left out of its form when it is zero.

const digestBytes = 12

// Digest returns a short name for data: 96 bits of its SHA-256, in hex.
func Digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:digestBytes])
}

func digestOf(form any) string {
	data, _ := json.Marshal(form) // strings and finite numbers always encode
	return Digest(data)
}

// DatasetOf identifies labels, whatever their order.
func DatasetOf(name string, labels []Label) Dataset {
	identities := make([]identity, len(labels))
	for i := range labels {
		identities[i] = identity{labels[i].ID, labels[i].Digest()}
	}
	return datasetOf(name, identities)
}

// An identity is a label's ID and digest.
type identity struct{ id, digest string }

func datasetOf(name string, identities []identity) Dataset {
	lines := make([]string, len(identities))
	for i, label := range identities {
		lines[i] = label.id + " " + label.digest
	}
	slices.Sort(lines)
	hash := sha256.New()
	text := bufio.NewWriter(hash)
	for i, line := range lines {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(line)
	}
	text.Flush()
	return Dataset{Name: name, Scenarios: len(lines), Digest: hex.EncodeToString(hash.Sum(nil)[:digestBytes])}
}

type (
	sizeForm struct {
		W int `json:"w"`
		H int `json:"h"`
	}
	pointForm struct {
		X float64 `json:"x"`
		Y float64 `json:"y"`
	}
	boxForm struct {
		X float64 `json:"x"`
		Y float64 `json:"y"`
		W float64 `json:"w"`
		H float64 `json:"h"`
	}
)

func formOfBox(b geom.ScreenBox) boxForm { return boxForm{X: b.X, Y: b.Y, W: b.W, H: b.H} }

// Digest changes when the scenario's question or its right answer does.
func (l Label) Digest() string {
	type screenForm struct {
		File    string   `json:"file,omitempty"`
		Size    sizeForm `json:"size,omitzero"`
		Windows string   `json:"windows,omitempty"`
	}
	type taskForm struct {
		Digest string `json:"digest"`
		Steps  int    `json:"steps"`
	}
	type targetForm struct {
		Box     boxForm     `json:"box,omitzero"`
		Polygon []pointForm `json:"polygon,omitempty"`
		Window  boxForm     `json:"window,omitzero"`
		Circle  boxForm     `json:"circle,omitzero"`
	}
	shown := screenForm{
		File:    l.Screen.File,
		Size:    sizeForm{W: l.Screen.Size.W, H: l.Screen.Size.H},
		Windows: l.Screen.Windows,
	}
	var task *taskForm
	if l.Task != nil {
		task = &taskForm{Digest: l.Task.Digest, Steps: l.Task.Steps}
	}
	var targets []targetForm
	for _, t := range l.Targets {
		target := targetForm{Box: formOfBox(t.Box), Window: formOfBox(t.Window)}
		if t.Point != nil {
			target.Circle = formOfBox(t.Bounds())
		}
		for _, corner := range t.Polygon {
			target.Polygon = append(target.Polygon, pointForm{X: corner.X, Y: corner.Y})
		}
		targets = append(targets, target)
	}
	return digestOf([]any{shown, task, l.Command, targets, l.Absent})
}

// WindowsDigest returns the value of [Screen.Windows] for a window list, which may be nil.
func WindowsDigest(windows screen.Windows) string {
	type windowForm struct {
		ID      uint32  `json:"id"`
		Title   string  `json:"title,omitempty"`
		Class   string  `json:"class,omitempty"`
		Type    string  `json:"type"`
		Frame   boxForm `json:"frame"`
		Focused bool    `json:"focused,omitempty"`
		Modal   bool    `json:"modal,omitempty"`
		Parent  uint32  `json:"parent,omitempty"`
	}
	if windows == nil {
		return ""
	}
	forms := make([]windowForm, len(windows))
	for i, w := range windows {
		forms[i] = windowForm{
			ID: w.ID, Title: w.Title, Class: w.Class, Type: string(w.Type), Frame: formOfBox(w.Frame),
			Focused: w.Focused, Modal: w.Modal, Parent: w.Parent,
		}
	}
	return digestOf(forms)
}

// digest is a variant's ID. It leaves out the prompt's name, which changes no answer.
func (s Setup) digest() string {
	return digestOf(struct {
		Model            string            `json:"model"`
		Settings         map[string]string `json:"settings,omitempty"`
		Detector         string            `json:"detector,omitempty"`
		DetectorSettings map[string]string `json:"detector_settings,omitempty"`
		PromptDigest     string            `json:"prompt_digest,omitempty"`
		Mode             string            `json:"mode"`
		ModeSettings     map[string]string `json:"mode_settings,omitempty"`
		UsesLabels       bool              `json:"uses_labels,omitempty"`
		Files            map[string]string `json:"files,omitempty"`
		ChooseDigest     string            `json:"choose_digest,omitempty"`
	}{
		Model: s.Model, Settings: s.Settings, Detector: s.Detector, DetectorSettings: s.DetectorSettings,
		PromptDigest: s.PromptDigest, Mode: s.Mode, ModeSettings: s.ModeSettings, UsesLabels: s.UsesLabels,
		Files: s.Files, ChooseDigest: s.ChooseDigest,
	})
}
