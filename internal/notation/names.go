package notation

import (
	"cmp"
	"strings"
	"unicode"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// Names gives ids their labels: on one line, and no two alike.
type Names map[string]string

// NamesOf names the nodes and resources, whose ids differ from each other.
func NamesOf(m *model.Model) Names {
	labels := Names{}
	for i := range m.Nodes {
		labels[m.Nodes[i].ID] = m.Nodes[i].Label
	}
	for _, r := range m.Resources {
		labels[r.ID] = r.Label
	}
	return labels.Distinct()
}

// TypeNames names the entity types.
func TypeNames(m *model.Model) Names {
	labels := Names{}
	for _, t := range m.EntityTypes() {
		labels[t.ID] = t.Label
	}
	return labels.Distinct()
}

func otherNames(m *model.Model) Names {
	labels := Names{}
	for _, g := range m.Groups {
		labels[g.ID] = g.Label
	}
	for _, measure := range m.Measures {
		labels[measure.ID] = measure.Label
	}
	for _, n := range fields.NamesIn(m).All {
		if n.Sort&formula.Value != 0 {
			labels[n.ID] = n.Label
		}
	}
	return labels.Distinct()
}

// Distinct adds the id to each label that is used more than once.
func (labels Names) Distinct() Names {
	uses := map[string]int{}
	for id, label := range labels {
		labels[id] = cmp.Or(OneLine(label), id)
		uses[labels[id]]++
	}
	for id, label := range labels {
		if uses[label] > 1 {
			labels[id] = label + " (" + id + ")"
		}
	}
	return labels
}

// Of is the name for an id, or else the id.
func (labels Names) Of(id string) string { return cmp.Or(labels[id], id) }

// List names several ids.
func (labels Names) List(ids []string) string { return Listed(ids, labels.Of) }

// OneLine puts one space for each run of spaces and control characters.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
