package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios"
)

// experimentFlags are the flags that describe an experiment. They override its file.
type experimentFlags struct {
	flags       *pflag.FlagSet
	file        string
	given       experiment.Experiment
	models      []string
	detector    string
	settings    models.Spec
	headers     []string
	extraBody   string
	temperature float64
	retries     int
}

func (f *experimentFlags) register(cmd *cobra.Command) {
	f.registerModels(cmd)
	flags := cmd.Flags()
	e := &f.given
	registerReading(cmd, &e.Options)
	registerSelection(cmd, &e.Selection)
	flags.StringVar(&e.Failed, "failed", "", "keep the scenarios that this `run`, or RUN:VARIANT, missed")
	flags.IntVar(&e.Repeats, "repeats", 0, "make each trial `N` times (default 1)")
	flags.IntVar(&e.Workers, "workers", 0, "run `N` trials at once (default: one per core for ocr, else 4)")
	flags.Uint64Var(&e.Seed, "seed", 0, "the `seed` of the trials' order")
	flags.Float64Var(&e.MaxCost, "max-cost", 0, "stop within one trial of spending these `dollars`")
	flags.StringVar(&e.Reuse, "reuse", "", "take the replies to identical requests from this `run`")
	flags.BoolVar(&e.Batch, "batch", false, "use the providers' batch APIs: half the price, up to a day, and no latency")
	flags.BoolVar(&e.Live, "live", false,
		"carry out tasks on real desktops; DATASET is then a file or folder of scenes")
	flags.StringSliceVar(&e.DetectPer, "detect-per", nil,
		"in a live run, detect the window once per `task` (the default), per step, or task,step for both")
	flags.BoolVar(&e.Goals, "goals", false, "with --live, give the model each task's goal, and let it find its own way in a sandbox")
	flags.IntSliceVar((*[]int)(&e.PastPictures), "past-pictures", nil,
		fmt.Sprintf("with --goals, send at most `N` earlier pictures; a list compares them (default %d)", agent.DefaultPastPictures))
	flags.IntVar(&e.MaxTurns, "max-turns", 0, "with --goals, end each episode after `N` turns (default: the task's own limit)")
	flags.BoolVar(&e.Consent, "consent", false, "with --goals, agree whenever a provider asks for a person's consent")
}

// registerSelection adds the flags that keep some scenarios or tasks.
func registerSelection(cmd *cobra.Command, s *datasets.Selection) {
	flags := cmd.Flags()
	flags.StringVar(&s.Split, "split", "", "keep one `split`, such as dev or test")
	flags.StringVar((*string)(&s.Category), "category", "", "keep one `category`")
	flags.StringArrayVar(&s.Where, "where", nil,
		"keep the scenarios that meet a `condition`, such as tag=icon, id=… or any breakdown; may be repeated")
	flags.IntVar(&s.Limit, "limit", 0, "keep `N` scenarios, spread evenly over the categories")
	complete(cmd, "split", []string{scenarios.Dev, scenarios.Test})
	complete(cmd, "category", scenarios.Categories)
}

// registerReading adds the flags that say how to read a dataset.
func registerReading(cmd *cobra.Command, o *datasets.Options) {
	cmd.Flags().StringVar(&o.Images, "images", "",
		"the `folder` of the screenshots, if they are not beside the dataset")
	registerUnits(cmd, o)
}

func registerUnits(cmd *cobra.Command, o *datasets.Options) {
	cmd.Flags().StringVar((*string)(&o.Boxes), "boxes", "",
		fmt.Sprintf("the `convention` of boxes that do not say it, from %v", datasets.Conventions))
	cmd.Flags().Float64Var(&o.Scale, "label-scale", 0, "the `pixels` to each unit of a label: 2 for a Retina screen's points")
	complete(cmd, "boxes", datasets.Conventions)
}

