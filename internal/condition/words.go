package condition

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/phrase"
)

// OfLink words a link's conditions: "if items over 10", "while at least 1 Nurses
// free". It is empty if there are none.
func OfLink(m *model.Model, l *model.Link) string {
	w, parts := writer{model: m}, []string{}
	if n := m.Node(l.From); n != nil && n.Kind == model.Queue {
		w.ownLine = call("count", n.ID)
	}
	if l.If != "" {
		parts = append(parts, "if "+w.words(l.If))
	}
	if l.While != "" && l.Role == model.Renege {
		parts = append(parts, "once "+w.words(l.While))
	} else if l.While != "" {
		parts = append(parts, "while "+w.words(l.While))
	}
	return strings.Join(parts, ", ")
}

// Words gives any formula with labels for its ids, and its comparisons in words.
// No label is the subject of a verb. A text that cannot be read stays as it is.
func Words(m *model.Model, f model.Formula) string { return writer{model: m}.words(f) }

type writer struct {
	model   *model.Model
	ownLine string // the subject that needs no name
}

func (w writer) words(f model.Formula) string {
	t, err := formula.Parse(string(f))
	if err != nil {
		return string(f)
	}
	return w.term(string(f), t)
}

func (w writer) term(text string, t *formula.Term) string {
	if row, fits := rowOf(w.model, text, t); fits {
		return w.row(row)
	}
	if t.Op != "and" && t.Op != "or" {
		return w.labelled(t.Whole.In(text))
	}
	var parts []string
	for _, part := range joinedBy(t.Op, t) {
		if words := w.term(text, part); part.Op == "and" || part.Op == "or" {
			parts = append(parts, "("+words+")")
		} else {
			parts = append(parts, words)
		}
	}
	return strings.Join(parts, " "+string(t.Op)+" ")
}

func (w writer) row(r Row) string {
	s, is := r.Subject, relations[slices.IndexFunc(relations, func(is relation) bool { return is.op == r.Relation })]
	if !s.Scale.isAmount() {
		is.amountInline = is.momentInline
	}
	if s.Formula == w.ownLine {
		s.after = "in line"
	}
	parts := []string{s.before, is.amountInline, w.labelled(r.Value), s.after}
	if values := s.Scale.Values(w.model); values != nil {
		parts[2] = values.Of(r.Value).Label
	} else if v, err := strconv.ParseFloat(r.Value, 64); err == nil {
		parts[2] = s.Scale.Write(v, w.model.TimeUnit)
	} else if s.Scale == Hours {
		parts[2] = "hour " + parts[2]
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// Write gives a number as it is read on this scale.
func (s Scale) Write(v float64, unit model.TimeUnit) string {
	switch minutes := math.Round(v * 60); {
	case s == Durations:
		return phrase.Exact(v) + " " + phrase.Unit(unit)
	case s == Hours && v >= 0 && v <= 24 && math.Abs(v*60-minutes) < 1e-3:
		return fmt.Sprintf("%02d:%02d", int(minutes)/60, int(minutes)%60)
	}
	return phrase.Exact(v)
}

func (w writer) labelled(text string) string {
	t, err := formula.Parse(text)
	if err != nil {
		return text
	}
	return formula.Replace(text, t, func(part *formula.Term) string {
		if part.Op != formula.Named {
			return ""
		}
		types := w.model.Types
		if i := slices.IndexFunc(types, func(t model.Type) bool { return t.ID == part.ID }); i >= 0 && part.Of&formula.Type != 0 {
			return types[i].Name()
		}
		return w.model.NameOf(part.ID)
	})
}
