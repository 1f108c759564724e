package diff

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

// longestValue is the most characters of one value that a line spells out.
const longestValue = 60

var (
	timeFields  = []string{"every", "first", "time", "patience", "target", "warmup"}
	punctuation = strings.NewReplacer(`"dist":`, "", `"`, "", "{", "", "}", "", "[", "", "]", "", ":", " ", ",", ", ", "_", " ")
)

// change words one field's change, as in "capacity 3 → 4".
func change(noun, field string, was, is json.RawMessage, units [2]model.TimeUnit) string {
	label := field
	if noun != "scenario" { // whose fields are paths
		label = strings.ToLower(strings.ReplaceAll(model.NodeField(field).Label, "_", " "))
	}
	before, after := words(was), words(is)
	if before == after || max(len(before), len(after)) > longestValue {
		return label + " changed"
	}
	if slices.Contains(timeFields, field) || field == "length" && noun == "" {
		before, after = before+" "+phrase.Unit(units[0]), after+" "+phrase.Unit(units[1])
	}
	switch {
	case was == nil:
		return fmt.Sprintf("%s set to %s", label, after)
	case is == nil:
		return fmt.Sprintf("%s cleared (was %s)", label, before)
	}
	return fmt.Sprintf("%s %s → %s", label, before, after)
}

// words gives a value without JSON's punctuation: "uniform, min 2, max 9".
func words(value json.RawMessage) string {
	var text string
	switch {
	case json.Unmarshal(value, &text) == nil:
		return "“" + strings.ReplaceAll(text, "\n", " ") + "”"
	case string(value) == "true":
		return "yes"
	case string(value) == "false":
		return "no"
	case string(value) == "[]":
		return "none"
	}
	return punctuation.Replace(string(value))
}
