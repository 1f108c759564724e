// Package tip writes the tooltips of the diagram. The first line of each is its
// title.
package tip

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/condition"
	"sluice/internal/diagram"
	"sluice/internal/phrase"
	"sluice/internal/preset"
)

// For is the tooltip for a part of a model's scene, or "".
func For(m *model.Model, s *diagram.Scene, hit diagram.Hit) string {
	var lines []string
	switch hit.Part {
	case diagram.OnNode, diagram.OnBadge:
		lines = problems(Problems(s, hit))
		// While watching, the figures would cover the entities that are to be clicked.
		if s.Snapshot == nil && (hit.Part == diagram.OnNode || lines == nil) {
			lines = slices.Concat(node(m, s, m.Node(hit.Node)), lines)
		}
	case diagram.OnGroup:
		lines = slices.Concat(group(m, s, hit.Node), problems(Problems(s, hit)))
	case diagram.OnToggle:
		lines = []string{"Fold or unfold"}
	case diagram.OnPort:
		lines = []string{"Drag from here to link", "Drop on a node, or on the empty canvas for a new one."}
	case diagram.OnLink:
		lines = slices.Concat(link(m, &m.Links[hit.Index]), problems(Problems(s, hit)))
	default:
	}
	return strings.Join(lines, "\n")
}

// Problems picks out the problems of a node, a link, or the nodes of a group.
func Problems(s *diagram.Scene, hit diagram.Hit) model.Problems {
	return slices.DeleteFunc(slices.Clone(s.Problems), func(p model.Problem) bool {
		if hit.Part == diagram.OnLink {
			return p.Link == nil || *p.Link != hit.Index
		}
		return hit.Node == "" || !slices.ContainsFunc(p.Nodes, func(id string) bool { return s.Layout.Groups().Holds(hit.Node, id) })
	})
}

func problems(list model.Problems) []string {
	const most = 4
	var lines []string
	for _, p := range list[:min(len(list), most)] {
		severity := "Problem: "
		if p.Warning {
			severity = "Warning: "
		}
		lines = append(lines, severity+p.Message)
	}
	if lines != nil {
		lines = slices.Insert(lines, 0, phrase.Count(len(list), "thing to look at", "things to look at"))
	}
	return lines
}

var told = []result.Measure{
	result.Entered, result.Utilization, result.Changeover, result.Cleanup, result.Blocked, result.AwaitingResource,
	result.Down, result.AwaitingRepair, result.Wait,
	result.WithinTarget, result.Population, result.Overflowed, result.Reneged, result.TimeInSystem, result.PresentAtEnd,
	result.Overtime, result.Sets, result.SetSize,
}

func node(m *model.Model, s *diagram.Scene, n *model.Node) []string {
	is := preset.Of(n)
	lines := []string{n.Name(), is.Label() + ": " + is.Help()}
	if n.Basis != "" {
		lines = append(lines, n.Basis)
	}
	if s.Result == nil {
		return lines
	}
	for _, measure := range told {
		if figure := s.Result.Nodes[n.ID].Get(measure); figure.Mean > 0 {
			lines = append(lines, measure.Describe().Label+": "+phrase.Figure(measure, figure, s.Result.TimeUnit))
		}
	}
	if n.Target != nil && s.Result.Nodes[n.ID].Mean(result.Reneged) > 0 {
		lines = append(lines, "Those who gave up count as missing the target.")
	}
	switch {
	case s.Stale:
		lines = append(lines, "These figures are from before the last change.")
	case s.Result.Bottleneck == n.ID || slices.Contains(s.Result.Lanes, n.ID):
		lines = append(lines, phrase.Headline(m, s.Result))
	}
	return lines
}

func group(m *model.Model, s *diagram.Scene, id string) []string {
	tree := s.Layout.Groups()
	lines := []string{tree.Group(id).Name(), "A group of " + phrase.Count(len(tree.Nodes(id)), "node", "nodes")}
	if s.Result == nil {
		return lines
	}
	for _, measure := range []result.Measure{result.Entered, result.Stay, result.Wait, result.Population} {
		if figure := s.Result.Groups[id].Get(measure); figure.Mean > 0 {
			lines = append(lines, measure.Describe().Label+": "+phrase.Figure(measure, figure, s.Result.TimeUnit))
		}
	}
	if tree.Group(id).Folded {
		lines = append(lines, "The bar is that of the busiest station inside.")
	}
	if !s.Stale && tree.Holds(id, s.Result.Bottleneck) {
		lines = append(lines, phrase.Headline(m, s.Result))
	}
	return lines
}

func link(m *model.Model, l *model.Link) []string {
	how := model.Roles.Of(l.Role).Help
	if l.Role == model.Ordinary {
		routing := model.Routings.Of(m.Graph().Routing(l.From))
		how = routing.Label + ": " + strings.ToLower(routing.Help)
	}
	lines := []string{"From " + m.NameOf(l.From) + " to " + m.NameOf(l.To), how}
	switch words := condition.OfLink(m, l); {
	case words == "":
	case l.Role == model.Ordinary:
		lines = append(lines, "Taken only "+words)
	default:
		lines = append(lines, "Also taken "+words)
	}
	return lines
}
