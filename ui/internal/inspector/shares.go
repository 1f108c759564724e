package inspector

import (
	"errors"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"sluice/engine/model"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// A shareRow is one of the things among which a whole is divided.
type shareRow struct {
	id, name, note string
	label          object
}

// sharesEditor shows relative weights as percentages. Typing one adjusts the
// others, so they always make 100. A scenario keeps them under the paths.
func sharesEditor(weights ref[[]float64], rows []shareRow, paths []string) object {
	lines := make([]object, len(rows))
	for i, r := range rows {
		share := as(weights, func(w []float64) float64 { return percentages(w)[i] }, func(w *[]float64, percent float64) {
			*w = rebalanced(*w, i, percent, weights.yielding(weights.key, rows, i))
		})
		share.key, share.name = weights.key+"/"+r.id, "Share of "+r.name
		n := percentage()
		typed := entry(share.fixed(), n.afterReading(func(float64) { weights.noteTyped(weights.key, r.id) }))
		bar := look.NewBar(look.Accent)
		percent, _ := common(share, itself)
		bar.SetShare(percent / 100)
		controls := look.Row(fieldGap, look.Stretch(5, r.label), look.Stretch(3, bar), look.Width(62, typed.control))
		lines[i] = column(3, append([]object{form.Remarked(controls), hint(r.note)}, inScenariosAt(share, paths, n, nil)...)...)
	}
	return column(4, lines...)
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