// registerModels adds the flags that say which variants there are.
func (f *experimentFlags) registerModels(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	f.flags = flags
	s := &f.settings
	flags.StringVar(&f.file, "experiment", "", "a YAML `file` that says what to run; flags override it")
	flags.StringArrayVar(&f.models, "model", nil,
		"a `model`: ocr (the default), gemini:, vertex:, openai:, azure: or anthropic:NAME, exec:COMMAND or files:DIR"+
			"; may be repeated")
	flags.StringVar(&f.detector, "detector", "", "the `model` that finds windows, if not the same one")
	flags.StringSliceVar(&f.given.Modes, "modes", nil,
		fmt.Sprintf("the `modes`, from %s (default %s)",
			strings.Join(experiment.ModeNames(), ", "), strings.Join(experiment.DefaultModes, ",")))
	flags.Var(&f.given.ImageTokens, "image-tokens", "cap each picture at these `tokens`, as in 125,250,native (default native)")
	flags.Var(&f.given.FirstLookTokens, "first-look-tokens",
		"a lower cap, in `tokens`, for the first picture of a mode that looks twice")
	flags.StringSliceVar((*[]string)(&f.given.ImageFormat), "image-format", nil,
		"the pictures' `formats`: png (the default), jpeg or jpeg:QUALITY")
	flags.StringSliceVar(&f.given.RetryWhole, "retry-whole", nil,
		"try the whole screen when a crop shows nothing: `on`, off, or on,off for both")
	flags.StringArrayVar(&f.given.Prompts, "prompt", nil,
		"a prompt `file`, \"default\" for the recipe's, or \"generic\"; may be repeated")
	flags.StringVar(&s.Recipe, "recipe", "",
		"how to call the model: a built-in `recipe` such as computer-use, or a file (default: by the model's name)")
	flags.StringVar(&s.BaseURL, "base-url", "", "the `URL` of the models' server; it gets no key without --api-key-env")
	flags.StringVar(&s.KeyEnv, "api-key-env", "", "the environment `variable` whose key is sent")
	flags.StringVar((*string)(&s.API), "api", "", "which of OpenAI's `API`s to call: chat (the default) or responses")
	flags.StringArrayVar(&f.headers, "header", nil,
		"a `header` to send, as 'Name: value', in which ${VARIABLE} is replaced; may be repeated")
	flags.StringVar(&f.extraBody, "extra-body", "", "a `JSON` object to merge into each request")
	flags.StringVar((*string)(&s.Coords), "coords", "",
		fmt.Sprintf("the `unit` of the replies, from %v (default: the recipe's)", replies.Units))
	flags.IntVar(&s.MinPixels, "min-pixels", 0, "for a model that resizes as Qwen does, the least `pixels` in a picture")
	flags.IntVar(&s.MaxPixels, "max-pixels", 0, "for a model that resizes as Qwen does, the most `pixels` in a picture")
	flags.StringVar(&s.Detail, "detail", "",
		"Gemini's media resolution or OpenAI's image detail, a `level` such as low")
	flags.StringVar(&s.Thinking, "thinking", "", "the `level` of thinking or effort, such as low")
	flags.IntVar(&s.MaxOutput, "max-output", 0, "the most `tokens` in a reply, thinking included")
	flags.Float64Var(&f.temperature, "temperature", 0, "the sampling temperature (default: the recipe's or the provider's)")
	flags.Float64Var(&s.RPM, "rpm", 0, "the most `requests` a minute to each model")
	flags.DurationVar(&s.Timeout, "timeout", 0,
		fmt.Sprintf("the longest wait for one call (default %v)", models.DefaultTimeout))
	flags.IntVar(&f.retries, "retries", models.DefaultRetries, "try a failed call again `N` times")
	flags.StringVar(&f.given.Prices, "prices", "", "a `file` of prices that override the built-in ones")
	complete(cmd, "modes", experiment.ModeNames())
	complete(cmd, "coords", replies.Units)
	complete(cmd, "api", []chat.API{chat.Completions, chat.Responses})
}

// experiment returns what the flags, the file and the DATASET argument describe.
func (f *experimentFlags) experiment(args []string) (experiment.Experiment, error) {
	e := f.given
	for _, name := range []string{"limit", "repeats", "workers", "max-cost", "max-turns"} {
		if f.flags.Changed(name) && strings.TrimPrefix(f.flags.Lookup(name).Value.String(), "-") == "0" {
			return e, fmt.Errorf("--%s must be above 0", name)
		}
	}
	if len(args) > 0 {
		e.Dataset = args[0]
	}
	for _, name := range f.models {
		e.Models = append(e.Models, experiment.Model{Spec: models.Spec{Model: name}})
	}
	if f.file != "" {
		file, err := experiment.Load(f.file)
		if err != nil {
			return e, err
		}
		e = e.Over(file)
	}
	if extension := filepath.Ext(e.Dataset); !e.Live && !e.Goals && (extension == ".yaml" || extension == ".yml") {
		return e, fmt.Errorf("%s is no dataset; give an experiment with --experiment, or scenes with --live", e.Dataset)
	}
	if f.flags.Changed("seed") {
		e.Seed = f.given.Seed
	}
	if f.flags.Changed("batch") {
		e.Batch = f.given.Batch
	}
	settings, err := f.modelSettings()
	if err != nil {
		return e, err
	}
	return e.WithSettings(settings, f.detector)
}

// modelSettings returns the models' settings that flags have given.
func (f *experimentFlags) modelSettings() (settings models.Spec, err error) {
	settings = f.settings
	if f.flags.Changed("temperature") {
		settings.Temperature = &f.temperature
	}
	if f.flags.Changed("retries") {
		settings.Retries = &f.retries
	}
	if f.extraBody != "" {
		if settings.ExtraBody, err = chat.ParsePatch([]byte(f.extraBody)); err != nil {
			return settings, err
		}
	}
	settings.Headers, err = models.ParseHeaders(f.headers)
	return settings, err
}
