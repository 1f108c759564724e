package table

import (
	"cmp"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/headcount"
	"sluice/internal/notation"
)

// namedFigure is a figure with what it is a figure of.
type namedFigure struct {
	result.Figure
	path, owner, label, unit string
	shown                    shownUnit
}

var figureHeader = []string{"path", "name", "figure", "unit"}

func (f namedFigure) names() []cell { return texts(f.path, f.owner, f.label, f.unit) }

// namer names the figures of one model.
type namer struct {
	*notation.Writer
	model *model.Model
	unit  model.TimeUnit
}

// figureAt names the figure at a path. It has no values.
func figureAt(m *model.Model, text string) namedFigure {
	path, _ := figure.Parse(text)
	f := namer{notation.For(m), m, m.TimeUnit}.name(path)
	f.path = text
	return f
}

func (n namer) name(p figure.Path) namedFigure {
	f, unit := n.Figure(p), string(cmp.Or(n.unit, model.Minute))
	named := namedFigure{path: p.String(), owner: cmp.Or(f.Owner, "System"), label: n.About(p).Label(), shown: shownUnitOf(f, n.unit)}
	switch f.Quantity {
	case result.Duration:
		named.unit = unit + "s"
	case result.Rate:
		named.unit = "per " + unit
	case result.Share:
		named.unit = "share"
	}
	return named
}

// listFigures gives the figures in the order of the model.
func listFigures(m *model.Model, r *result.Result) (list []namedFigure) {
	n := namer{notation.For(m), m, r.TimeUnit}
	add := func(section figure.Section, id string, figures result.Figures) {
		list = append(list, n.list(figure.Path{Section: section, ID: id}, figures)...)
	}
	add(figure.System, "", r.System)
	for _, t := range m.Types {
		add(figure.Types, t.ID, r.Types[t.ID])
	}
	for _, node := range m.Nodes {
		add(figure.Nodes, node.ID, r.Nodes[node.ID])
	}
	for _, resource := range m.Resources {
		add(figure.Resources, resource.ID, r.Resources[resource.ID])
	}
	for _, measure := range m.Measures {
		add(figure.Measured, measure.ID, r.Measures[measure.ID])
	}
	for _, v := range m.Variables {
		add(figure.Variables, v.ID, r.Variables[v.ID])
	}
	for _, g := range m.Groups {
		add(figure.Groups, g.ID, r.Groups[g.ID])
	}
	for _, s := range m.Scores {
		if f, ok := r.Scores[s.ID]; ok {
			add(figure.Scores, s.ID, result.Figures{"": f})
		}
	}
	return list
}

// list gives one owner's figures, and then those that it has for each type.
func (n namer) list(owner figure.Path, figures result.Figures) (list []namedFigure) {
	types := []string{""}
	if owner.Section == figure.Nodes || owner.Section == figure.Measured {
		for _, t := range n.model.Types {
			types = append(types, t.ID)
		}
	}
	for _, owner.Type = range types {
		for _, about := range figure.Measures {
			f, ok := figures[result.Measure(about.Key).ForType(owner.Type)]
			if owner.Measure = about.Key; ok && owner.About() == about && headcount.Applies(n.model, result.Measure(about.Key)) {
				named := n.name(owner)
				named.Figure = f
				list = append(list, named)
			}
			if ok && about.Key == string(result.Down) {
				list = append(list, n.byCause(owner, figures)...)
			}
		}
	}
	return list
}

// byCause gives the parts of a node's downtime, if it has several causes.
func (n namer) byCause(owner figure.Path, figures result.Figures) (list []namedFigure) {
	for cause := 0; ; cause++ {
		owner.Measure = figure.DownFor(cause)
		f, ok := figures[result.Measure(owner.Measure)]
		if !ok {
			return list
		}
		named := n.name(owner)
		named.Figure = f
		list = append(list, named)
	}
}
