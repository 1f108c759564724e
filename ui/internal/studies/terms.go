package studies

import (
	"cmp"
	"encoding/json"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/studies/choice"
)

// A term is a cost or a target of the model, on which a figure of a search's
// goal rests. The page shows it, so that nobody has to find it in the inspector.
type term struct {
	notation.Number
	path, name string
	usual      float64 // given to a model that has none
}

// targetOf is the term of a figure that is a share within a target.
func targetOf(m *model.Model, f choice.Figure) (term, bool) {
	const fiveMinutes = 300
	t := term{notation.Number{Quantity: result.Duration, Unit: m.TimeUnit}, f.Owner() + ".target", "The target is a wait of", fiveMinutes / m.TimeUnit.Seconds()}
	return t, f.Measure() == result.WithinTarget && m.Node(f.Owner()) != nil
}

// costs lists those of the places and units that are varied, if the goal names cost.
func (s *searchPage) costs() []term {
	if !slices.Contains(s.goal.figures(), choice.Cost) {
		return nil
	}
	m := s.model()
	period, _ := phrase.RatePeriod(m.TimeUnit)
	var costs []term
	for _, v := range s.vary.rows {
		setting, _ := s.variable().At(v.path)
		id := ownerOf(v.path)
		cost := term{choice.Cost.Notation(m), id + ".cost", m.NameOf(id), 1 / period}
		if _, limited := notation.NumberIn(setting.Now); setting.IsPlaces() && limited && !slices.Contains(costs, cost) {
			costs = append(costs, cost)
		}
	}
	return costs
}

// in is the term's value in a model, and whether that is the model's own.
func (t term) in(m *model.Model) (float64, bool) {
	value, _ := m.Get(t.path) // What cannot be found is not set.
	if v, ok := notation.NumberIn(value); ok {
		return v, true
	}
	return t.usual, false
}

func (p *Panel) termField(f *form.Form, key string, t term) object {
	v, _ := t.in(p.model())
	entry := f.Entry(key, form.Text{Value: t.Write(v), Deliberate: true, Apply: func(typed string) error {
		v, err := t.Read(typed)
		if err = cmp.Or(err, model.FromZero.Check(v)); err == nil {
			p.apply("Change cost or target", map[string]json.RawMessage{t.path: notation.JSON(v)}, nil)
		}
		return err
	}})
	return form.Remarked(labelled(t.name, 88, entry, noButton()))
}

// targetField is nil for a figure that has no target.
func (p *Panel) targetField(f *form.Form, key string, figure choice.Figure) object {
	if t, ok := targetOf(p.model(), figure); ok {
		return p.termField(f, key+"/target", t)
	}
	return nil
}

func (s *searchPage) costsQuestion(f *form.Form) object {
	var rows []object
	for _, t := range s.costs() {
		rows = append(rows, s.termField(f, t.path+"/term", t))
	}
	if rows == nil {
		return nil
	}
	return headed("Cost of each", nil, rows...)
}

// supplyTerms gives the model the terms that it lacks, as the page shows them.
func (s *searchPage) supplyTerms() {
	m, terms := s.model(), s.costs()
	for _, f := range s.goal.figures() {
		if t, ok := targetOf(m, f); ok {
			terms = append(terms, t)
		}
	}
	set := map[string]json.RawMessage{}
	for _, t := range terms {
		if v, own := t.in(m); !own {
			set[t.path] = notation.JSON(v)
		}
	}
	if len(set) > 0 {
		s.apply("Add costs and targets", set, func(*model.Model) { s.window.Notify("The search's costs and targets are now part of the model.") })
	}
}
