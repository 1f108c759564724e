package inspector

import (
	"fmt"
	"slices"

	"sluice/engine/model"
)

// subject is the items of one of the model's lists that pass a test.
func subject[T any](p *page, key string, list func(*model.Model) []T, chosen func(int, *T) bool) ref[T] {
	r := ref[T]{page: p, key: key, path: key}
	r.visit = func(m *model.Model, change func(*T)) {
		items := list(m)
		for i := range items {
			if chosen(i, &items[i]) {
				change(&items[i])
			}
		}
	}
	r.visit(p.model, func(item *T) { r.values = append(r.values, *item) })
	if !r.single() {
		r.key, r.path = fmt.Sprint(key, "+", len(r.values)-1), ""
	}
	return r
}

func (p *page) nodes(ids []string) ref[model.Node] {
	chosen := make(map[string]bool, len(ids))
	for _, id := range ids {
		chosen[id] = true
	}
	r := subject(p, ids[0], func(m *model.Model) []model.Node { return m.Nodes },
		func(_ int, n *model.Node) bool { return chosen[n.ID] })
	r.path = ids[0] // An offer repeats it for the others.
	return r
}

// links knows a link by its ends and role, since its position may change.
func (p *page) links(positions []int) ref[model.Link] {
	identity := func(l *model.Link) [3]string { return [3]string{l.From, l.To, string(l.Role)} }
	chosen := make(map[[3]string]bool, len(positions))
	for _, i := range positions {
		chosen[identity(&p.model.Links[i])] = true
	}
	first := p.model.Links[positions[0]]
	return subject(p, first.From+".to."+first.To, func(m *model.Model) []model.Link { return m.Links },
		func(_ int, l *model.Link) bool { return chosen[identity(l)] })
}

func (p *page) notes(positions []int) ref[model.Note] {
	return subject(p, fmt.Sprint("note ", positions[0]), func(m *model.Model) []model.Note { return m.Notes },
		func(i int, _ *model.Note) bool { return slices.Contains(positions, i) }).fixed()
}

func (p *page) entityType(id string) ref[model.Type] {
	r := subject(p, "type "+id, func(m *model.Model) []model.Type { return m.Types },
		func(_ int, t *model.Type) bool { return t.ID == id })
	r.path = id
	return r
}

func (p *page) resource(id string) ref[model.Resource] {
	return subject(p, id, func(m *model.Model) []model.Resource { return m.Resources },
		func(_ int, r *model.Resource) bool { return r.ID == id })
}

func (p *page) whole() ref[model.Model] {
	return ref[model.Model]{
		page: p, key: "the model", values: []model.Model{*p.model},
		visit: func(m *model.Model, change func(*model.Model)) { change(m) },
	}
}
