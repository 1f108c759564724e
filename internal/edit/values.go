package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/formula"
	"sluice/internal/lists"
	"sluice/internal/newid"
)

// addParameter adds a parameter of 1, and selects it.
func (d *Draft) addParameter() {
	id, label := d.newValue("Parameter")
	d.Parameters = append(d.Parameters, model.Parameter{ID: id, Label: label, Value: 1})
}

// addVariable adds a variable that starts at 0, and selects it.
func (d *Draft) addVariable() {
	id, label := d.newValue("Variable")
	d.Variables = append(d.Variables, model.Variable{ID: id, Label: label})
}

// addAttribute adds an attribute that is 0 on every entity, and selects it.
func (d *Draft) addAttribute() {
	id, label := d.newValue("Attribute")
	d.Attributes = append(d.Attributes, model.Attribute{ID: id, Label: label})
}

// addScore adds a score that every model can work out, and selects it.
func (d *Draft) addScore() {
	s := model.Score{Label: namesOf(d.Scores).take("Score", " "), Value: model.Formula(figure.OfSystem(result.Exited).String())}
	s.ID = d.FreeID(s.Label)
	d.Scores, d.Select = append(d.Scores, s), &Selection{Score: s.ID}
}

func (d *Draft) newValue(word string) (id, label string) {
	label = d.valueNames().take(word, " ")
	id = newid.ForValue(d.Model, label)
	d.Select = &Selection{Value: id}
	return id, label
}

// removeValue leaves a parameter's number in the formulas that read it, so that they mean the same.
func (d *Draft) removeValue(id string) {
	if i := slices.IndexFunc(d.Parameters, func(p model.Parameter) bool { return p.ID == id }); i >= 0 {
		d.inline(d.Parameters[i])
		d.Parameters = slices.Delete(d.Parameters, i, i+1)
	}
	d.Variables = slices.DeleteFunc(d.Variables, func(v model.Variable) bool { return v.ID == id })
	d.Attributes = slices.DeleteFunc(d.Attributes, func(a model.Attribute) bool { return a.ID == id })
}

func (d *Draft) inline(p model.Parameter) {
	number := formula.Numeral(p.Value)
	if p.Value < 0 {
		number = "(" + number + ")"
	}
	fields.ChangeFormulas(fields.Root(d.Model), func(s *fields.Site) {
		term, err := s.Parse()
		if err != nil || !slices.Contains(s.Mentions(fields.Value), p.ID) {
			return
		}
		alone := s.IsNumber && !s.Live // It is then just the number that it gives.
		s.Text = formula.Replace(s.Text, term, func(t *formula.Term) string {
			if t.Op == formula.Named && t.ID == p.ID && t.Of&formula.Parameter != 0 {
				return number
			}
			alone = alone && t.Op != formula.Named
			return ""
		})
		if alone {
			s.Text = ""
		}
	})
	fields.Change(d.Model, func(s *fields.Spot) bool {
		if standing := s.Formulas(); standing != nil && !s.IsItem {
			s.SetFormulasIn(s.Outer.Value, lists.Keep(standing, func(f fields.Formula) bool { return f.Text != "" }))
		}
		return true
	})
}
