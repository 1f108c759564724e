package describe

import (
	"cmp"
	"strings"
	"unicode"

	"sluice/engine/model"
)

// names gives ids their labels: on one line, and no two alike.
type names map[string]string

// namesOf names the nodes and resources, whose ids differ from each other.
func namesOf(m *model.Model) names {
	labels := names{}
	for _, n := range m.Nodes {
		labels[n.ID] = n.Label
	}
	for _, r := range m.Resources {
		labels[r.ID] = r.Label
	}
	return labels.distinct()
}

func typeNames(m *model.Model) names {
	labels := names{}
	for _, t := range m.EntityTypes() {
		labels[t.ID] = t.Label
	}
	return labels.distinct()
}

// distinct adds the id to each label that is used more than once.
func (labels names) distinct() names {
	uses := map[string]int{}
	for id, label := range labels {
		labels[id] = cmp.Or(oneLine(label), id)
		uses[labels[id]]++
	}
	for id, label := range labels {
		if uses[label] > 1 {
			labels[id] = label + " (" + id + ")"
		}
	}
	return labels
}

func (labels names) of(id string) string { return cmp.Or(labels[id], id) }

func (labels names) list(ids []string) string {
	return strings.Join(each(ids, labels.of), ", ")
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
