package choice

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/relative"
)

const unlimited = `"unlimited"`

var (
	spaced    = regexp.MustCompile(`;|,\s`)
	rangeText = regexp.MustCompile(`(?i)^(?:from\s+)?(.*?[^\s=])\s*(?:\bto\b|\.{2,3}|[-–…])\s*(.+?)(?:\s*(?:\bby\b|\bstep\b|\bin steps of\b)\s*(.+))?$`)
)

// ReadValue reads one value of the setting.
func (s Setting) ReadValue(text string) (json.RawMessage, error) {
	if (s.IsPlaces() || s.isQuantity) && strings.EqualFold(`"`+strings.TrimSpace(text)+`"`, unlimited) {
		return json.RawMessage(unlimited), nil
	}
	if text, ok := s.asChange(text); ok {
		c, err := s.ReadChange(text)
		return c.JSON(), err
	}
	if s.IsRoster {
		return nil, errFlatRoster
	}
	if s.isTable {
		return nil, errFlatTable
	}
	v, err := s.Read(text)
	return notation.JSON(v), err
}

// ReadValues reads a list of values and ranges, such as "1 to 4, 10, unlimited"
// or "0.5 to 2 by 0.25".
func (s Setting) ReadValues(m *model.Model, text string) (result.Factor, error) {
	var values []string
	for _, item := range items(text) {
		value, err := s.readItem(item)
		if err != nil {
			return result.Factor{}, err
		}
		values = append(values, value)
	}
	if values == nil {
		return result.Factor{}, errors.New("type a range such as 2 to 6, or a list such as 5, 10, 20")
	}
	factor, err := study.ParseFactor(m, s.Path, strings.Join(values, ","))
	if problems, ok := errors.AsType[model.Problems](err); ok {
		err = errors.New(problems[0].Message) // The place is a path.
	}
	return factor, err
}

// items splits a list. A comma between digits is a decimal mark in a range, and
// in a list that has other separators.
func items(text string) []string {
	parts := spaced.Split(text+" ", -1)
	if len(parts) == 1 && !rangeText.MatchString(text) {
		parts = strings.Split(text, ",")
	}
	return slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" })
}

// readItem gives a value or a range as [study.ParseFactor] takes it.
func (s Setting) readItem(item string) (string, error) {
	parts := rangeText.FindStringSubmatch(strings.TrimSpace(item))
	if parts == nil {
		value, err := s.ReadValue(item)
		return string(value), err
	}
	if from, ok := s.asChange(parts[1]); ok {
		return s.readChanges(from, parts[2], parts[3])
	}
	if s.IsRoster {
		return "", errFlatRoster
	}
	if s.isTable {
		return "", errFlatTable
	}
	from, fromErr := s.Read(parts[1])
	to, toErr := s.Read(parts[2])
	step, stepErr := s.usualStep(from, to), error(nil)
	if parts[3] != "" {
		step, stepErr = s.Read(parts[3])
	}
	return fmt.Sprintf("%s..%s:%s", notation.JSON(from), notation.JSON(to), notation.JSON(step)), cmp.Or(fromErr, toErr, stepErr)
}

// usualStep is 1, unless that gives too few or too many of what is no count.
func (s Setting) usualStep(from, to float64) float64 {
	scale, _ := s.Shown()
	span := phrase.Rounded((to-from)*scale, 9)
	if s.Range.IsWhole() || span <= 0 || span == math.Trunc(span) && span >= 2 && span <= 20 {
		return 1 / scale
	}
	return (to - from) / 10
}

// Around is a range about the present value, as text.
func (s Setting) Around() string {
	now, ok := notation.NumberIn(s.Now)
	switch {
	case s.isTable:
		return "*=0.25, *=0.5, *=0.75, *=1"
	case s.IsRoster && now == 1:
		return "+0 to +3"
	case s.IsRoster:
		return "-1 to +2"
	case !ok:
		return "5, 10, 20, unlimited"
	case s.Range.IsWhole():
		reach := math.Max(2, math.Round(now/4))
		return s.writeRange(max(min(1, now), now-reach+1), now+reach, 1)
	case now == 0:
		return "0 to 4"
	}
	scale, _ := s.Shown()
	step := phrase.Rounded(math.Abs(now)*scale/5, 1) / scale
	if s.Group == Stock && s.Quantity == result.Count && now == math.Trunc(now) { // It may be counted in pieces.
		step = max(1, step)
		now = max(now, 2*step)
	}
	middle := math.Round(now/step) * step
	return s.writeRange(middle-2*step, middle+2*step, step)
}

// Another is the value most likely to be tried in place of the present one.
func (s Setting) Another() json.RawMessage {
	now, ok := notation.NumberIn(s.Now)
	scale, _ := s.Shown()
	switch {
	case s.isTable:
		return relative.Change{Scales: true, By: 0.5}.JSON()
	case s.IsRoster:
		return relative.Change{By: 1}.JSON()
	case !ok:
		return notation.JSON(10)
	case s.Range.IsWhole() || now == 0:
		return notation.JSON(now + 1/scale)
	}
	return notation.JSON(phrase.Rounded(now*scale*0.8, 2) / scale)
}

func (s Setting) writeRange(from, to, step float64) string {
	text := s.Bare(from) + " to " + s.Bare(to)
	if s.Bare(step) != s.Bare(s.usualStep(from, to)) {
		text += " by " + s.Bare(step)
	}
	return text
}

// WriteValues gives values as [Setting.ReadValues] reads them.
func (s Setting) WriteValues(values []json.RawMessage) string {
	if changes := relative.Series(values); len(changes) > 2 && s.IsRoster && risesByOne(changes) {
		return s.BareChange(changes[0]) + " to " + s.BareChange(changes[len(changes)-1])
	}
	if len(values) > 2 {
		from, _ := notation.NumberIn(values[0])
		to, _ := notation.NumberIn(values[len(values)-1])
		step, even := (to-from)/float64(len(values)-1), to > from
		for i, value := range values {
			v, ok := notation.NumberIn(value)
			even = even && ok && s.Bare(v) == s.Bare(from+float64(i)*step)
		}
		if even {
			return s.writeRange(from, to, step)
		}
	}
	return s.list(values, s.WriteChange)
}

// Recite says what a list of values was read as.
func (s Setting) Recite(values []json.RawMessage) string {
	const most = 6
	_, unit := s.Shown()
	if changes := relative.Series(values); changes != nil && changes[0].Scales {
		unit = ""
	} else if changes != nil && s.IsRoster {
		unit = " on every shift"
	}
	if len(values) <= most {
		return s.list(values, s.BareChange) + unit
	}
	return fmt.Sprintf("%s … %s%s (%s)", s.list(values[:2], s.BareChange), s.list(values[len(values)-1:], s.BareChange),
		unit, phrase.Count(len(values), "value", "values"))
}

func (s Setting) list(values []json.RawMessage, writeChange func(relative.Change) string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		if v, ok := notation.NumberIn(value); ok {
			texts[i] = s.Bare(v)
		} else if c, ok := relative.Parse(string(value)); ok {
			texts[i] = writeChange(c)
		} else {
			texts[i] = s.Words(value)
		}
	}
	return strings.Join(texts, ", ")
}
