package study

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/formula"
	"sluice/internal/relative"
)

const maxFactors = 30

// ParseFactor reads the values to try at a path of a model. Commas separate
// them; each is a value or formula as in [model.Model.Set], or a range such as 2..6 or,
// with its step, 0.5..2:0.25. After +=, -= or *= the numbers and ranges to the
// end of the list are relative changes, as in +=0..3. It fails if the path can
// take none of the values.
func ParseFactor(m *model.Model, path, values string) (result.Factor, error) {
	f := result.Factor{Path: strings.TrimSpace(path)}
	seen, sign := map[string]bool{}, ""
	for _, item := range splitValues(values) {
		if _, ok := relative.Parse(item); ok {
			before, after, _ := strings.Cut(strings.Trim(item, "\" \t"), "=")
			sign, item = before+"=", after
		}
		expanded, err := expand(item, MaxCombinations-len(f.Values))
		if err != nil {
			return result.Factor{}, model.Problems{{Place: f.Path, Message: err.Error()}}
		}
		for _, value := range expanded {
			if value = signed(sign, value); !seen[string(value)] {
				seen[string(value)], f.Values = true, append(f.Values, value)
			}
		}
	}
	if err := checkFactors([]result.Factor{f}); err != nil {
		return result.Factor{}, err
	}
	trial := m.Clone()
	err := trial.Set(f.Path, string(f.Values[0]))
	if err != nil && !slices.ContainsFunc(f.Values, func(v json.RawMessage) bool { return trial.Set(f.Path, string(v)) == nil }) {
		return result.Factor{}, err
	}
	return f, nil
}

// signed makes a number a relative change, in its one spelling, if there is a sign.
func signed(sign string, value json.RawMessage) json.RawMessage {
	if c, ok := relative.Parse(sign + string(value)); ok && sign != "" && !math.IsNaN(c.By) {
		if c.By == 0 {
			c.By = 0 // It may have been -0.
		}
		return c.JSON()
	}
	return value
}

// splitValues splits at the commas that are outside JSON objects and lists, and outside a formula's parentheses.
func splitValues(text string) []string {
	var items []string
	depth := 0
	for part := range strings.SplitSeq(text, ",") {
		if depth > 0 {
			items[len(items)-1] += "," + part
		} else if strings.TrimSpace(part) != "" {
			items = append(items, part)
		}
		for _, pair := range []string{"{}", "[]", "()"} {
			depth += strings.Count(part, pair[:1]) - strings.Count(part, pair[1:])
		}
	}
	return items
}

var errTooManyValues = fmt.Errorf("there are more than %d values; use a larger step", MaxCombinations)

func expand(item string, room int) ([]json.RawMessage, error) {
	item = strings.TrimSpace(item)
	var compact bytes.Buffer
	switch number, isNumber := finite(item); {
	case room < 1:
		return nil, errTooManyValues
	case isNumber && !json.Valid([]byte(item)):
		return []json.RawMessage{jsonNumber(number)}, nil
	case json.Compact(&compact, []byte(item)) == nil:
		return []json.RawMessage{compact.Bytes()}, nil
	case strings.Contains(item, ".."):
		return expandRange(item, room)
	case strings.ContainsAny(item, `{}"`) || strings.HasPrefix(item, "[") && !isFormula(item):
		return nil, fmt.Errorf("%.60s is malformed JSON", item)
	}
	words := json.NewEncoder(&compact)
	words.SetEscapeHTML(false) // A trial is named by its values, which may compare with < and >.
	err := words.Encode(item)
	return []json.RawMessage{bytes.TrimSpace(compact.Bytes())}, err
}

func isFormula(text string) bool {
	_, err := formula.Parse(text)
	return err == nil
}

func expandRange(item string, room int) ([]json.RawMessage, error) {
	ends, stepText, stepped := strings.Cut(item, ":")
	fromText, toText, _ := strings.Cut(ends, "..")
	from, okFrom := finite(fromText)
	to, okTo := finite(toText)
	step, okStep := finite(stepText)
	if !stepped {
		step, okStep = 1, true
	}
	count := math.Floor((to-from)/step+1e-9) + 1
	switch {
	case !okFrom || !okTo || !okStep || strings.Contains(item, "..."):
		return nil, fmt.Errorf("%.60q is no range; write 2..6 or, with a step, 0.5..2:0.25", item)
	case step <= 0 || to < from:
		return nil, errors.New("a range goes upwards, by a step above 0")
	case !stepped && (from != math.Trunc(from) || to != math.Trunc(to)):
		return nil, fmt.Errorf("a range with a fraction needs a step, as in %.40s:0.5", ends)
	case count > float64(room):
		return nil, errTooManyValues
	}
	values := make([]json.RawMessage, int(count))
	for i := range values {
		values[i] = jsonNumber(from + float64(i)*step)
	}
	return values, nil
}

func finite(text string) (float64, bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return v, err == nil && !math.IsNaN(v) && !math.IsInf(v, 0)
}

// jsonNumber keeps 14 digits, so that three steps of 0.1 give 0.3.
func jsonNumber(v float64) json.RawMessage { return strconv.AppendFloat(nil, v, 'g', 14, 64) }

func checkFactors(factors []result.Factor) error {
	if len(factors) == 0 || len(factors) > maxFactors {
		return refusal("vary from 1 to %d values, not %d", maxFactors, len(factors))
	}
	for i, f := range factors {
		switch {
		case len(f.Values) == 0:
			return refusal("%s has no values to try; give a range such as 2..6, or a list such as 5,10", f.Path)
		case slices.ContainsFunc(f.Values, func(v json.RawMessage) bool { return !json.Valid(v) }):
			return refusal("%s has a value that is not JSON", f.Path)
		case slices.ContainsFunc(factors[:i], func(other result.Factor) bool { return samePath(other.Path, f.Path) }):
			return refusal("%s is varied twice; give all its values in one list", f.Path)
		}
	}
	return nil
}

// samePath ignores letter case in the last step, which is nearly always a field.
func samePath(a, b string) bool {
	a, b = inFull(a), inFull(b)
	i := strings.LastIndex(a, ".") + 1
	return strings.HasPrefix(b, a[:i]) && strings.EqualFold(a, b)
}

// inFull spells out the path of a value that is named by its id alone.
func inFull(path string) string {
	if strings.Contains(path, ".") {
		return path
	}
	return path + ".value"
}
