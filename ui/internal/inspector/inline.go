package inspector

import (
	"cmp"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// inlined is a part of a formula's text, for a box that takes a number such as
// "90 s" or a formula. Such a box refuses a fault, which would spoil the whole.
func inlined(text ref[string], place formula.Reads) ref[float64] {
	value := writtenPart(text, "", place, asWritten, func(text *string, w written[float64]) { *text = asText(w) })
	value.key, value.path = text.key, text.path
	return value
}

func asWritten(text string) written[float64] {
	if v, err := strconv.ParseFloat(text, 64); err == nil && formula.IsFinite(v) {
		return writtenAs(v, "")
	}
	return writtenAs(1.0, text)
}

func asText(w written[float64]) string { return cmp.Or(w.formula(), formula.Numeral(w.value)) }

// onScale reads what a condition compares with.
func (p *page) onScale(scale condition.Scale) codec[float64] {
	if scale == condition.Durations {
		return duration(p.unit(), model.FromZero)
	}
	n := amount(notation.Number{Range: fields.Any})
	if scale != condition.Hours {
		return n
	}
	read := n.read
	n.write = func(v float64) string { return scale.Write(v, p.unit()) }
	n.read = func(text string) (float64, error) {
		if v, err := read(text); err == nil {
			return v, nil
		}
		return phrase.ParseClock(&model.Model{TimeUnit: model.Hour}, text)
	}
	return n
}
