package nodetable

import (
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/cells"
	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/grouping"
	"sluice/internal/notation"
	"sluice/internal/phrase"
)

// column is a setting, a figure, or with neither the node's group.
type column struct {
	field   *fields.Field
	measure result.Measure
}

var (
	settings                         = fields.Of[model.Node]()
	idColumn, kindColumn, nameColumn = setting("id"), setting("kind"), setting("label")
	groupColumn                      = column{}
	measures                         = []result.Measure{result.Utilization, result.Blocked, result.Wait, result.Population}
)

func setting(name string) column { return column{field: fields.Named(settings, name)} }

func (c column) title() string {
	switch {
	case c == nameColumn:
		return "Name"
	case c == groupColumn:
		return "In group"
	case c.field == nil:
		return figure.About(c.measure).Name
	}
	return cells.Heading(c.field, settings)
}

func (c column) isFigure() bool { return c.measure != "" }

// takes reports whether a node's cell in the column can be changed.
func (c column) takes(n *model.Node) bool {
	return c.field != nil && c != idColumn && c != kindColumn && c.field.IsOn(string(n.Kind))
}

// sheet is the table without its widgets. Its rows and columns stay in their
// places through edits and runs, until it is arranged afresh.
type sheet struct {
	rows    []string // the ids of the nodes that pass the filter
	columns []column // the name first, and the figures last

	filter       string
	everySetting bool
	sortedBy     *column
	descending   bool

	model  *model.Model
	result *result.Result // nil if there is none
	codec  *cells.Codec
	tree   *grouping.Tree
	nodes  map[string]*model.Node
	texts  map[string]map[*fields.Field]string // of the nodes that have been asked for
}

// follow takes another model.
func (s *sheet) follow(m *model.Model) {
	same := s.model != nil && slices.EqualFunc(s.model.Nodes, m.Nodes, func(a, b model.Node) bool { return a.ID == b.ID })
	s.model, s.codec, s.tree = m, cells.For(m), grouping.Of(m)
	s.nodes, s.texts = make(map[string]*model.Node, len(m.Nodes)), map[string]map[*fields.Field]string{}
	for i := range m.Nodes {
		s.nodes[m.Nodes[i].ID] = &m.Nodes[i]
	}
	if !same {
		s.arrange()
	}
	s.addColumns()
}

// arrange filters and sorts the rows, and drops the columns that are out of use.
func (s *sheet) arrange() {
	s.columns, s.rows = nil, nil
	s.addColumns()
	words := strings.Fields(strings.ToLower(s.filter))
	for i := range s.model.Nodes {
		if id := s.model.Nodes[i].ID; len(words) == 0 || s.mentions(id, words) {
			s.rows = append(s.rows, id)
		}
	}
	if s.sortedBy != nil {
		slices.SortStableFunc(s.rows, s.compare)
	}
}

// addColumns adds those that have come into use, the most used first.
func (s *sheet) addColumns() {
	uses := map[*fields.Field]int{}
	for i := range s.model.Nodes {
		fields.Walk(&s.model.Nodes[i], func(at *fields.Spot) bool {
			if at.IsSet() && at.On != nil {
				uses[at.Field]++
			}
			return false
		})
	}
	wanted := []column{nameColumn, kindColumn}
	if len(s.model.Groups) > 0 {
		wanted = append(wanted, groupColumn)
	}
	for _, f := range slices.SortedStableFunc(slices.Values(settings), func(a, b *fields.Field) int { return uses[b] - uses[a] }) {
		if uses[f] > 0 || s.everySetting {
			wanted = append(wanted, column{field: f})
		}
	}
	s.columns = slices.DeleteFunc(s.columns, column.isFigure)
	for _, c := range wanted {
		if !slices.Contains(s.columns, c) {
			s.columns = append(s.columns, c)
		}
	}
	for _, m := range measures {
		s.columns = append(s.columns, column{measure: m})
	}
}

// mentions reports whether each word is in a node's row, or in the name of a group round it.
func (s *sheet) mentions(id string, words []string) bool {
	all := []string{id}
	for outer := range s.tree.Outwards(s.tree.Outer(id)) {
		all = append(all, s.tree.Group(outer).Name())
	}
	for _, c := range s.columns {
		if !c.isFigure() {
			all = append(all, s.text(id, c))
		}
	}
	row := strings.ToLower(strings.Join(all, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(row, word) })
}

func (s *sheet) text(id string, c column) string {
	switch {
	case c == groupColumn && s.tree.Outer(id) != grouping.Top:
		return notation.OneLine(s.tree.Group(s.tree.Outer(id)).Name())
	case c == kindColumn:
		return s.nodes[id].Kind.Label()
	case c == nameColumn && s.nodes[id].Label == "":
		return id
	case c.field != nil:
		return s.settingsOf(id)[c.field]
	case !math.IsNaN(s.amount(id, c)):
		return phrase.Beside(c.measure, s.amount(id, c), s.result.Nodes[id].Get(c.measure), s.result.TimeUnit)
	}
	return ""
}

func (s *sheet) settingsOf(id string) map[*fields.Field]string {
	if s.texts[id] == nil {
		s.texts[id] = map[*fields.Field]string{}
		members, _ := cells.Members(s.nodes[id]) // Only NaN fails, which nothing in the window can type.
		for _, f := range settings {
			s.texts[id][f] = s.codec.Write(s.place(id, f), members[f.Name])
		}
	}
	return s.texts[id]
}

func (s *sheet) place(id string, f *fields.Field) cells.Place {
	return cells.Place{Field: f, Owner: id, Kind: s.nodes[id].Kind}
}

// amount is the number by which a cell is sorted, which for a time is its mean. It is NaN if there is none.
func (s *sheet) amount(id string, c column) float64 {
	amount := math.NaN()
	if c.isFigure() && s.result != nil {
		return s.result.Nodes[id].Mean(c.measure)
	}
	fields.Walk(s.nodes[id], func(at *fields.Spot) bool {
		if at.Field != c.field {
			return false
		}
		switch v := at.Pointer().(type) {
		case *model.Time:
			amount = v.Average()
		case *model.Capacity:
			amount = v.Most()
		default:
			if number, is := at.Number(); is {
				amount = number
			}
		}
		return false
	})
	return amount
}
