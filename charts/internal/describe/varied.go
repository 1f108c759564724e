package describe

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"sluice/engine/result"
	"sluice/internal/label"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/relative"
)

// SettingName puts the path of a setting into words.
func (s *Study) SettingName(path string) string { return s.varied(path).Name }

// varied is a setting whose values a study shows.
type varied struct {
	notation.Setting
	unit  string  // empty for a plain number
	scale float64 // converts to that unit
}

func (s *Study) varied(path string) varied {
	v := varied{Setting: s.writer.Setting(path), scale: 1}
	switch v.Quantity {
	case result.Duration:
		v.unit = phrase.Unit(v.Unit)
	case result.Rate:
		v.unit, v.scale = phrase.RateAxis(v.Unit)
	default:
	}
	return v
}

// label names an axis of the setting.
func (v varied) label() string { return strings.TrimSuffix(v.Name+", "+v.unit, ", ") }

// labelFor names an axis of these values, which may be relative changes.
func (v varied) labelFor(values []json.RawMessage) string {
	changes := relative.Series(values)
	switch {
	case changes == nil:
		return v.label()
	case changes[0].Scales:
		return v.Name + ", times the present"
	case v.FollowsShifts():
		return v.Name + ", change on every shift"
	}
	return strings.TrimSuffix(v.Name+", change in "+v.unit, " in ")
}

// tick is a value on such an axis.
func (v varied) tick(value json.RawMessage) string {
	if number, ok := notation.NumberIn(value); ok {
		return v.Bare(number)
	}
	if c, ok := relative.Parse(string(value)); ok {
		return v.BareChange(c)
	}
	return v.words(value)
}

func (v varied) words(value json.RawMessage) string {
	const longest = 120
	return label.Shorten(v.Words(value), longest)
}

// setting keeps a value apart from a name that ends in a number, such as a
// shift's, and holds a value of many words together.
func (s *Study) setting(path string, value json.RawMessage) string {
	v := s.varied(path)
	words := v.words(value)
	_, isNumber := notation.NumberIn(value)
	switch last, _ := utf8.DecodeLastRuneInString(v.Name); {
	case !isNumber && strings.Contains(words, " "):
		return v.Name + " (" + words + ")"
	case unicode.IsDigit(last):
		return v.Name + " = " + words
	}
	return v.Name + " " + words
}

// settings words a combination of values.
func (s *Study) settings(set map[string]json.RawMessage) string {
	return notation.Listed(slices.Sorted(maps.Keys(set)), func(path string) string { return s.setting(path, set[path]) })
}
