package choice

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"sluice/internal/notation"
	"sluice/internal/relative"
)

// errFlatRoster keeps a plain 5 from meaning five all day and night.
var errFlatRoster = errors.New("it follows shifts: type +1 for one more on every shift, or *=1.2 for a fifth more")

var errFlatTable = errors.New("it is a table of times: type *=0.5 to halve them all, or a range such as *=0.5 to 1")

// asChange spells a text as a relative change, if it is one. A roster takes no
// plain number, so there a sign is enough.
func (s Setting) asChange(text string) (string, bool) {
	text = strings.TrimSpace(text)
	if notation.IsChange(text) || !s.IsRoster {
		return text, notation.IsChange(text)
	}
	for sign, spelt := range map[string]string{"+": "+=", "-": "-=", "*": "*=", "×": "*="} {
		if amount, ok := strings.CutPrefix(text, sign); ok {
			return spelt + amount, true
		}
	}
	return text, false
}

// readChanges reads the parts of a range that begins with a relative change.
func (s Setting) readChanges(fromText, toText, stepText string) (string, error) {
	from, fromErr := s.ReadChange(fromText)
	sign := "+="
	if from.Scales {
		sign = "*="
	}
	if spelt, ok := s.asChange(toText); ok {
		toText = spelt
	} else if strings.HasPrefix(fromText, "-=") && !s.IsRoster {
		toText = "-=" + toText
	} else {
		toText = sign + toText
	}
	to, toErr := s.ReadChange(toText)
	low, high := min(from.By, to.By), max(from.By, to.By)
	step, stepErr := relative.Change{Scales: from.Scales, By: s.usualStep(low, high)}, error(nil)
	if from.Scales {
		step.By = usualFactorStep
	}
	if stepText != "" {
		step, stepErr = s.ReadChange(sign + stepText)
	}
	if err := cmp.Or(fromErr, toErr, stepErr); err != nil {
		return "", err
	}
	if to.Scales != from.Scales || step.Scales != from.Scales {
		return "", errors.New("a range either adds or multiplies, as in +=0 to 3 or *=0.8 to 1.2 by 0.1")
	}
	return fmt.Sprintf("%s%s..%s:%s", sign, notation.JSON(low), notation.JSON(high), notation.JSON(step.By)), nil
}

const usualFactorStep = 0.1

func risesByOne(changes []relative.Change) bool {
	for i, c := range changes {
		if c != (relative.Change{By: changes[0].By + float64(i)}) {
			return false
		}
	}
	return true
}

// Present words the setting's value in the model.
func (s Setting) Present() string {
	if s.isTable {
		return "a table of times"
	}
	if s.IsRoster {
		return "up to " + s.Words(s.Now) + " by shift"
	}
	if s.Formula != "" {
		return notation.OneLine(s.ShownFormula(s.Formula)) + " = " + s.Words(s.Now)
	}
	return s.Words(s.Now)
}

// Typed gives a value as [Setting.ReadValue] reads it.
func (s Setting) Typed(value []byte) string {
	if c, ok := relative.Parse(string(value)); ok {
		return s.WriteChange(c)
	}
	return s.Words(value)
}
