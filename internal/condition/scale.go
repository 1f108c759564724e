package condition

import (
	"strconv"
	"time"

	"sluice/engine/model"
	"sluice/internal/formula"
)

// Scale is the sort of value that a subject is compared with.
type Scale uint8

// The scales.
const (
	Numbers Scale = iota
	Durations
	Hours // of the day
	Weekdays
	Types
)

// A relation has words for a menu and for a sentence, of amounts and of moments.
type relation struct {
	op                   formula.Op
	amount, amountInline string
	moment, momentInline string
}

var relations = []relation{
	{">", "is more than", "over", "is after", "after"},
	{">=", "is at least", "at least", "is from", "from"},
	{"<", "is less than", "under", "is before", "before"},
	{"<=", "is at most", "at most", "is up to", "up to"},
	{"=", "is", "exactly", "is", ""},
	{"<>", "is not", "not", "is not", "not"},
}

func (s Scale) isAmount() bool { return s == Numbers || s == Durations }

// Relations fills the second menu.
func (s Scale) Relations() (menu model.Choices[formula.Op]) {
	offered := relations
	if s == Types {
		offered = relations[len(relations)-2:]
	}
	for _, r := range offered {
		if !s.isAmount() {
			r.amount = r.moment
		}
		menu = append(menu, model.Choice[formula.Op]{Value: r.op, Label: r.amount})
	}
	return menu
}

// Values fills the third menu with formulas. It is nil where the value is typed.
func (s Scale) Values(m *model.Model) (menu model.Choices[string]) {
	switch s {
	case Types:
		for _, t := range m.EntityTypes() {
			menu = append(menu, model.Choice[string]{Value: formula.Quote(t.ID), Label: t.Name()})
		}
	case Weekdays:
		for day := 1; day <= 7; day++ {
			menu = append(menu, model.Choice[string]{Value: strconv.Itoa(day), Label: time.Weekday(day % 7).String()})
		}
	default:
	}
	return menu
}
