// Package condition reads a link's condition as rows of menus, such as [items]
// [is more than] [10], and words it for the diagram, the report and Watch.
//
// The model keeps only the formula. [Read] and [Condition.Formula] go between
// the two forms, [Subjects] fills the first menu, and [Words] serves any formula.
package condition

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/formula"
)

// Condition is some comparisons that must all hold or, with Any, of which one must.
type Condition struct {
	Rows []Row
	Any  bool
}

// Row is one comparison. Its Value is any formula that compares nothing itself.
type Row struct {
	Subject  Subject
	Relation formula.Op
	Value    string
}

// Read gives the rows of a formula, if it has the shape of menus. An empty one has no rows.
func Read(m *model.Model, f model.Formula) (c Condition, fits bool) {
	if f == "" {
		return c, true
	}
	whole, err := formula.Parse(string(f))
	if err != nil {
		return c, false
	}
	join := formula.Op("and")
	if c.Any = whole.Op == "or"; c.Any {
		join = "or"
	}
	for _, t := range joinedBy(join, whole) {
		row, fits := rowOf(m, string(f), t)
		if !fits {
			return Condition{}, false
		}
		c.Rows = append(c.Rows, row)
	}
	return c, true
}

func joinedBy(join formula.Op, t *formula.Term) []*formula.Term {
	if t.Op != join {
		return []*formula.Term{t}
	}
	return append(joinedBy(join, t.Args[0]), joinedBy(join, t.Args[1])...)
}

func rowOf(m *model.Model, text string, t *formula.Term) (Row, bool) {
	if !compares(t.Op) || isTruth(t.Args[1].Op) {
		return Row{}, false
	}
	subject, known := subjectOf(m, t.Args[0])
	row, value := Row{subject, t.Op, t.Args[1].Whole.In(text)}, t.Args[1]
	if subject.Scale == Types {
		row.Value = formula.Quote(value.ID)
	}
	return row, known && row.isOffered(m)
}

func (r Row) isOffered(m *model.Model) bool {
	values := r.Subject.Scale.Values(m)
	return r.Subject.Scale.Relations().Of(r.Relation).Value == r.Relation && (values == nil || values.Of(r.Value).Value == r.Value)
}

func compares(op formula.Op) bool {
	return slices.ContainsFunc(relations, func(r relation) bool { return r.op == op })
}

func isTruth(op formula.Op) bool { return compares(op) || op == "and" || op == "or" || op == "not" }

// Formula writes the condition as the model keeps it.
func (c Condition) Formula() model.Formula {
	texts := make([]string, len(c.Rows))
	for i, r := range c.Rows {
		if t, err := formula.Parse(r.Value); err == nil && isTruth(t.Op) {
			r.Value = "(" + r.Value + ")"
		}
		texts[i] = r.Subject.Formula + " " + string(r.Relation) + " " + r.Value
	}
	if c.Any {
		return model.Formula(strings.Join(texts, " or "))
	}
	return model.Formula(strings.Join(texts, " and "))
}

// About is the row with another subject. It keeps what still makes sense of the rest.
func (r Row) About(m *model.Model, s Subject) Row {
	if r.Value != "" && r.Subject.Scale == s.Scale {
		return Row{s, r.Relation, r.Value}
	}
	fresh := Row{s, s.Scale.Relations()[0].Value, "0"}
	if values := s.Scale.Values(m); values != nil {
		fresh.Value = values[0].Value
	} else if s.Scale == Hours {
		fresh.Value = "12"
	}
	return fresh
}

// LineOver is the condition that more than so many are in a node.
func LineOver(node, most string) model.Formula {
	return Condition{Rows: []Row{{Subject{Formula: call("count", node)}, ">", most}}}.Formula()
}

// LineLimit is the inverse of [LineOver].
func LineLimit(m *model.Model, node string, f model.Formula) (most string, fits bool) {
	c, _ := Read(m, f)
	if len(c.Rows) != 1 || c.Rows[0].Subject.Formula != call("count", node) || c.Rows[0].Relation != ">" {
		return "", false
	}
	return c.Rows[0].Value, true
}
