package notation

import (
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/phrase"
)

// Figure is what one of a model's figures is called. It is a [phrase.Measure].
type Figure struct {
	Path     figure.Path
	Quantity result.Quantity // never Recorded
	Owner    string          // such as "Triage" or "Triage (Urgent)"; empty for the system
	Name     string          // by itself, such as "Wait in Triage"
	Noun     string          // within a sentence, after "the"
}

// Describe gives the figure's name and quantity.
func (f Figure) Describe() result.Description {
	return result.Description{Measure: result.Measure(f.Path.Measure), Label: f.Name, Quantity: f.Quantity}
}

// FigureAt is [Writer.Figure] for a path as it is typed. What is no path still has a name.
func (w *Writer) FigureAt(text string) Figure {
	path, _ := figure.Parse(text)
	return w.Figure(path)
}

// Figure names the figure at a path, whether or not a run gives it.
func (w *Writer) Figure(p figure.Path) Figure {
	about, owner := w.About(p), w.whose(p)
	f := Figure{Path: p, Quantity: phrase.QuantityOf(w.model, p), Owner: owner, Name: about.Name, Noun: about.Noun}
	both := owner
	if p.Type != "" {
		f.Owner += " (" + w.Types.Of(p.Type) + ")"
		both += ", " + w.Types.Of(p.Type)
	}
	switch {
	case p.ID == "":
	case p.Section == figure.Scores:
		f.Name, f.Noun = owner, about.Noun+" for "+owner
	case about.Unit == figure.Recorded || about.Only == figure.Variables:
		f.Name, f.Noun = about.Name+" "+f.Owner, about.Noun+" of "+f.Owner
	case about.InNode && (p.Section == figure.Nodes || p.Section == figure.Groups):
		f.Name, f.Noun = about.Name+" in "+f.Owner, about.Noun+" in "+f.Owner
	default:
		f.Name, f.Noun = about.Name+" ("+both+")", about.Noun+" ("+both+")"
	}
	return f
}

// About is the path's own, with the label of a cause of breakdown in place of its number.
func (w *Writer) About(p figure.Path) figure.Measure {
	about := p.About()
	if at, isCause := figure.CauseOf(p.Measure); isCause && w.model.Node(p.ID) != nil {
		if causes := w.model.Node(p.ID).Breakdowns.Causes(); at < len(causes) && causes[at].Label != "" {
			label := CauseName(causes[at], at)
			about.Name, about.Noun = "Down for "+label, "share down for "+label
		}
	}
	return about
}

// whose goes by the section, since a score may have the id of a measure or a node.
func (w *Writer) whose(p figure.Path) string {
	if names, listed := w.owners[p.Section]; listed {
		return names.Of(p.ID)
	}
	return w.Names.Of(p.ID)
}

// Labels lists the names of all that has figures, and of the values.
func (w *Writer) Labels() []string {
	labels := slices.AppendSeq(slices.Collect(maps.Values(w.Names)), maps.Values(w.others))
	for _, names := range w.owners {
		labels = slices.AppendSeq(labels, maps.Values(names))
	}
	return labels
}

// ownerNames names whatever has figures, other than nodes and resources.
func ownerNames(m *model.Model) map[figure.Section]Names {
	measures, variables, groups, scores := Names{}, Names{}, Names{}, Names{}
	for _, measure := range m.Measures {
		measures[measure.ID] = measure.Label
	}
	for _, v := range m.Variables {
		variables[v.ID] = v.Label
	}
	for _, g := range m.Groups {
		groups[g.ID] = g.Label
	}
	for _, s := range m.Scores {
		scores[s.ID] = s.Label
	}
	return map[figure.Section]Names{
		figure.Types: TypeNames(m), figure.Measured: measures.Distinct(), figure.Variables: variables.Distinct(),
		figure.Groups: groups.Distinct(), figure.Scores: scores.Distinct(),
	}
}
