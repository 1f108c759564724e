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
// One that the model lacks stays the page's own, and is only lent to the search.
type term struct {
	notation.Number
	path, name string
	usual      float64 // lent to a model that has none
}

// targetOf is the term of a figure that is a share within a target.
func targetOf(m *model.Model, f choice.Figure) (term, bool) {
	const fiveMinutes = 300
	t := term{notation.Number{Quantity: result.Duration, Unit: m.TimeUnit}, f.Owner() + ".target", "The target is a wait of", fiveMinutes / m.TimeUnit.Seconds()}
	return t, f.IsQueuesTarget() && m.Node(f.Owner()) != nil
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

// in is the term's value in a model, if it has one.
func (t term) in(m *model.Model) (float64, bool) {
	value, _ := m.Get(t.path) // What cannot be found is not set.
	return notation.NumberIn(value)
}

// valueOf is the model's own, or else as typed, or else as in the last search.
func (g *goalDraft) valueOf(t term) float64 {
	if v, own := t.in(g.model()); own {
		return v
	}
	if typed, ok := g.terms[t.path]; ok {
		if v, err := t.Read(typed); err == nil {
			return v
		}
	}
	if last := g.window.Project.Studies().Search.Model; last != nil && last.TimeUnit == t.Unit {
		if v, ok := t.in(last); ok {
			return v
		}
	}
	return t.usual
}

func (g *goalDraft) termField(f *form.Form, key string, t term) object {
	entry := f.Entry(key, form.Text{Value: t.Write(g.valueOf(t)), Deliberate: true, Apply: func(typed string) error {
		v, err := t.Read(typed)
		if err = cmp.Or(err, model.FromZero.Check(v)); err != nil {
			return err
		}
		if _, own := t.in(g.model()); own {
			g.apply("Change cost or target", map[string]json.RawMessage{t.path: notation.JSON(v)}, nil)
		} else {
			g.terms[t.path] = t.Write(v)
			g.update()
		}
		return nil
	}})
	return form.Remarked(labelled(t.name, 88, entry, noButton()))
}

// targetField is nil for a figure that has no target.
func (g *goalDraft) targetField(f *form.Form, key string, figure choice.Figure) object {
	if t, ok := targetOf(g.model(), figure); ok {
		return g.termField(f, key+"/target", t)
	}
	return nil
}

func (s *searchPage) costsQuestion(f *form.Form) object {
	var rows []object
	for _, t := range s.costs() {
		rows = append(rows, s.goal.termField(f, t.path+"/term", t))
	}
	if rows == nil {
		return nil
	}
	return headed("Cost of each", nil, rows...)
}

// withTerms is a copy of the model with the terms that it lacks, as the page shows them.
func (s *searchPage) withTerms() (*model.Model, error) {
	m, terms := s.model(), s.costs()
	for _, f := range s.goal.figures() {
		if t, ok := targetOf(m, f); ok {
			terms = append(terms, t)
		}
	}
	set := map[string]json.RawMessage{}
	for _, t := range terms {
		if _, own := t.in(m); !own {
			set[t.path] = notation.JSON(s.goal.valueOf(t))
		}
	}
	return m.With(model.Scenario{Set: set})
}

// withTermsOf is a copy of a model with the terms that were lent to a search of it.
func withTermsOf(searched, m *model.Model) *model.Model {
	m = m.Clone()
	for i := range m.Nodes {
		if n, was := &m.Nodes[i], searched.Node(m.Nodes[i].ID); was != nil && was.Kind == n.Kind {
			n.Cost, n.Target = cmp.Or(n.Cost, was.Cost), cmp.Or(n.Target, was.Target)
		}
	}
	for i := range m.Resources {
		if r, was := &m.Resources[i], searched.Resource(m.Resources[i].ID); was != nil {
			r.Cost = cmp.Or(r.Cost, was.Cost)
		}
	}
	return m
}
