package experiment

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models"
)

// Over returns base with every field that is set in e taken from e.
func (e Experiment) Over(base Experiment) Experiment {
	e.Dataset = cmp.Or(e.Dataset, base.Dataset)
	e.Images = cmp.Or(e.Images, base.Images)
	e.Boxes = cmp.Or(e.Boxes, base.Boxes)
	e.Scale = cmp.Or(e.Scale, base.Scale)
	e.Split = cmp.Or(e.Split, base.Split)
	e.Category = cmp.Or(e.Category, base.Category)
	e.Where = or(e.Where, base.Where)
	e.Failed = cmp.Or(e.Failed, base.Failed)
	if e.IDs == nil {
		e.IDs = base.IDs
	}
	e.Limit = cmp.Or(e.Limit, base.Limit)

	e.Models = or(e.Models, base.modelsUnder(e.Prompts))
	e.Prompts = or(e.Prompts, base.Prompts)
	e.Modes = or(e.Modes, base.Modes)
	e.ImageTokens = or(e.ImageTokens, base.ImageTokens)
	e.FirstLookTokens = or(e.FirstLookTokens, base.FirstLookTokens)
	e.ImageFormat = or(e.ImageFormat, base.ImageFormat)
	if base.OwnModes != nil {
		own := maps.Clone(base.OwnModes)
		maps.Copy(own, e.OwnModes)
		e.OwnModes = own
	}
	e.RetryWhole = or(e.RetryWhole, base.RetryWhole)
	e.Baseline = cmp.Or(e.Baseline, base.Baseline)
	e.Live = e.Live || base.Live
	e.DetectPer = or(e.DetectPer, base.DetectPer)
	e.Goals = e.Goals || base.Goals
	e.PastPictures = or(e.PastPictures, base.PastPictures)
	e.MaxTurns = cmp.Or(e.MaxTurns, base.MaxTurns)
	e.Consent = e.Consent || base.Consent

	e.Repeats = cmp.Or(e.Repeats, base.Repeats)
	e.Seed = cmp.Or(e.Seed, base.Seed)
	e.Workers = cmp.Or(e.Workers, base.Workers)
	e.MaxCost = cmp.Or(e.MaxCost, base.MaxCost)
	e.Prices = cmp.Or(e.Prices, base.Prices)
	e.Batch = e.Batch || base.Batch
	e.Reuse = cmp.Or(e.Reuse, base.Reuse)
	return e
}

// modelsUnder returns e's models, without their own prompts if others override them.
func (e Experiment) modelsUnder(prompts []string) []Model {
	list := slices.Clone(e.Models)
	if len(prompts) > 0 {
		for i := range list {
			list[i].Prompt = ""
		}
	}
	return list
}

func or[List ~[]T, T any](list, otherwise List) List {
	if len(list) == 0 {
		return otherwise
	}
	return list
}

// WithSettings returns a copy of e in which every model takes what is set in
// settings and, unless it is empty, the named detector. A pinned baseline's
// model takes only the settings that say how to reach it, because the others
// would change its answers.
func (e Experiment) WithSettings(settings models.Spec, detector string) (Experiment, error) {
	e.Models = slices.Clone(e.candidates())
	for i, m := range e.Models {
		if detector != "" {
			m.Detector = &models.Spec{Model: detector}
		}
		e.Models[i] = m.with(settings)
	}
	if e.Baseline != nil && e.Baseline.Model != nil {
		baseline := *e.Baseline
		baseline.Model = new(baseline.Model.with(models.Spec{
			BaseURL: cmp.Or(baseline.Model.BaseURL, settings.BaseURL),
			KeyEnv:  settings.KeyEnv,
			Headers: settings.Headers.Credentials(),
			RPM:     settings.RPM,
			Timeout: settings.Timeout,
			Retries: settings.Retries,
		}))
		e.Baseline = &baseline
	}
	servers := e.countServers()
	if servers == 0 && !reflect.ValueOf(settings).IsZero() {
		return e, errors.New("the ocr model takes no server, unit or other settings; name a --model that does")
	}
	if servers > 1 && settings.KeyEnv != "" {
		return e, errors.New("--api-key-env would send one key to several servers; set it per model in an experiment file")
	}
	if servers > 1 && len(settings.Headers) > 0 {
		return e, errors.New("--header would send one header to several servers; set headers per model in an experiment file")
	}
	return e, nil
}

// with returns a copy of m whose locator and detector take what is set in settings.
func (m Model) with(settings models.Spec) Model {
	if m.Prompted() {
		m.Spec = settings.Over(m.Spec)
	}
	if m.Detector != nil && m.Detector.Prompted() {
		// These make sense only for one family or one API, and the detector's may be another.
		settings.Recipe = ""
		settings.ExtraBody = ""
		settings.API = ""
		m.Detector = new(settings.Over(*m.Detector))
	}
	return m
}

// countServers returns the number of servers that e's models send requests to.
func (e Experiment) countServers() int {
	servers := map[string]bool{}
	for _, spec := range e.specs() {
		if spec.Prompted() {
			provider, _, _ := strings.Cut(spec.Model, ":")
			servers[cmp.Or(spec.BaseURL, provider)] = true
		}
	}
	return len(servers)
}
