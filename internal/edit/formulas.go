package edit

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/label"
	"sluice/internal/lists"
	"sluice/internal/words"
)

// NoticeLostFormulas tells of the formulas for numbers and times that the edit
// has done away with, and has not moved or worked into others.
func (d *Draft) NoticeLostFormulas() {
	before := numberFormulas(d.before)
	if len(before) == 0 || d.formulasMoved || d.TimeUnit != d.before.TimeUnit {
		return
	}
	after := numberFormulas(d.Model)
	fresh := lists.Without(after, before)
	var lost []string
	for _, old := range lists.Without(before, after) {
		if !slices.ContainsFunc(fresh, old.isAkin) {
			lost = append(lost, "“"+label.Shorten(old.text, 60)+"”")
		}
	}
	if lost = slices.Compact(lost); lost != nil {
		d.notice("That did away with %s. Undo brings it back.", words.List(lost, 3))
	}
}

type placedFormula struct{ path, text string }

func (f placedFormula) isAkin(other placedFormula) bool {
	return strings.Contains(other.text, f.text) || strings.Contains(f.text, other.text)
}

func numberFormulas(m *model.Model) (all []placedFormula) {
	fields.WalkFormulas(fields.Root(m), func(s *fields.Site) {
		if s.IsNumber || s.IsOuter() {
			all = append(all, placedFormula{s.Path(), s.Text})
		}
	})
	return all
}

// copyFormula has the formula of one number, if it has one, stand for another.
func copyFormula[T any](to *T, key string, from *T, fromKey string) {
	f, _ := fields.FormulaAt(from, fromKey)
	fields.PutFormula(to, key, f.Text)
}
