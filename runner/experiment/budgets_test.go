package experiment_test

import "testing"

func TestBudgetsMultiplyIntoVariants(t *testing.T) {
	for text, want := range map[string]string{
		"{modes: [full, zoom], image-tokens: [125, native]}":               "full@125 full zoom@125 zoom",
		"{modes: [full], image-tokens: 250}":                               "full@250",
		"{modes: [full], image-tokens: '250, Native,250'}":                 "full@250 full",
		"{modes: [full@native, window], image-tokens: [250]}":              "full window@250",
		"{modes: [full], image-format: [png, jpeg, 'JPG:60']}":             "full full+jpeg85 full+jpeg60",
		"{modes: [full@9], models: [{model: ocr}, {name: b, model: ocr}]}": "ocr/full@9 b/full@9",

		"{modes: [full, zoom], image-tokens: [60, 250], first-look-tokens: 100}":  "full@60 full@250 zoom@60 zoom@250+first100",
		"{modes: [zoom], image-tokens: [60, 250], baseline: {mode: full@native}}": "baseline zoom@60>baseline zoom@250>baseline",
		"{modes: [zoom], image-tokens: [60, 250], baseline: {mode: full}}": "baseline/full@60 baseline/full@250 " +
			"zoom@60>baseline/full@60 zoom@250>baseline/full@250",
	} {
		e, err := load(t, text)
		check(t, err)
		plan, err := e.Outline()
		if got := names(plan); err != nil || got != want {
			t.Errorf("%s: got %s, %v", text, got, err)
		}
	}
}

func TestBudgetsThatCannotBe(t *testing.T) {
	for text, want := range map[string]string{
		"image-tokens: [0]":                      `"0" is no budget`,
		"image-tokens: 1,000":                    `"000" is no budget`,
		"image-tokens: [2.5]":                    "is no budget",
		"modes: [full@big]":                      `"big" is no budget`,
		"image-format: ['jpeg:101']":             "a quality from 1 to 100",
		"image-format: webp":                     `unknown image format "webp"`,
		"{modes: [full], first-look-tokens: 60}": "modes that look twice",
	} {
		if _, err := load(t, text); !says(err, want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
