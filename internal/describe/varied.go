package describe

import (
	"encoding/json"
	"strings"

	"sluice/engine/result"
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
	return v.Brief(value)
}
