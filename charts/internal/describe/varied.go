package describe

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sluice/charts/internal/chart"
	"sluice/engine/model"
	"sluice/internal/phrase"
)

// SettingName puts a path as in [model.Model.Set] into words.
func (s *Study) SettingName(path string) string {
	plain := map[string]string{"every": "gap", "rates": "rate", "mode": "most likely", "sd": "std. deviation", "k": "stages"}
	parts := strings.Split(path, ".")
	words := []string{cmp.Or(s.names[parts[0]], s.types.of(parts[0]))}
	for i := 1; i < len(parts); i++ {
		switch part, before := parts[i], strings.ToLower(parts[i-1]); {
		case i == 2 && before == "to":
			words = append(words, s.names.of(part))
		case before == "by_type":
			words[len(words)-1] = "(" + s.types.of(part) + ")"
		case part == "steps" && i == len(parts)-3 && parts[i+2] == "value":
			return strings.Join(append(words, s.stepName(strings.Join(parts[:i+2], "."), parts[i+1])), " ")
		default:
			words = append(words, cmp.Or(plain[part], strings.ReplaceAll(part, "_", " ")))
		}
	}
	return strings.Join(words, " ")
}

// stepName says when the step of a schedule begins.
func (s *Study) stepName(path, position string) string {
	value, _ := s.model.Get(path + ".at") // A step that is gone has no time.
	if at, ok := valueNumber(value); ok {
		return "from " + phrase.TimeOfDay(s.model, at)
	}
	return "step " + position
}

// varied is a setting whose values a study shows.
type varied struct {
	name  string
	unit  string  // empty for a plain number
	scale float64 // converts to that unit
}

func (s *Study) varied(path string) varied {
	v := varied{name: s.SettingName(path), scale: 1}
	parts := strings.Split(strings.ToLower(path), ".")
	field, last := parts[min(1, len(parts)-1)], parts[len(parts)-1]
	times := []string{"time", "every", "first", "patience", "target", "breakdowns", "warmup"}
	isPlain := func(p model.Param) bool { return p.Name == last && !p.IsTime }
	switch {
	case field == "cost" || field == "rates" && last == "value":
		v.unit, v.scale = phrase.RateAxis(s.model.TimeUnit)
	case slices.ContainsFunc(model.Families, func(f model.Family) bool { return slices.ContainsFunc(f.Params, isPlain) }):
	case slices.Contains(times, field) && !slices.Contains(parts, "weights") || parts[0] == "run" && field == "length":
		v.unit = phrase.Unit(s.model.TimeUnit)
	}
	return v
}

// label names an axis of the setting.
func (v varied) label() string { return strings.TrimSuffix(v.name+", "+v.unit, ", ") }

// tick is a value on such an axis.
func (v varied) tick(value json.RawMessage) string {
	if number, ok := valueNumber(value); ok && v.scale != 1 {
		const digits = 7 // which hides the rounding of a rate per time unit
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number*v.scale, 'g', digits, 64), 64)
		return exact(number)
	}
	return valueText(value)
}

func (v varied) words(value json.RawMessage) string {
	if _, ok := valueNumber(value); ok && v.unit != "" {
		return v.tick(value) + " " + v.unit
	}
	return valueText(value)
}

func (s *Study) setting(path string, value json.RawMessage) string {
	v := s.varied(path)
	return v.name + " " + v.words(value)
}

// settings words a combination of values.
func (s *Study) settings(set map[string]json.RawMessage) string {
	return listed(slices.Sorted(maps.Keys(set)), func(path string) string { return s.setting(path, set[path]) })
}

func valueText(value json.RawMessage) string {
	const longest = 60
	if len(value) == 0 || string(value) == "null" {
		return "not set"
	}
	text := string(value)
	_ = json.Unmarshal(value, &text) // Anything but a string stays as it is written.
	return chart.Shorten(oneLine(text), longest)
}

func valueNumber(value json.RawMessage) (float64, bool) {
	var number *float64
	if json.Unmarshal(value, &number) != nil || number == nil {
		return 0, false
	}
	return *number, true
}
