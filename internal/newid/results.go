package newid

import (
	"encoding/json"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/lists"
)

// Figure is what the path of a figure becomes.
func (c Change) Figure(path string) string {
	p, ok := figure.Parse(path)
	if !ok {
		return path
	}
	p.ID, p.Type = c.ID(fields.Owners[p.Section], p.ID), c.ID(fields.Type, p.Type)
	return p.String()
}

// Result returns a result under the new ids. It has the old one's figures in common with it.
func (c Change) Result(r *result.Result) *result.Result {
	if r == nil {
		return nil
	}
	own, node := *r, c.of(fields.Node)
	own.Nodes, own.Resources, own.Types = c.owners(fields.Node, r.Nodes), c.owners(fields.Resource, r.Resources), c.owners(fields.Type, r.Types)
	own.Measures, own.Variables, own.Groups = c.owners(fields.Measure, r.Measures), c.owners(fields.Value, r.Variables), c.owners(fields.Group, r.Groups)
	own.Scores, own.Detail.Measures = rekeyed(r.Scores, c.of(fields.Score)), rekeyed(r.Detail.Measures, c.of(fields.Measure))
	own.Bottleneck, own.Lanes = c.owner(r.Bottleneck), lists.Map(r.Lanes, c.owner)
	own.Causes = lists.Map(r.Causes, func(cause result.Cause) result.Cause {
		cause.ID, cause.In = c.owner(cause.ID), rekeyed(cause.In, node)
		return cause
	})
	own.Deadlocks = lists.Map(r.Deadlocks, func(d result.Deadlock) result.Deadlock {
		d.Nodes = lists.Map(d.Nodes, c.owner)
		return d
	})
	own.Detail.Waits, own.Detail.Timeline = rekeyed(r.Detail.Waits, node), c.profile(r.Detail.Timeline)
	own.Detail.Sets = rekeyed(r.Detail.Sets, node)
	for id, counts := range own.Detail.Sets {
		counts.Last = rekeyed(counts.Last, node)
		own.Detail.Sets[id] = counts
	}
	if r.Detail.Cycle != nil {
		own.Detail.Cycle = new(c.profile(*r.Detail.Cycle))
	}
	return &own
}

// owners carries the figures of one sort of thing, and those that each has for a type.
func (c Change) owners(sort fields.Referent, all map[string]result.Figures) map[string]result.Figures {
	all = rekeyed(all, c.of(sort))
	if c.Of != fields.Type {
		return all
	}
	for id, figures := range all {
		all[id] = result.Figures{}
		for key, f := range figures {
			measure, typeID := key.Split()
			all[id][measure.ForType(c.ID(fields.Type, typeID))] = f
		}
	}
	return all
}

func (c Change) profile(p result.Profile) result.Profile {
	p.Nodes, p.Resources = rekeyed(p.Nodes, c.of(fields.Node)), rekeyed(p.Resources, c.of(fields.Resource))
	p.Variables = rekeyed(p.Variables, c.of(fields.Value))
	return p
}

// Comparison is a study of m under the new ids, as are Sweep and Search.
func (c Change) Comparison(m *model.Model, s result.Comparison) result.Comparison {
	s.Scenarios = c.trials(m, s.Scenarios)
	return s
}

// Sweep is as [Change.Comparison].
func (c Change) Sweep(m *model.Model, s result.Sweep) result.Sweep {
	s.Factors, s.Scenarios = c.factors(m, s.Factors), c.trials(m, s.Scenarios)
	for i, t := range s.Scenarios { // Each has an id such as "desk.capacity=2,run.length=60".
		s.Scenarios[i].ID = strings.Join(lists.Map(strings.Split(t.ID, ","), c.assignment), ",")
	}
	return s
}

func (c Change) assignment(text string) string {
	if path, value, found := strings.Cut(text, "="); found {
		return c.Path(path) + "=" + value
	}
	return text
}

// Search is as [Change.Comparison].
func (c Change) Search(m *model.Model, s result.Search) result.Search {
	candidate := func(one result.Candidate) result.Candidate {
		one.Set, one.Figures, one.Result = c.set(m, one.Set), rekeyed(one.Figures, c.Figure), c.Result(one.Result)
		one.Compared = rekeyed(one.Compared, c.Figure)
		return one
	}
	if s.Factors, s.Tried = c.factors(m, s.Factors), lists.Map(s.Tried, candidate); s.Best != nil {
		s.Best = new(candidate(*s.Best))
	}
	s.Goal.Figure = c.Figure(s.Goal.Figure)
	s.Goal.Require = lists.Map(s.Goal.Require, func(r result.Requirement) result.Requirement {
		r.Figure = c.Figure(r.Figure)
		return r
	})
	s.Remarks = lists.Map(s.Remarks, func(r result.Remark) result.Remark {
		r.Set = c.set(m, r.Set)
		return r
	})
	return s
}

func (c Change) trials(m *model.Model, trials []result.Trial) []result.Trial {
	return lists.Map(trials, func(t result.Trial) result.Trial {
		t.ID, t.Set, t.Result = c.ID(Scenario, t.ID), c.set(m, t.Set), c.Result(t.Result)
		if t.Difference != nil {
			d := *t.Difference
			d.Nodes, d.Resources, d.Types = c.owners(fields.Node, d.Nodes), c.owners(fields.Resource, d.Resources), c.owners(fields.Type, d.Types)
			d.Measures, d.Variables, d.Groups = c.owners(fields.Measure, d.Measures), c.owners(fields.Value, d.Variables), c.owners(fields.Group, d.Groups)
			d.Scores = rekeyed(d.Scores, c.of(fields.Score))
			t.Difference = &d
		}
		return t
	})
}

func (c Change) factors(m *model.Model, factors []result.Factor) []result.Factor {
	return lists.Map(factors, func(f result.Factor) result.Factor {
		path := f.Path
		f.Path = c.Path(path)
		f.Values = lists.Map(f.Values, func(v json.RawMessage) json.RawMessage { return c.set(m, map[string]json.RawMessage{path: v})[f.Path] })
		return f
	})
}

func (c Change) of(sort fields.Referent) func(id string) string {
	return func(id string) string { return c.ID(sort, id) }
}

func rekeyed[V any](byKey map[string]V, change func(string) string) map[string]V {
	if byKey == nil {
		return nil
	}
	own := make(map[string]V, len(byKey))
	for key, v := range byKey {
		own[change(key)] = v
	}
	return own
}
