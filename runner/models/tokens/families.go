package tokens

// A Family is a model's rules, one for each level of detail that can be asked
// for. The empty level is its default.
type Family map[string]Rule

// At returns the rule for a level of detail, or the default if the family has no such level.
func (f Family) At(detail string) Rule {
	if rule, ok := f[detail]; ok {
		return rule
	}
	return f[""]
}

// Gemini3 is the family of Gemini 3 and later.
var Gemini3 = Family{
	"":           Gemini{GeminiHigh},
	"low":        Gemini{GeminiLow},
	"medium":     Gemini{GeminiMedium},
	"ultra-high": Gemini{GeminiUltraHigh},
}
