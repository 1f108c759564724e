package inspector

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// A shareRow is one of the things among which a whole is divided.
type shareRow struct {
	id, name, note string
	label          object
}

// A division is the weights of the rows of a table, each as it was written.
type division []written[float64]

func (d division) values() []float64 {
	values := make([]float64, len(d))
	for i, w := range d {
		values[i] = w.value
	}
	return values
}

func (d division) hasFormulas() bool {
	return slices.ContainsFunc(d, func(w written[float64]) bool { return w.formula() != "" })
}

// sharesEditor shows relative weights as percentages. Typing one adjusts the
// others, so they always make 100. Once one is a formula, which may read so much,
// each box is its own weight. A scenario keeps them under the paths.
func sharesEditor(weights ref[division], rows []shareRow, paths []string, reads formula.Reads) object {
	if weights.some(division.hasFormulas) {
		return weightsEditor(weights, rows, paths, reads)
	}
	lines := make([]object, len(rows))
	for i, r := range rows {
		get := func(d division) written[float64] { return writtenAs(percentages(d.values())[i], "") }
		share := writtenPart(weights.fixed(), "", formula.Fixed, get, func(d *division, percent written[float64]) {
			was := percentages(d.values())
			for row, now := range rebalanced(d.values(), i, percent.value, weights.page.yielding(weights.key, rows, i)) {
				(*d)[row] = writtenAs(now, shareFormula(was, row, i, percent.formula()))
			}
		})
		share.key, share.name = weights.key+"/"+r.id, "Share of "+r.name
		n := percentage()
		typed := entry(share, n.afterReading(func(float64) { weights.page.noteTyped(weights.key, r.id) }))
		bar := look.NewBar(look.Accent)
		percent, _ := common(share, itself)
		bar.SetShare(percent / 100)
		controls := look.Row(fieldGap, look.Stretch(5, r.label), look.Stretch(3, bar), look.Width(62, typed.control))
		lines[i] = column(3, append([]object{form.Remarked(controls), hint(r.note)}, inScenariosAt(share, paths, n, nil)...)...)
	}
	return column(4, lines...)
}

// shareFormula is a row's weight once a formula gives the percentage of the row
// that was typed in. The others divide the rest as they did.
func shareFormula(percents []float64, row, typed int, text string) string {
	own, others := phrase.Rounded(percents[row], 9), phrase.Rounded(100-percents[typed], 9)
	switch rest := "100 - " + operand(text); {
	case text == "" || row == typed:
		return text
	case others == 0:
		return scaledBy(rest, 1/float64(len(percents)-1))
	case own == 0:
		return ""
	case own == others:
		return rest
	default:
		return fmt.Sprintf("(%s) * %s / %s", rest, exact(own), exact(others))
	}
}

func weightsEditor(weights ref[division], rows []shareRow, paths []string, reads formula.Reads) object {
	s := weights.page.scope(reads)
	known := weights.single() && !slices.ContainsFunc(weights.first(), func(w written[float64]) bool { return w.formula() != "" && !isFixed(s, w.formula()) })
	var lines []object
	for i, r := range rows {
		weight := writtenPart(weights.fixed(), "", reads,
			func(d division) written[float64] { return d[i] }, func(d *division, w written[float64]) { (*d)[i] = w })
		weight.key, weight.name = weights.key+"/"+r.id, "Weight of "+r.name
		var share object
		if known {
			share = look.Muted(percentage().write(percentages(weights.first().values())[i]))
		}
		n := number(model.FromZero)
		lines = append(lines, column(3, append([]object{row(fieldGap, look.Stretch(1, r.label), share), line(entry(weight, n)), hint(r.note)},
			inScenariosAt(weight, paths, n, nil)...)...))
	}
	return column(4, append(lines, hint("These are weights: each gets its share of their sum."))...)
}

func percentage() codec[float64] {
	plain := number(model.FromZero)
	return codec[float64]{
		write: func(v float64) string { return exact(math.Round(v*10)/10) + " %" },
		read: func(text string) (float64, error) {
			v, err := plain.read(strings.TrimSuffix(strings.TrimSpace(text), "%"))
			if err == nil && v > 100 {
				err = errors.New("a share is at most 100 %")
			}
			return v, err
		},
	}
}

func (p *page) noteTyped(table, id string) {
	earlier := slices.DeleteFunc(p.panel.typed[table], func(other string) bool { return other == id })
	p.panel.typed[table] = append(earlier, id)
}

// yielding lists the rows that give way to the one being typed: those that the
// user has not typed in, or else the one typed longest ago.
func (p *page) yielding(table string, rows []shareRow, typing int) []int {
	var found []int
	oldest := math.MaxInt
	for i, r := range rows {
		switch age := slices.Index(p.panel.typed[table], r.id); {
		case i == typing:
		case age < oldest:
			found, oldest = []int{i}, age
		case age == oldest:
			found = append(found, i)
		}
	}
	return found
}

func percentages(weights []float64) []float64 {
	percents := make([]float64, len(weights))
	if sum := floats.Sum(weights); sum > 0 {
		floats.ScaleTo(percents, 100/sum, weights)
	}
	return percents
}

// rebalanced gives one row a percentage. The yielding rows share what is left,
// or all the other rows do if those have too little to give.
func rebalanced(weights []float64, at int, percent float64, yielding []int) []float64 {
	const noise = 1e-6
	percents := percentages(weights)
	percents[at] = percent
	held := func() (sum float64) {
		for _, i := range yielding {
			sum += percents[i]
		}
		return sum
	}
	if floats.Sum(percents)-held() > 100+noise {
		yielding = nil
		for i := range percents {
			if i != at {
				yielding = append(yielding, i)
			}
		}
	}
	had := held()
	left := max(0, 100-(floats.Sum(percents)-had))
	for _, i := range yielding {
		if had > 0 {
			percents[i] *= left / had
		} else {
			percents[i] = left / float64(len(yielding))
		}
	}
	for i, v := range percents {
		percents[i] = math.Round(v*1e6) / 1e6
	}
	return percents
}
