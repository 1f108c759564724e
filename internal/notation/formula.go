package notation

import (
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// ShownFormula is the formula for a number as it is shown: a model holds a rate
// per time unit, and people read it per hour.
func (n Number) ShownFormula(held string) string {
	if scale, _ := n.Shown(); scale != 1 {
		return formula.Scale(held, scale)
	}
	return held
}

// HeldFormula undoes [Number.ShownFormula].
func (n Number) HeldFormula(shown string) string {
	if scale, _ := n.Shown(); scale != 1 {
		return formula.Scale(shown, 1/scale)
	}
	return shown
}

// writeFormula gives a formula and, if that is known before the run, its value.
func (n Number) writeFormula(f fields.Formula) string {
	return OneLine(n.ShownFormula(f.Text)) + when(!f.Live, " = "+n.Write(f.Value))
}

// numbers words a list, of which any may be a formula.
func (w *Writer) numbers(s *fields.Spot, values []float64) string {
	n, formulas := w.number(s), s.Formulas()
	parts := make([]string, min(len(values), mostListed))
	for i := range parts {
		parts[i] = n.Write(values[i])
		if at := slices.IndexFunc(formulas, func(f fields.Formula) bool { return slices.Index(f.Inside(), strconv.Itoa(i)) >= 0 }); at >= 0 {
			parts[i] = n.writeFormula(formulas[at])
		}
	}
	return joined(parts, len(values))
}

func formulaText(f model.Formula) string { return OneLine(string(f)) }
