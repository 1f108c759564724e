package studies

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
	"sluice/internal/relative"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/studies/choice"
)

// varyList is the settings that a sweep or a search varies.
type varyList struct {
	*Panel
	rows  []*varied
	begun bool // it has been given its first rows
}

// varied is a setting with its values, as typed.
type varied struct{ path, text string }

// newVaryList starts from the factors of the project's last study, if it has one.
func newVaryList(p *Panel, factors []result.Factor) *varyList {
	l := &varyList{Panel: p, begun: len(factors) > 0}
	for _, f := range factors {
		s, _ := p.variable().At(f.Path)
		l.rows = append(l.rows, &varied{f.Path, s.WriteValues(f.Values)})
	}
	return l
}

// begin offers the likeliest settings once, and reports whether it did so now:
// the bottleneck's staff or reorder policy, or else any staff. Shifts come as a whole roster.
func (l *varyList) begin() bool {
	if l.begun || !l.window.Runs.State().Runnable() {
		return false
	}
	l.begun = true
	bottleneck := orZero(l.window.Runs.State().Result).Bottleneck
	for _, field := range []string{"reorder_at", "up_to", "amount"} {
		if s, ok := l.variable().At(bottleneck + ".stock." + field); ok {
			l.add(s)
		}
	}
	staff := slices.DeleteFunc(slices.Clone(l.variable()), func(s choice.Setting) bool { return s.Group != choice.Staff })
	if l.rows == nil && len(staff) > 0 {
		l.add(staff[max(0, slices.IndexFunc(staff, func(s choice.Setting) bool { return ownerOf(s.Path) == bottleneck }))])
	}
	return true
}

func ownerOf(path string) string {
	id, _, _ := strings.Cut(path, ".")
	return id
}

func (l *varyList) add(s choice.Setting) { l.rows = append(l.rows, &varied{s.Path, s.Around()}) }

func (l *varyList) has(path string) bool {
	return slices.ContainsFunc(l.rows, func(v *varied) bool { return v.path == path || v.path+".value" == path })
}

// convert keeps the meaning of bare times when the model's time unit changes.
func (l *varyList) convert(before *model.Model) {
	old := choice.SettingsOf(before)
	for _, v := range l.rows {
		if s, _ := old.At(v.path); s.Quantity == result.Duration || s.Quantity == result.Rate {
			now, _ := l.variable().At(v.path)
			v.text = now.Around()
		}
	}
}

func (l *varyList) read(v *varied) (choice.Setting, result.Factor, error) {
	s, ok := l.variable().At(v.path)
	if !ok {
		s.Name = charts.SettingNames(l.model(), v.path)[0]
		return s, result.Factor{}, errors.New("the model no longer has this; remove it")
	}
	factor, err := s.ReadValues(l.model(), v.text)
	return s, factor, err
}

func (l *varyList) factors() ([]result.Factor, error) {
	if len(l.rows) == 0 {
		return nil, errors.New("add something to vary")
	}
	var factors []result.Factor
	for _, v := range l.rows {
		s, factor, err := l.read(v)
		if err != nil {
			return nil, errors.New("mend the values of " + s.Name)
		}
		factors = append(factors, factor)
	}
	return factors, nil
}

// total is what the present values add up to. Of those that are varied by += it counts nothing.
func (l *varyList) total() (sum float64) {
	for _, v := range l.rows {
		s, factor, _ := l.read(v) // A row that cannot be read says so itself.
		if now, ok := notation.NumberIn(s.Now); ok && relative.Series(factor.Values) == nil {
			sum += now
		}
	}
	return sum
}

func (l *varyList) question(f *form.Form) object {
	var rows []object
	for _, v := range l.rows {
		s, factor, err := l.read(v)
		remark := form.Fault(err)
		if err == nil {
			remark = hint("Now " + s.Present() + ". Tries " + s.Recite(factor.Values) + ".")
		}
		remove := f.Icon(v.path+"/remove", theme.CancelIcon(), "Do not vary this", l.changing(func() {
			l.rows = slices.DeleteFunc(l.rows, func(other *varied) bool { return other == v })
		}))
		rows = append(rows, look.Column(1, labelled(s.Name, 112, l.draft(f, v.path, &v.text, "2 to 6"), remove), remark))
	}
	add := l.settingsMenu(f, "vary", "Add a value", l.has, func(s choice.Setting) {
		l.add(s)
		l.update()
		turnToField(f, s.Path)
	})
	return headed("Vary", add, rows...)
}
