package skills

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

// Cells is the table as a spreadsheet takes it.
func Cells(m *model.Model) string {
	tasks, names := Tasks(m), notation.NamesOf(m)
	rows := [][]string{{"Staff"}}
	for _, t := range tasks {
		rows[0] = append(rows[0], t.Name)
	}
	for _, r := range Staff(m) {
		cells := []string{names.Of(r.ID)}
		for _, t := range tasks {
			cells = append(cells, "")
			if rank := t.Rank(r.ID); rank > 0 {
				cells[len(cells)-1] = fmt.Sprint(rank)
			}
		}
		rows = append(rows, cells)
	}
	return table.ForClipboard(rows)
}

// Paste replaces the tasks that some cells name, and adds the staff that the
// model lacks. After an error the model may be half changed.
func Paste(m *model.Model, cells string) error {
	pairs, err := table.ReadPairs(cells, func(cell string) bool { return !math.IsNaN(rankIn(cell)) })
	if err != nil {
		return err
	}
	tasks, columns := Tasks(m), map[string]int{}
	for i, t := range slices.Backward(tasks) {
		columns[table.NameKey(t.Node)] = i
	}
	for i, t := range tasks {
		columns[table.NameKey(t.Name)] = i
	}
	isTask := func(name string) bool { _, is := columns[table.NameKey(name)]; return is }
	turned := !slices.ContainsFunc(pairs, func(p table.Pair) bool { return isTask(p.To) || !isTask(p.From) })

	type skill struct {
		resource string
		rank     float64
	}
	staff, skills := staffByName(m), map[int][]skill{}
	for _, p := range pairs {
		if turned {
			p.From, p.To = p.To, p.From
		}
		rank := rankIn(p.Value)
		switch {
		case !isTask(p.To):
			return fmt.Errorf("no Process is called “%.40s”; add that Process first, or mend the name", p.To)
		case math.IsNaN(rank):
			return p.Fault(fmt.Errorf("“%.40s” is not a rank such as 1, a mark such as x, or empty", p.Value))
		}
		id, err := staff.find(m, p.From)
		if err != nil {
			return p.Fault(err)
		}
		column := columns[table.NameKey(p.To)]
		if skills[column] = slices.DeleteFunc(skills[column], func(s skill) bool { return s.resource == id }); rank > 0 {
			skills[column] = append(skills[column], skill{id, rank})
		}
	}
	var changed []Task
	for i, t := range tasks {
		if own, named := skills[i]; named {
			slices.SortStableFunc(own, func(a, b skill) int { return cmp.Compare(a.rank, b.rank) })
			t.Options = nil
			for _, s := range own {
				if slices.ContainsFunc(changed, func(other Task) bool { return other.Node == t.Node && other.Rank(s.resource) > 0 }) {
					return fmt.Errorf("the table has %s in two needs of %s; keep one", m.NameOf(s.resource), m.NameOf(t.Node))
				}
				t.Options = append(t.Options, s.resource)
			}
			changed = append(changed, t)
		}
	}
	Assign(m, changed...)
	return nil
}

// rankIn is 0 for one who may not, +Inf for a mark with no rank, and NaN for any other text.
func rankIn(cell string) float64 {
	switch word := strings.ToLower(cell); {
	case table.IsNone(cell), slices.Contains([]string{"no", "n", "false"}, word):
		return 0
	case slices.Contains([]string{table.Marked, "yes", "y", "true", "✓", "✔", "×", "•", "*"}, word):
		return math.Inf(1)
	default:
		for _, suffix := range []string{" choice", "st", "nd", "rd", "th"} {
			word = strings.TrimSuffix(word, suffix)
		}
		if rank, err := phrase.ParseNumber(word); err == nil && rank >= 0 {
			return rank
		}
		return math.NaN()
	}
}

// A roll gives the resources' ids by the keys of their names.
type roll map[string]string

func staffByName(m *model.Model) roll {
	ids, distinct := roll{}, notation.NamesOf(m)
	for _, name := range []func(*model.Resource) string{
		func(r *model.Resource) string { return r.ID }, (*model.Resource).Name, func(r *model.Resource) string { return distinct.Of(r.ID) },
	} {
		for i := range m.Resources {
			ids[table.NameKey(name(&m.Resources[i]))] = m.Resources[i].ID
		}
	}
	return ids
}

// find adds a resource of one unit if none has the name.
func (ids roll) find(m *model.Model, name string) (string, error) {
	key := table.NameKey(name)
	switch id, known := ids[key]; {
	case known && m.Resource(id).Stock != nil:
		return "", errors.New("stock is used up, and has no skills")
	case known:
		return id, nil
	case len(m.Resources) >= model.MaxResources:
		return "", fmt.Errorf("a model has at most %s resources", phrase.Number(model.MaxResources))
	}
	ids[key] = m.FreeID(name)
	m.Resources = append(m.Resources, model.Resource{ID: ids[key], Label: name, Units: model.Capacity{Count: 1}})
	return ids[key], nil
}
